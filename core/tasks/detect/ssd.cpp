// The single-shot detector (SSD) of Liu et al. (2016).

#include "core/nn/host_tensors.h"
#include "core/nn/transfer.h"
#include "core/tasks/detect/anchor_targets.h"
#include "core/tasks/detect/detector.h"
#include "core/tasks/detect/matching.h"
#include "core/tasks/detect/nms.h"

#include <ATen/TensorOperators.h>

namespace headroom {
namespace {

using nn::HostCopy;
using nn::hostZeros;
using nn::valuesOf;

constexpr MatchThresholds thresholds{0.5F, 0.4F};
constexpr int negativesPerPositive = 3;
/// An image counts as having at least this many positives, so that one without objects gets negatives too.
constexpr int minPositives = 8;

/// Hard negative mining: chooses the background anchors with the lowest background scores. The host says
/// which may be chosen and how many, and the device ranks them, so neither waits for the other.
class HardNegatives {
public:
    HardNegatives(std::int64_t images, std::int64_t anchors, at::Device device)
        : m_sortOffsets(hostZeros({images, anchors}, at::kFloat, device)),
          m_weightByRank(hostZeros({images, anchors}, at::kFloat, device))
    {
    }

    /// Asks for up to `count` negatives of one image, each with this loss weight.
    void request(int image, std::span<const Match> matches, std::int64_t count, float weight)
    {
        const auto isBackground = [](const Match& match) { return match.box == Match::background; };
        std::ranges::transform(matches, valuesOf<float>(m_sortOffsets[image]).begin(),
                               [&](const Match& match) {
                                   return isBackground(match) ? 0 : std::numeric_limits<float>::infinity();
                               });
        std::fill_n(valuesOf<float>(m_weightByRank[image]).begin(),
                    std::min<std::int64_t>(count, std::ranges::count_if(matches, isBackground)), weight);
    }

    /// The loss weight of each anchor, which is 0 if it is not chosen.
    /// The scores and the result are [images, anchors].
    at::Tensor weights(const at::Tensor& backgroundScores) const
    {
        const at::Device device = backgroundScores.device();
        const at::Tensor keys = backgroundScores.detach() + nn::upload(m_sortOffsets, device);
        const at::Tensor hardestFirst = std::get<1>(keys.sort(/*stable=*/true, 1, /*descending=*/false));
        return keys.scatter_(1, hardestFirst, nn::upload(m_weightByRank, device));
    }

private:
    // The offset is infinite for an anchor that is not background, which therefore ranks last.
    at::Tensor m_sortOffsets;
    at::Tensor m_weightByRank;
};

/// Assigns a positive target to every matched anchor, and requests hard negatives in proportion.
void assignAnchors(AnchorTargets& anchorTargets, HardNegatives& negatives, int image,
                   const nn::AnchorGrid& anchors, const Boxes& boxes)
{
    const std::vector<Match> matches = matchAnchors(anchors, boxes, thresholds);
    const auto positives =
        std::max<std::int64_t>(std::ranges::count_if(matches, &Match::isObject), minPositives);
    const float weight = 1 / static_cast<float>(positives);
    const std::int64_t first = std::int64_t{image} * anchors.size();

    for (int anchor = 0; anchor < anchors.size(); ++anchor) {
        if (const Match match = matches[anchor]; match.isObject()) {
            const Box& box = boxes[match.box];
            anchorTargets.assignPositive(first + anchor, box.classIndex,
                                         detectionCoder.encode(box.bounds, anchors[anchor]), weight);
        }
    }
    negatives.request(image, matches, negativesPerPositive * positives, weight);
}

class Ssd final : public Detector {
public:
    explicit Ssd(DetectorSpec spec) : m_spec(std::move(spec)) {}

    at::Tensor loss(const nn::Outputs& outputs, const nn::Targets& targets) const override
    {
        const nn::AnchorGrid anchors(m_spec.levels, outputs.image);
        const AnchorOutputs anchorOutputs = AnchorOutputs::of(outputs, m_spec.levels);
        const at::Tensor logProbabilities = anchorOutputs.logits.log_softmax(2);
        const at::Device device = logProbabilities.device();
        const std::int64_t images = logProbabilities.size(0);

        AnchorTargets anchorTargets(images * anchors.size(), device);
        HardNegatives negatives(images, anchors.size(), device);
        for (int image = 0; image < images && !device.is_meta(); ++image)
            assignAnchors(anchorTargets, negatives, image, anchors, targets.boxes[image]);
        anchorTargets.finishWithNegatives(negatives.weights(logProbabilities.select(2, 0)));
        return anchorTargets.loss(logProbabilities.flatten(0, 1), anchorOutputs.deltas.flatten(0, 1)) /
               targets.totals.samples;
    }

    Boxes detect(const nn::Outputs& outputs) const override
    {
        const nn::AnchorGrid anchors(m_spec.levels, outputs.image);
        const AnchorOutputs anchorOutputs = AnchorOutputs::of(outputs, m_spec.levels);
        const std::array copies{HostCopy(anchorOutputs.logits.softmax(2)), HostCopy(anchorOutputs.deltas)};
        const std::span deltas = valuesOf<float>(copies[1].get());
        const at::Tensor& scores = copies[0].get();
        const std::int64_t columns = scores.size(2);

        const int candidates = m_spec.ssdCandidates();
        Boxes detections;
        float threshold = scoreThreshold;
        for (std::int64_t index = 0; const float score : valuesOf<float>(scores)) {
            const auto [anchor, column] = std::div(index++, columns);
            if (column == 0 || score <= threshold)
                continue;
            const Bounds bounds =
                detectionCoder.decode(deltas.subspan(4 * anchor), anchors[static_cast<int>(anchor)])
                    .within(Bounds::of(outputs.image));
            if (isVisible(bounds))
                detections.push_back({bounds, static_cast<int>(column - 1), score});
            // An untrained network finds everything everywhere.
            if (std::ssize(detections) == 2 * candidates) {
                keepTopK(detections, candidates);
                threshold = detections.back().score;
            }
        }
        keepTopK(detections, candidates);
        return nms(std::move(detections), nmsIouThreshold, m_spec.maxDetections);
    }

private:
    DetectorSpec m_spec;
};

} // namespace

std::shared_ptr<const Detector> makeSsd(DetectorSpec spec)
{
    return std::make_shared<Ssd>(std::move(spec));
}

} // namespace headroom
