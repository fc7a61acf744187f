#pragma once

#include "core/base/progress_monitor.h"

namespace headroom {

// Each of these writes the corrected tracks of the predictions in `folder` to a file there, and returns its
// path. They hold one frame at a time, and throw InputError, Error and Cancelled.

/// predictions.slp, with a predicted instance for each pose.
QString writeSleapTracks(const QString& folder, const ProgressMonitor& monitor);
/// predictions.csv, in DeepLabCut's layout for several animals. Without tracks, the individuals are the
/// instances of each frame in their order. The rows of images are named by their paths within `imageFolder`.
QString writeDeepLabCutTracks(const QString& folder, const ProgressMonitor& monitor,
                              const QString& imageFolder = {});
/// mot.txt, as MOTChallenge has it: frames, tracks and pixels count from 1.
QString writeMotTracks(const QString& folder, const ProgressMonitor& monitor);
/// trails.mp4: the video with each animal's name and trail.
QString writeTrailVideo(const QString& folder, const ProgressMonitor& monitor);

} // namespace headroom
