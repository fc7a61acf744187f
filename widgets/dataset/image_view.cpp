#include "widgets/dataset/image_view.h"

#include "core/data/pictures.h"

#include <QGraphicsPixmapItem>
#include <QWheelEvent>

#include <cmath>

namespace headroom {

ImageView::ImageView()
    : m_image(new QGraphicsPixmapItem), m_overlay(new QGraphicsPixmapItem(m_image)),
      m_boxes(new BoxLayer(m_image)), m_poses(new PoseLayer(m_image))
{
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_image);
    setBackgroundBrush(QColor(0x2b, 0x2e, 0x33));
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate); // Lines reach past their boxes by a few screen pixels.
    setTransformationAnchor(AnchorUnderMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false); // They are for the window.
}

void ImageView::setImage(const QImage& image, const QImage& overlay)
{
    const bool keepsView = !m_isFitted && image.size() == m_image->pixmap().size();
    m_image->setPixmap(QPixmap::fromImage(image));
    m_overlay->setPixmap(QPixmap::fromImage(overlay));
    setSceneRect(image.rect());
    m_boxes->setBoxes({}, {}, -1);
    m_poses->setPoses({}, {});
    if (!keepsView)
        fit();
}

void ImageView::setBoxes(const Boxes& boxes, const QStringList& classes, int chosen)
{
    m_boxes->setBoxes(boxes, classes, chosen);
    if (chosen < 0)
        return;
    const Bounds& box = boxes[chosen].bounds;
    const float side = std::max(4 * std::max(box.width(), box.height()), 128.0F);
    fitInView(toRect(Bounds::around(box.centreX(), box.centreY(), {side, side})) & sceneRect(),
              Qt::KeepAspectRatio);
    m_isFitted = false;
    chooseSmoothing();
}

void ImageView::setPoses(const Poses& poses, const DataProfile& profile)
{
    m_poses->setPoses(poses, profile);
}

void ImageView::setOverlayVisible(bool isVisible)
{
    m_overlay->setVisible(isVisible);
    m_boxes->setVisible(isVisible);
    m_poses->setVisible(isVisible);
}

void ImageView::zoomBy(double factor)
{
    const double current = transform().m11();
    const double wanted = std::clamp(current * factor, 0.02, 64.0);
    scale(wanted / current, wanted / current);
    m_isFitted = false;
    chooseSmoothing();
}

void ImageView::fit()
{
    m_isFitted = true;
    fitInView(m_image, Qt::KeepAspectRatio);
    chooseSmoothing();
}

void ImageView::wheelEvent(QWheelEvent* event)
{
    constexpr double perNotch = 120;
    zoomBy(std::pow(1.25, event->angleDelta().y() / perNotch));
}

void ImageView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    fit();
}

void ImageView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_isFitted)
        fit();
}

void ImageView::chooseSmoothing()
{
    for (QGraphicsPixmapItem* const item : {m_image, m_overlay})
        item->setTransformationMode(transform().m11() < 2 ? Qt::SmoothTransformation
                                                          : Qt::FastTransformation);
}

} // namespace headroom
