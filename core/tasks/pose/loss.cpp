#include "core/tasks/pose/loss.h"

#include "core/tasks/pose/gaussian_heatmaps.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/full.h>

#include <numbers>

namespace headroom {

namespace {

enum Column : std::uint8_t { InView = 2, Known }; // the fields of PointTarget after x and y

/// The spatial log-softmax as [N, K, pixels + 1]. The last bin stands for "not in view".
at::Tensor logProbabilities(const at::Tensor& output)
{
    const at::Tensor logits = output.to(at::kFloat).flatten(2);
    const at::Tensor absent =
        at::full({logits.size(0), logits.size(1), 1}, HeatmapStyle::absentLogit, logits.options());
    return at::cat({logits, absent}, 2).log_softmax(2);
}

/// The cross-entropy as [N, K]. The target's entropy is subtracted, which makes it the KL divergence
/// and changes no gradient.
at::Tensor crossEntropy(const at::Tensor& output, const at::Tensor& targets, float sigma)
{
    const GaussianHeatmaps heatmaps(targets, output, sigma);
    const at::Tensor inView = targets.narrow(3, InView, 1);
    const at::Tensor animals = inView.sum(2, true);
    const at::Tensor volumes = heatmaps.across.sum(3, true) * heatmaps.down.sum(3, true);
    const at::Tensor distribution =
        at::cat({heatmaps.render(inView / animals.clamp_min(1) / volumes.clamp_min(1e-6)).flatten(2),
                 1 - animals.clamp_max(1).flatten(2)},
                2);
    const at::Tensor entropy = -distribution.clamp_min(1e-30).log_().mul_(distribution).sum(2);
    return -(logProbabilities(output) * distribution).sum(2) - entropy;
}

/// The squared error as [N, K]. It is scaled so that an empty heatmap costs 1, whatever the
/// size of the image.
at::Tensor squaredError(const at::Tensor& output, const at::Tensor& targets, float sigma)
{
    const at::Tensor error =
        output.to(at::kFloat) -
        GaussianHeatmaps(targets, output, sigma).render(targets.narrow(3, InView, 1)).clamp_max_(1);
    return (error * error).sum({2, 3}) / (std::numbers::pi * sigma * sigma);
}

} // namespace

nn::LossFunction poseLoss(HeatmapStyle style)
{
    return [style](const nn::Outputs& outputs, const nn::Targets& groundTruth) {
        const auto compare = style.loss == HeatmapLoss::CrossEntropy ? crossEntropy : squaredError;
        const at::Tensor counts = groundTruth.targets.select(3, Known).sum(2).clamp_max(1);
        at::Tensor sum = at::full({}, 0, counts.options());
        for (const at::Tensor& output : outputs.tensors)
            sum = sum + (compare(output, groundTruth.targets, style.sigma) * counts).sum();
        return sum / (std::max<std::int64_t>(groundTruth.totals.targets, 1) * std::ssize(outputs.tensors));
    };
}

at::Tensor heatmapsOf(const nn::Outputs& outputs, HeatmapLoss loss)
{
    const at::Tensor& output = outputs.tensors.back();
    if (loss == HeatmapLoss::SquaredError)
        return output.to(at::kFloat).clamp_min(0).contiguous();
    return logProbabilities(output)
        .narrow(2, 0, output.size(2) * output.size(3))
        .exp()
        .reshape(output.sizes())
        .contiguous();
}

} // namespace headroom
