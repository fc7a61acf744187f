#pragma once

#include "core/nn/anchors.h"

#include <QWidget>

namespace headroom {

/// The anchors at their true size on a training image. A click or a drag puts them elsewhere.
class AnchorPicture : public QWidget {
public:
    AnchorPicture();

    /// `picture` shows `size` pixels at training resolution, in which `boxes` are. It may be reduced.
    void setImage(QImage picture, Extent size, Boxes boxes);
    void setAnchors(const nn::Anchors& anchors);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From the image's pixels to the widget's.
    QTransform placement() const;

    QImage m_picture;
    Extent m_size;
    Boxes m_boxes;
    nn::Anchors m_anchors;
    QPointF m_centre; // of the anchors
};

} // namespace headroom
