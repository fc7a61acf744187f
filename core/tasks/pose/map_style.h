#pragma once

#include <cstdint>

namespace headroom {

enum class MapLoss : std::uint8_t {
    /// Each map is a softmax over its pixels and one more bin, which stands for "not in view".
    CrossEntropy,
    /// LEAP's: each map is a Gaussian of height 1.
    SquaredError,
};

/// What a network's confidence maps are trained to be.
struct MapStyle {
    MapLoss loss = MapLoss::CrossEntropy;
    float sigma = 2; ///< In pixels at the training resolution.
};

} // namespace headroom
