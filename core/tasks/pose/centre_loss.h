#pragma once

#include "core/nn/step.h"
#include "core/tasks/pose/centre_maps.h"

namespace headroom {

/// One entry of a CenterNet's float targets, which are [N, 1 + keypoints, animals, 4] with the centres first.
/// The place is in cells of the maps, and may lie outside them.
struct AnimalTarget {
    float x = 0;
    float y = 0;
    float isPlaced = 0;
    /// It is 1 for a keypoint that an animal's labels lack. The place is then the animal's centre, around
    /// which that keypoint's heatmap adds nothing to the loss.
    float isUnknown = 0;
};

inline constexpr std::int64_t animalTargetSize = sizeof(AnimalTarget) / sizeof(float);

/// The quality focal loss (Li et al. 2020) of the heatmaps, an L1 loss of the offsets and reaches, and the
/// cross-entropy of the presence, for each point in view. `sigma` is in pixels.
nn::LossFunction centreLoss(float sigma);

} // namespace headroom
