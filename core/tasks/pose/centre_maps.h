#pragma once

#include <cstdint>

/// The two outputs of a CenterNet (Zhou et al. 2019), which are maps with a cell for every `stride` pixels.
/// The cell (i, j) lies on the pixel (stride × i, stride × j).
///
/// The first, [N, 1, H, W], has the logits of the animals' centres. The second, [N, Groups × K, H, W], has a
/// channel for each of the K keypoints in each Group.
namespace headroom::centre_maps {

inline constexpr int stride = 4;
/// The input is padded to a multiple of this, or of a backbone's coarsest stride.
inline constexpr int coarsestStride = 16;

enum Group : std::uint8_t {
    Logit,
    OffsetX, ///< Near a keypoint, the way from the cell to its exact place, in cells.
    OffsetY,
    ReachX, ///< Near a centre, the way from the cell to that animal's keypoint, in units of `reachUnit`
            ///< cells.
    ReachY,
    Groups
};

inline constexpr float reachUnit = 8;
/// It is added to each logit, so that an untrained network gives every cell a probability of 1%.
inline constexpr float logitPrior = -4.6F;
/// A centre is the mean of the keypoints and has no look of its own, so its Gaussian is wider than theirs.
inline constexpr float centreSigmaFactor = 1.5F;

} // namespace headroom::centre_maps
