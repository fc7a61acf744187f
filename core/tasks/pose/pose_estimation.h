#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// Pose estimation: the keypoints of one animal, or of several.
std::unique_ptr<Task> makePoseEstimation();

/// The head of a network that outputs [N, keypoints, H, W] heatmaps.
std::unique_ptr<Head> makeHeatmapHead(const Recipe& recipe);
/// The head of a network that outputs the maps of centre_maps.h.
std::unique_ptr<Head> makeCentreHead(const Recipe& recipe);

} // namespace headroom
