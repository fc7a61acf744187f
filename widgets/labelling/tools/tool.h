#pragma once

#include "widgets/labelling/label_controller.h"
#include "widgets/labelling/label_layer.h"

namespace headroom {

/// The mouse over an image.
struct Pointer {
    QPointF place;    ///< In the image's pixels, from its corner.
    double reach = 0; ///< How many of those count as near at this zoom.
    Qt::KeyboardModifiers modifiers;

    cv::Point2f point() const { return cv::Point2d(place.x(), place.y()); }
    bool isNear(QPointF other) const { return QLineF(place, other).length() < reach; }
};

/// What the tools of one editor work on.
class ToolContext : public QObject {
    Q_OBJECT

public:
    ToolContext(LabelController& labels, LabelLayer& layer) : m_labels(labels), m_layer(layer) {}

    LabelController& labels() const { return m_labels; }
    const LabelEditor& editor() const { return *m_labels.editor(); }
    LabelLayer& layer() const { return m_layer; }
    bool paintsMask() const { return editor().schema().traits().isPerPixel; }

    /// The class that is drawn, or the keypoint that is placed next.
    int activeClass() const { return m_activeClass; }
    void setActiveClass(int index);
    float brushRadius() const { return m_brushRadius; }
    void setBrushRadius(float radius) { m_brushRadius = radius; }

    Pick selection() const;
    void select(Pick pick);
    /// Selects the same label again after the layer has got new content.
    void restoreSelection() { m_layer.setSelection(selection()); }

    /// Adds an object of the active class, and returns its index or -1.
    int add(Instance object) const;
    /// Stores a changed label, or accepts a corrected proposal, and selects it.
    void store(Pick pick, const Instance& changed);
    /// Deletes a label, or rejects a proposal.
    void discard(Pick pick);

signals:
    void activeClassChanged();

private:
    LabelController& m_labels;
    LabelLayer& m_layer;
    int m_activeClass = 0;
    float m_brushRadius = 3;
    // The selection is kept by its content, since indices shift with each edit and each new proposal.
    bool m_selectsProposal = false;
    std::optional<Instance> m_selected;
};

/// One way in which the left mouse button edits an image.
class Tool {
public:
    explicit Tool(ToolContext& context) : m_context(context) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// The right mouse button.
    virtual void pressOther(const Pointer& /*pointer*/) { finish(); }
    /// Completes what several clicks have begun. Returns false if there is nothing.
    virtual bool finish() { return false; }
    virtual void cancel() {}
    /// Paints what is not stored yet, as LabelLayer::Overlay does.
    virtual void paint(QPainter& /*painter*/, const QTransform& /*toScreen*/,
                       const Pointer& /*pointer*/) const
    {
    }

protected:
    ToolContext& context() const { return m_context; }

private:
    ToolContext& m_context;
};

/// A tool as the toolbar shows it.
struct ToolType {
    QString name;
    QString icon;
    QString title;
    QString hint;
    Qt::Key key = Qt::Key_unknown;
    bool (*suits)(LabelTraits labels) = nullptr;
    std::unique_ptr<Tool> (*create)(ToolContext& context) = nullptr;
};

// Each of these is defined beside its tool.
ToolType keypointTool();
ToolType boxTool();
ToolType brushTool();
ToolType polygonTool();
ToolType eraserTool();
ToolType fillTool();
ToolType selectTool();
ToolType completeAreaTool();

template <typename Own>
std::unique_ptr<Tool> createTool(ToolContext& context)
{
    return std::make_unique<Own>(context);
}

} // namespace headroom
