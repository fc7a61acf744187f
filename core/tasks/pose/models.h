#pragma once

#include "core/tasks/architecture.h"

namespace headroom {

// These models output [N, keypoints, H, W] heatmaps of the image's own size, whatever that is.

/// The network of Pereira et al. (2019).
Architecture leapArchitecture();
/// The stacked hourglass network, after Newell et al. (2016). Each hourglass is trained on heatmaps of its
/// own (intermediate supervision), and those of the last are the prediction.
Architecture hourglassArchitecture();
/// One hourglass whose way down is a backbone, with layers of its own for the fine levels that it lacks.
Architecture backbonePoseArchitecture();

// These models find several animals, and output the maps of centre_maps.h.

/// A small encoder and decoder that do most of their work at a quarter of the image's size or less.
Architecture centreNetArchitecture();
/// The same decoder on a backbone.
Architecture backboneCentreNetArchitecture();

} // namespace headroom
