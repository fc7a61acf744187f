#pragma once

#include "core/media/pixel_size.h"

#include <QPolygonF>

#include <vector>

namespace headroom {

/// A named part of the frame, in pixels. Zones may overlap.
struct Zone {
    QString name;
    QPolygonF outline;

    /// A polygon that is fine enough to have the circle's area within 0.01%.
    static QPolygonF circle(QPointF centre, double radius);
    bool contains(QPointF place) const { return outline.containsPoint(place, Qt::OddEvenFill); }
};

/// What a person has said about the scene: the size of a pixel, and the zones.
struct Arena {
    std::optional<PixelSize> pixelSize;
    std::vector<Zone> zones;

    /// Throws InputError.
    static Arena read(const QString& path);
    /// Reads arena.json in a video's `folder`, or else the one in `root`, which holds for all its videos.
    /// Without either, the arena is empty. Throws InputError.
    static Arena ofFolder(const QString& folder, const QString& root);
    /// Writes arena.json. Throws Error.
    void save(const QString& folder) const;
};

} // namespace headroom
