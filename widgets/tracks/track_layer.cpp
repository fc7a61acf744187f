#include "widgets/tracks/track_layer.h"

#include "core/datasets/drawing.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace headroom {

void TrackLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const QTransform toScreen = painter->transform();
    painter->save();
    painter->resetTransform();
    painter->setFont(fontOf(Type::Caption));
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Zone& zone : m_content.zones) {
        const QPolygonF outline = toScreen.map(zone.outline);
        painter->setPen(QPen(ink::red, 1.5, Qt::DashLine));
        painter->setBrush(Qt::NoBrush);
        painter->drawPolygon(outline);
        paintCaption(*painter, std::ranges::min(outline, {}, &QPointF::y), zone.name, ink::red);
    }
    paintAnimals(*painter, m_content.animals, m_content.skeleton, toScreen, 2);
    painter->setPen(QPen(ink::orange, 2));
    painter->drawPolyline(toScreen.map(m_content.sketch));
    painter->restore();
}

} // namespace headroom
