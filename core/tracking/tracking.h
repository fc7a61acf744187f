#pragma once

#include "core/base/notice.h"
#include "core/base/progress_monitor.h"
#include "core/tracking/tracking_options.h"

#include <QStringList>

namespace headroom {

struct TrackingSummary {
    QStringList folders; ///< The folder of each video's predictions.jsonl.
    std::int64_t frames = 0;
    std::int64_t tracks = 0;
    std::int64_t untracked = 0; ///< The confident detections that found no place among the given animals.
};

// These throw InputError, Error and Cancelled.

/// Copies the predictions in `source` to predictions.jsonl in `folder`, and gives each line its `tracks`. The
/// two may be the same file. It reads them twice, and holds only the fragments.
TrackingSummary addTracks(const QString& source, const QString& folder, const TrackingOptions& options,
                          const ProgressMonitor& monitor, const Warn& warn);

/// Tracks a predictions.jsonl, a folder that predict has written, or a .slp file into the new folder
/// `folder`. Several videos each get a folder under "videos", as from predict.
TrackingSummary track(const QString& source, const QString& folder, const TrackingOptions& options,
                      const ProgressMonitor& monitor, const Warn& warn);

} // namespace headroom
