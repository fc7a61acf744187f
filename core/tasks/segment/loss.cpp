#include "core/tasks/segment/loss.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/gt.h>
#include <ATen/ops/zeros_like.h>

namespace headroom {
namespace {

enum class ClassWeights : std::uint8_t { Equal, ByArea };

/// The weight of a pixel of each class in each sample, as [N, K] like `area`. Its mean over a sample is 1.
at::Tensor weightsByArea(const at::Tensor& area)
{
    constexpr int minArea = 16; // A speck at the edge of a crop is not a rare class.
    const at::Tensor hasThreeClasses = (area.clamp_max(1).sum(1, true) - 2).clamp_min(0).clamp_max(1);
    const at::Tensor weights = 1 + hasThreeClasses * (area.clamp_min(minArea).rsqrt_() - 1);
    return weights * area.sum(1, true) / (weights * area).sum(1, true).clamp_min(1);
}

/// The weight of a labelled pixel of each class in each sample, as [N, K]. Its mean over a sample is 1, and
/// it is exactly 1 unless the sample has only strokes.
///
/// People paint about as much of a thin class as of the background, which would be learned as its true share,
/// and make it too thick. So each class is weighted by how much of it the network sees for each painted
/// pixel. The square root of that scores best; the whole ratio makes thin classes too thin.
at::Tensor weightsOfStrokes(const at::Tensor& logProbability, const at::Tensor& targets,
                            const at::Tensor& oneHot)
{
    constexpr double mostLabelled = 0.25; // of a sample's pixels
    constexpr int smoothing = 100;        // pixels, about one short stroke
    const at::Tensor painted = oneHot.sum(2);
    const at::Tensor allPainted = painted.sum(1, true);
    at::Tensor isSeen = at::empty_like(oneHot); // Comparing straight into floats saves a kernel.
    at::gt_out(isSeen, logProbability.detach(), std::log(0.5));
    const at::Tensor unpainted =
        isSeen.masked_fill_(targets.flatten(1).unsqueeze(1).lt(oneHot.size(1)), 0).sum(2);
    const at::Tensor weights = (1 + unpainted / (painted + smoothing)).sqrt_();
    const at::Tensor normalised = weights * allPainted / (weights * painted).sum(1, true).clamp_min(1);
    return normalised.masked_fill_(allPainted.ge(mostLabelled * static_cast<double>(oneHot.size(2))), 1);
}

at::Tensor lossWith(ClassWeights weighting, const at::Tensor& output, const at::Tensor& targets,
                    nn::BatchTotals totals)
{
    const at::Tensor logProbability = classLogits(output).flatten(2).log_softmax(1); // [N, K, pixels]
    const at::Tensor classes = at::arange(logProbability.size(1), targets.options()).view({1, -1, 1});
    const at::Tensor oneHot = targets.flatten(1).unsqueeze(1).eq(classes).to(at::kFloat); // [N, K, pixels]
    oneHot.mul_(weightsOfStrokes(logProbability, targets, oneHot).unsqueeze(2));
    const at::Tensor area = oneHot.sum(2); // [N, K]
    const at::Tensor logLikelihood = weighting == ClassWeights::Equal
                                         ? (logProbability * oneHot).sum()
                                         : ((logProbability * oneHot).sum(2) * weightsByArea(area)).sum();
    const at::Tensor crossEntropy = logLikelihood / -std::max<std::int64_t>(totals.targets, 1);

    const at::Tensor probability = logProbability.exp() * oneHot.sum(1, true);
    const at::Tensor dice = (2 * (probability * oneHot).sum(2) + 1) / (probability.sum(2) + area + 1);
    const at::Tensor present = area.clamp_max(1);
    const at::Tensor dicePerSample = ((1 - dice) * present).sum(1) / present.sum(1).clamp_min(1);
    return crossEntropy + dicePerSample.sum() / totals.samples;
}

} // namespace

at::Tensor classLogits(const at::Tensor& output)
{
    // The softmax of (0, z) is (1 - sigmoid(z), sigmoid(z)).
    return output.size(1) == 1 ? at::cat({at::zeros_like(output), output}, 1) : output;
}

at::Tensor segmentationLoss(const at::Tensor& output, const at::Tensor& targets, nn::BatchTotals totals)
{
    return lossWith(ClassWeights::Equal, output, targets, totals);
}

at::Tensor balancedSegmentationLoss(const at::Tensor& output, const at::Tensor& targets,
                                    nn::BatchTotals totals)
{
    return lossWith(ClassWeights::ByArea, output, targets, totals);
}

} // namespace headroom
