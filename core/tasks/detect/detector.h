#pragma once

#include "core/nn/anchors.h"
#include "core/nn/step.h"

#include <memory>

namespace headroom {

struct DetectorSpec {
    std::vector<nn::AnchorLevel> levels;
    int mostBoxes = 100;
    // Only for a network with a region head.
    int finestStride = 0; ///< Of the maps that regions are pooled from.
    int rois = 0;
    int proposals = 0; ///< 0 for those that are likely to hold an object.
};

/// The part of a detector that is not layers: what its outputs should have been, and which boxes they mean.
class Detector {
public:
    virtual ~Detector() = default;

    /// Each image has the same weight, so the shares of a batch's pieces add up to its loss.
    virtual at::Tensor loss(const nn::Outputs& outputs, const nn::Truth& truth) const = 0;
    /// For outputs of one image. The best come first.
    virtual Boxes detect(const nn::Outputs& outputs) const = 0;
};

/// For a graph of models.h.
std::shared_ptr<const Detector> makeDetector(const nn::Graph& graph, DetectorSpec spec);
nn::LossFunction lossOf(std::shared_ptr<const Detector> detector);

std::shared_ptr<const Detector> makeFasterRcnn(DetectorSpec spec);
std::shared_ptr<const Detector> makeSsd(DetectorSpec spec);

/// What a network says of each anchor, in the order of an AnchorGrid.
struct AnchorAnswers {
    at::Tensor logits; ///< Float [N, anchors, logits per anchor].
    at::Tensor deltas; ///< Float [N, anchors, 4].

    /// The outputs begin with a map of logits and a map of deltas for each level.
    static AnchorAnswers of(const nn::Outputs& outputs, std::span<const nn::AnchorLevel> levels);
};

/// Whether a decoded box has kept some area.
inline bool isVisible(const Bounds& bounds)
{
    constexpr float leastSide = 0.01F;
    return bounds.width() >= leastSide && bounds.height() >= leastSide;
}

// As in torchvision: boxes that score less are not reported, and of two that overlap more only the better.
constexpr float leastScore = 0.05F;
constexpr float mostOverlap = 0.5F;

} // namespace headroom
