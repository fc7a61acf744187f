#pragma once

#include "core/base/notice.h"
#include "core/tracking/motion/motion_source.h"
#include "core/tracking/motion/motion_tables.h"

namespace headroom {

struct MotionRequest {
    std::optional<PixelSize> pixelSize; ///< It overrules the arena's, and that the images' own.
    std::optional<Arena> arena;         ///< It takes the place of arena.json.
    Reading reading;
    Cleaning cleaning;
};

struct MotionReport {
    std::vector<VideoMotion> videos;
    QStringList summaries; ///< The paths of the tables for all videos together.
};

/// Measures the corrected tracks of each video in `root`. Its tables by frame, its plots and motion.json,
/// which states the method, go beside its predictions. Throws InputError, Error and Cancelled.
MotionReport measureMotion(const QString& root, const MotionRequest& request, const ProgressMonitor& monitor,
                           const Warn& warn);

} // namespace headroom
