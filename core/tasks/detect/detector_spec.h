#pragma once

#include "core/nn/anchors.h"

#include <limits>

// The rules by which a detector's outputs become boxes, here and in its exports.

namespace headroom {

// The score threshold, and the IoU thresholds of NMS for detections and for proposals, are torchvision's.
constexpr float scoreThreshold = 0.05F;
constexpr float nmsIouThreshold = 0.5F;
constexpr float proposalIouThreshold = 0.7F;
constexpr float minSide = 0.01F; ///< The minimum width and height of a decoded box.

/// How many proposals are wanted.
struct ProposalQuota {
    int count;
    int anchorsPerLevel; ///< The number of top-scoring anchors of each level that enter NMS.
    float minLogit = std::numeric_limits<float>::lowest();

    /// A quota with ten anchors per proposal before NMS. Each object makes dozens of anchors score well, so
    /// among many objects it takes a long list to reach the faint ones.
    static ProposalQuota deep(int count) { return {count, 10 * count}; }
};

struct DetectorSpec {
    std::vector<nn::AnchorLevel> levels;
    int maxDetections = 100;
    // The following fields apply only to a network with a region head.
    int finestStride = 0; ///< The stride of the finest map that regions are pooled from.
    int rois = 0;
    int proposals = 0; ///< The proposals per prediction. 0 takes those that are likely to hold an object.

    /// The number of top-scoring boxes that enter SSD's NMS.
    int ssdCandidates() const { return 20 * maxDetections; }

    ProposalQuota proposalsToPredict() const
    {
        if (proposals > 0)
            return {proposals, std::max(proposals, 1000)};
        ProposalQuota likely = ProposalQuota::deep(5 * maxDetections);
        likely.minLogit = -4; // a probability of about 2%
        return likely;
    }
};

} // namespace headroom
