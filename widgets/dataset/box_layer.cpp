#include "widgets/dataset/box_layer.h"

#include "core/data/pictures.h"

#include <QPainter>

namespace headroom {

void BoxLayer::setBoxes(Boxes boxes, QStringList classes, int chosen)
{
    prepareGeometryChange();
    m_boxes = std::move(boxes);
    m_classes = std::move(classes);
    m_chosen = chosen;
    m_area = parentItem()->boundingRect();
}

void BoxLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const QTransform toScreen = painter->transform();
    const QFontMetrics metrics = painter->fontMetrics();
    painter->save();
    painter->resetTransform();
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        const Box& box = m_boxes[index];
        const QRectF outline = toScreen.mapRect(toRect(box.bounds));
        if (index == m_chosen) {
            painter->setPen(QPen(Qt::white, 6));
            painter->drawRect(outline);
        }
        painter->setPen(penFor(box, 2));
        painter->drawRect(outline);

        // A caption that would hide its object waits for a closer zoom.
        const QString& name = m_classes[box.classIndex];
        const QRectF caption(outline.topLeft(),
                             QSizeF(metrics.horizontalAdvance(name) + 4, metrics.height()));
        if (caption.width() <= outline.width() && 3 * caption.height() <= outline.height()) {
            const QColor colour = classColour(box.classIndex);
            painter->fillRect(caption, colour);
            painter->setPen(qGray(colour.rgb()) > 110 ? Qt::black : Qt::white);
            painter->drawText(caption, Qt::AlignCenter, name);
        }
    }
    painter->restore();
}

} // namespace headroom
