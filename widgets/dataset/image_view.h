#pragma once

#include "widgets/dataset/box_layer.h"
#include "widgets/dataset/pose_layer.h"

#include <QGraphicsView>

namespace headroom {

/// One image with a layer over it. The wheel zooms, a drag moves, and a double click fits it again.
class ImageView : public QGraphicsView {
    Q_OBJECT

public:
    ImageView();

    void setImage(const QImage& image, const QImage& overlay = {});
    /// For the image that is set. It zooms in on the box at `chosen`, if there is one.
    void setBoxes(const Boxes& boxes, const QStringList& classes, int chosen);
    void setPoses(const Poses& poses, const DataProfile& profile);
    void setOverlayVisible(bool isVisible);
    void zoomBy(double factor);
    void fit();

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseSmoothing();

    QGraphicsPixmapItem* m_image;
    QGraphicsPixmapItem* m_overlay;
    BoxLayer* m_boxes;
    PoseLayer* m_poses;
    bool m_isFitted = true;
};

} // namespace headroom
