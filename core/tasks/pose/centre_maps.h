#pragma once

#include <cstdint>

/// The three outputs of a CenterNet (Zhou et al. 2019), which are maps with a cell for every `stride` pixels.
/// The cell (i, j) lies on the pixel (stride × i, stride × j).
namespace headroom::centre_maps {

inline constexpr int stride = 4;
/// The input is padded to a multiple of this, or of a backbone's coarsest stride.
inline constexpr int coarsestStride = 16;

enum Output : std::uint8_t {
    /// [N, 1, H / 4, W / 4], with a cell for every `coarsestStride` pixels: the logit that an animal is near.
    /// It comes from a tiny branch of its own, so that prediction can skip the empty parts of a frame.
    Presence,
    Centres,   ///< [N, 1, H, W]: the logits of the animals' centres.
    Keypoints, ///< [N, Groups × K, H, W]: a channel for each of the K keypoints in each Group.
};

enum Group : std::uint8_t {
    Logit,
    OffsetX, ///< Near a keypoint, the way from the cell to its exact place, in cells.
    OffsetY,
    ReachX, ///< Near a centre, the way from the cell to that animal's keypoint, in `reachUnit` cells.
    ReachY,
    Groups
};

inline constexpr float reachUnit = 8;
/// It is added to the logits of centres and keypoints, so that an untrained network gives every cell a
/// probability of 1%.
inline constexpr float logitPrior = -4.6F;
/// A centre is the mean of the keypoints and has no look of its own, so its Gaussian is wider than theirs.
inline constexpr float centreSigmaFactor = 1.5F;

} // namespace headroom::centre_maps
