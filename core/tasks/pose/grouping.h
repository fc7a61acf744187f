#pragma once

#include "core/annotations/instance.h"

#include <opencv2/core.hpp>

namespace headroom {

/// Finds the peaks in the maps of a CenterNet, and groups them into animals.
///
/// Each centre says roughly where its keypoints are, and the heatmaps say exactly where keypoints are, but
/// not whose. So the peaks of each keypoint are assigned to the animals that expect one nearby.
class KeypointGrouping {
public:
    static constexpr float minCentre = 0.2F; ///< Lower peaks are ignored, here and in the next.
    static constexpr float minKeypoint = 0.1F;
    static constexpr float minAnimal = 0.3F; ///< Animals that score less are dropped.
    static constexpr float sureCentre = 0.5F;
    // The next four are in units of an animal's size, which is the diagonal of the box around its keypoints.
    static constexpr float maxSnap = 0.35F;   ///< How far a peak may lie from where its animal expects it.
    static constexpr float snapSigma = 0.1F;  ///< How far it usually lies.
    static constexpr float sameAnimal = 0.1F; ///< The mean distance below which two poses are one animal's.
    /// The same for a centre under `sureCentre`, since an animal in an unfamiliar posture gets two low peaks.
    static constexpr float sameIfUnsure = 0.25F;
    static constexpr float minSize = 32; ///< In pixels.

    explicit KeypointGrouping(int keypoints) : m_peaks(keypoints) {}

    /// Adds the maps of a tile that begins at `origin`: `centres` is [H, W], and `maps` [H, W × Groups × K].
    /// Only what lies in `core`, in the image's pixels, counts.
    void add(const cv::Mat_<float>& centres, const cv::Mat_<float>& maps, cv::Point origin, cv::Rect core);

    /// The animals by falling score. A keypoint without a peak lies where its animal expects it, and scores
    /// 0.
    std::vector<Instance> animals() const;

private:
    std::vector<Instance> m_expected;           // One for each centre, with its height as the score.
    std::vector<std::vector<Keypoint>> m_peaks; // by keypoint
};

} // namespace headroom
