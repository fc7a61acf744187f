#pragma once

#include "core/tracking/motion/arena.h"
#include "core/tracking/track_drawing.h"

#include <QGraphicsItem>

namespace headroom {

/// Animals, trails and zones over a frame, with lines and names that keep their size at any zoom.
class TrackLayer : public QGraphicsItem {
public:
    struct Content {
        NamedSkeleton skeleton;
        std::vector<DrawnAnimal> animals;
        std::vector<Zone> zones;
        QPolygonF sketch; ///< The line or the zone that is being drawn.
    };

    /// Also asks for a repaint.
    Content& edit()
    {
        update();
        return m_content;
    }
    const Content& content() const { return m_content; }

    /// It is larger than any frame, so that it need not follow their size.
    QRectF boundingRect() const override { return {0, 0, 1e6, 1e6}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Content m_content;
};

} // namespace headroom
