#include "core/nn/step.h"

#include "core/base/cancel.h"
#include "core/nn/host_tensors.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/_amp_foreach_non_finite_check_and_unscale.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/full_like.h>
#include <ATen/ops/isfinite.h>
#include <ATen/ops/zeros.h>

namespace headroom::nn {
namespace {

/// Returns [1] if the loss or a gradient is not finite, and otherwise [0].
at::Tensor unscaleGradients(const Network& network, const at::Tensor& loss, double lossScale)
{
    std::vector<at::Tensor> gradients;
    for (const auto& [name, parameter] : network.parameters())
        gradients.push_back(parameter.grad());
    at::Tensor overflow = at::isfinite(loss).logical_not_().to(at::kFloat).view({1});
    at::_amp_foreach_non_finite_check_and_unscale_(gradients, overflow,
                                                   at::full_like(overflow, 1 / lossScale));
    return overflow;
}

} // namespace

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
        const auto piece = [&](const at::Tensor& whole) {
            return upload(whole.narrow(0, first, count), network.device());
        };
        const auto share = [&](const Outputs& outputs) {
            const std::span boxes(batch.boxes);
            return loss(outputs, {piece(batch.targets), boxes.empty() ? boxes : boxes.subspan(first, count),
                                  pass.noise, batch.totals}) *
                   lossScale;
        };
        at::Tensor images = network.toInput(piece(batch.pixels));
        total.add_(network.learn(std::move(images), pass, share));
    }
    return total / lossScale;
}

Verdict::Verdict(const Network& network, const at::Tensor& loss, double lossScale)
    : m_overflow(unscaleGradients(network, loss, lossScale)), m_hasOverflown(m_overflow.to(at::kBool)),
      m_report(at::cat({loss.view({1}), m_overflow}))
{
}

void Verdict::apply(Network& network, Optimizer& optimizer, double rate, std::int64_t count) const
{
    optimizer.update(rate, count, m_overflow);
    network.commitStatistics(count, m_hasOverflown);
}

double Verdict::loss() const
{
    return valuesOf<float>(m_report.get()).front();
}

bool Verdict::isFinite() const
{
    return valuesOf<float>(m_report.get()).back() == 0;
}

} // namespace headroom::nn
