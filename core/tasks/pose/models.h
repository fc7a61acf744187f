#pragma once

#include "core/tasks/architectures.h"

namespace headroom {

// Both put out [N, keypoints, H, W] confidence maps of the image's own size, whatever that is.

/// The network of Pereira et al. (2019).
Architecture leapArchitecture();
/// After Newell et al. (2016). Each of a stack has maps of its own to learn from, and the last are the
/// answer.
Architecture hourglassArchitecture();

} // namespace headroom
