#pragma once

#include "widgets/canvas/display.h"

#include <QGraphicsItem>

#include <opencv2/core.hpp>
namespace headroom {

/// The connected regions of each class in a semantic mask. Objects of one class that touch are one region.
struct MaskRegions {
    cv::Mat
        ids; ///< CV_32S, of the mask's size: 0 for the background, and otherwise 1 + the index in `bounds`.
    QList<QRectF> bounds;

    /// A large mask takes long, so call this off the GUI thread.
    static MaskRegions of(const cv::Mat& mask);
};

/// Draws a mask as a translucent fill with outlines, which are one screen pixel wide at any zoom.
class MaskItem : public QGraphicsItem {
public:
    enum class Look : std::uint8_t {
        Whole,    ///< The background is clear.
        Strokes,  ///< The background has a colour too, so that it differs from what has no label.
        Proposal, ///< The fill is hatched, and the outlines are dashed.
    };

    explicit MaskItem(QGraphicsItem* parent);

    void setLook(Look look) { m_look = look; }

    void setMask(cv::Mat mask);
    void setRegions(MaskRegions regions);
    void setDisplay(const Display& display);
    const cv::Mat& mask() const { return m_mask; }
    const MaskRegions& regions() const { return m_regions; }

    QRectF boundingRect() const override { return QRect(0, 0, m_mask.cols, m_mask.rows); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// The colour index of each device pixel in `area`, as CV_8U, with 0 for none.
    cv::Mat sample(const QRect& area, const QTransform& toMask) const;

    cv::Mat m_mask;
    MaskRegions m_regions;
    Display m_display;
    Look m_look = Look::Whole;
};

} // namespace headroom
