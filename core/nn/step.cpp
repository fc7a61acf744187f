#include "core/nn/step.h"

#include "core/base/cancel.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/_amp_foreach_non_finite_check_and_unscale.h>
#include <ATen/ops/zeros.h>

namespace headroom::nn {

LossFunction lossOf(at::Tensor (*compare)(const at::Tensor&, const at::Tensor&, BatchTotals))
{
    return [compare](const Outputs& outputs, const Truth& truth) {
        return compare(outputs.single(), truth.targets, truth.totals);
    };
}

at::Tensor accumulateGradients(Network& network, const LossFunction& loss, const Batch& batch, Cut cut,
                               double lossScale, const std::stop_token& stop)
{
    network.beginStep();
    at::Tensor total = at::zeros({}, at::TensorOptions(network.device()));
    const std::int64_t samples = batch.pixels.size(0);
    for (std::int64_t first = 0; first < samples; first += cut.microBatch) {
        throwIfStopped(stop);
        const std::int64_t count = std::min<std::int64_t>(cut.microBatch, samples - first);
        const TrainingPass pass{cut.normGroup, std::span(batch.noise).subspan(first, count),
                                cut.recomputedBlocks};
        const auto share = [&](const Outputs& outputs) {
            const std::span boxes(batch.boxes);
            return loss(outputs,
                        {batch.targets.narrow(0, first, count).to(network.device()),
                         boxes.empty() ? boxes : boxes.subspan(first, count), pass.noise, batch.totals}) *
                   lossScale;
        };
        total.add_(network.learn(network.toInput(batch.pixels.narrow(0, first, count)), pass, share));
    }
    return total / lossScale;
}

bool unscaleGradients(const Network& network, double lossScale)
{
    std::vector<at::Tensor> gradients;
    for (const auto& [name, parameter] : network.parameters())
        gradients.push_back(parameter.grad());
    at::Tensor overflowed = at::zeros({1}, at::TensorOptions(network.device()));
    at::_amp_foreach_non_finite_check_and_unscale_(gradients, overflowed, overflowed + 1 / lossScale);
    return overflowed.item<float>() == 0;
}

} // namespace headroom::nn
