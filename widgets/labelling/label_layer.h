#pragma once

#include "core/projects/image_labels.h"

#include <QGraphicsItem>

namespace headroom {

/// One of an image's labelled objects, or one of its proposed ones.
struct Pick {
    int index = -1;
    bool isProposal = false;

    bool isValid() const { return index >= 0; }
    bool operator==(const Pick&) const = default;
};

/// Draws what is being edited over an image: objects in solid lines, proposals in dashed ones, and the parts
/// that are complete. Outlines are traced once for each object, so that thousands can be drawn in every
/// frame.
class LabelLayer : public QGraphicsItem {
public:
    /// Paints in the screen's pixels. The transform maps the image's pixels to those.
    using Overlay = std::function<void(QPainter& painter, const QTransform& toScreen)>;

    void setContent(const ImageLabels& labels, const std::vector<Instance>& proposals,
                    const ProjectSchema& schema, QSize image);
    /// The selected object has handles. While it is dragged, `changed` is drawn in its place.
    void setSelection(Pick pick, std::optional<Instance> changed = {});
    void setHovered(Pick pick);
    void setOverlay(Overlay overlay) { m_overlay = std::move(overlay); }
    void setShowsLabels(bool showsLabels);

    const Instance& at(Pick pick) const { return listOf(pick).at(pick.index).instance; }
    /// The smallest object at `place`, or with a keypoint or an edge within `reach` of it.
    Pick pickAt(QPointF place, double reach) const;

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Traced {
        Instance instance;
        QList<QPolygonF> rings; ///< Its outline or its box. A pose has none.
        QRectF place;

        explicit Traced(Instance object);
    };

    const std::vector<Traced>& listOf(Pick pick) const { return pick.isProposal ? m_proposals : m_objects; }
    static std::vector<Traced> retraced(const std::vector<Instance>& instances,
                                        const std::vector<Traced>& earlier);
    void paintObject(QPainter& painter, const Traced& object, bool isProposal, int width,
                     const QTransform& toScreen) const;
    void paintDetails(QPainter& painter, const Instance& object, bool isProposal,
                      const QTransform& toScreen) const;
    void paintSelection(QPainter& painter, const QTransform& toScreen) const;
    void paintCompleteParts(QPainter& painter, const QTransform& toScreen) const;

    std::vector<Traced> m_objects;
    std::vector<Traced> m_proposals;
    ProjectSchema m_schema;
    QList<QRectF> m_completeParts;
    QRectF m_area;
    Pick m_selected;
    Pick m_hovered;
    std::optional<Traced> m_changed;
    Overlay m_overlay;
    bool m_showsLabels = true;
};

/// The points by which an object is reshaped: its keypoints, its polygon's corners, or its box's corners and
/// edges. A keypoint that is not placed gives NaN.
QList<QPointF> handlesOf(const Instance& object);
Instance withHandleAt(Instance object, int handle, QPointF place);

} // namespace headroom
