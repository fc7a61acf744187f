#include "core/tasks/pose/centre_loss.h"

#include "core/tasks/pose/gaussian_heatmaps.h"

#include <ATen/ops/softplus.h>

#include <numbers>

namespace headroom {
namespace {

using namespace centre_maps;

enum Field : std::uint8_t { X, Y, Placed, Unknown }; // those of AnimalTarget

/// The binary cross-entropy of each cell, scaled down where the output is nearly right. Without that, the
/// many empty cells would outweigh the few that hold a point.
at::Tensor qualityFocal(const at::Tensor& output, const at::Tensor& target)
{
    const at::Tensor logit = output + logitPrior;
    const at::Tensor error = logit.sigmoid() - target;
    return error * error * (at::softplus(logit) - logit * target);
}

/// The summed L1 error of vectors that are to point from the cells under `near` to `points`. `vectors` are
/// the maps for x and y, in units of `unit` cells. Where the Gaussians of two animals overlap, the target is
/// their weighted mean.
at::Tensor vectorError(std::span<const at::Tensor> vectors, float unit, const GaussianHeatmaps& near,
                       const at::Tensor& points)
{
    constexpr double rounding =
        0.01; // Below this error the loss is quadratic, so that it has a gradient at 0.
    const at::Tensor isPlaced = points.narrow(3, Placed, 1);
    const at::Tensor weights = near.render(isPlaced);
    const auto errorAlong = [&](Field axis, const at::Tensor& cells) {
        const at::Tensor wanted =
            (near.render(isPlaced * points.narrow(3, axis, 1)) - cells * weights) / unit;
        const at::Tensor error = vectors[axis] * weights - wanted;
        return ((error * error + rounding * rounding).sqrt() - rounding).sum();
    };
    return errorAlong(X, at::arange(weights.size(3), weights.options())) +
           errorAlong(Y, at::arange(weights.size(2), weights.options()).unsqueeze(1));
}

/// The binary cross-entropy of the presence map, whose target is high within a cell or so of any centre or
/// keypoint.
at::Tensor presenceError(const at::Tensor& logits, const at::Tensor& targets)
{
    constexpr float sigma = 0.75F; // in its own cells
    const at::Tensor points = targets.flatten(1, 2).unsqueeze(1);
    const at::Tensor wanted = GaussianHeatmaps(points * (1.0 * stride / coarsestStride), logits, sigma)
                                  .render(points.narrow(3, Placed, 1))
                                  .clamp_max(1);
    return (at::softplus(logits) - logits * wanted).sum();
}

} // namespace

nn::LossFunction centreLoss(float sigma)
{
    return [sigma = sigma / stride](const nn::Outputs& outputs, const nn::Targets& groundTruth) {
        constexpr float unknownSigmaFactor = 8; // That covers most of an animal.
        constexpr float narrowing = 1 / std::numbers::sqrt2_v<float>;
        const at::Tensor centreLogits = outputs.tensors[Centres].to(at::kFloat);
        const std::vector<at::Tensor> maps =
            outputs.tensors[Keypoints].to(at::kFloat).contiguous().chunk(Groups, 1);
        const std::int64_t keypoints = maps[Logit].size(1);
        const at::Tensor centres = groundTruth.targets.narrow(1, 0, 1);
        const at::Tensor points = groundTruth.targets.narrow(1, 1, keypoints);
        const auto heatmapsOf = [&](const at::Tensor& targets, float width, Field heights) {
            return GaussianHeatmaps(targets, centreLogits, width).render(targets.narrow(3, heights, 1));
        };

        const at::Tensor heatmaps = heatmapsOf(points, sigma, Placed).clamp_max(1);
        const at::Tensor isKnown =
            (1 - 3 * heatmapsOf(points, unknownSigmaFactor * sigma, Unknown)).clamp_min(0) + heatmaps;
        const at::Tensor ofKeypoints = (qualityFocal(maps[Logit], heatmaps) * isKnown.clamp_max(1)).sum();
        const at::Tensor ofCentres =
            qualityFocal(centreLogits, heatmapsOf(centres, centreSigmaFactor * sigma, Placed).clamp_max(1))
                .sum();
        const at::Tensor ofOffsets = vectorError(std::span(maps).subspan(OffsetX, 2), 1,
                                                 {points, centreLogits, narrowing * sigma}, points);
        const at::Tensor ofReaches =
            vectorError(std::span(maps).subspan(ReachX, 2), reachUnit,
                        {centres, centreLogits, narrowing * centreSigmaFactor * sigma}, points);
        const at::Tensor ofPresence =
            presenceError(outputs.tensors[Presence].to(at::kFloat), groundTruth.targets);
        // A missed centre loses all keypoints of its animal, so it weighs as several.
        const double centreWeight = std::max(static_cast<double>(keypoints) / 4, 1.0);
        return (ofKeypoints + centreWeight * ofCentres + ofOffsets + ofReaches / 2 + ofPresence / 4) /
               std::max<std::int64_t>(groundTruth.totals.targets, 1);
    };
}

} // namespace headroom
