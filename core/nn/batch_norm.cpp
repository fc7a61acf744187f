#include "core/nn/batch_norm.h"

#include <ATen/ops/_foreach_lerp.h>
#include <ATen/ops/_foreach_mul.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/where.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/custom_function.h>

#include <numeric>

namespace headroom::nn {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct FrozenBatchNorm : torch::autograd::Function<FrozenBatchNorm> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const BatchNormLayer& layer,
                              const at::Tensor& zeros)
    {
        context->save_for_backward(
            {layer.scale, layer.runningVariance, zeros.narrow(0, 0, layer.channels())});
        return layer.infer(x);
    }

    /// The gradient is scaled as the input was, but not shifted.
    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const BatchNormLayer scaling{
            .scale = saved[0], .shift = saved[2], .runningMean = saved[2], .runningVariance = saved[1]};
        return {scaling.infer(gradients.front()), {}, {}};
    }
};

} // namespace

at::Tensor BatchNormLayer::infer(const at::Tensor& x) const
{
    return std::get<0>(
        at::native_batch_norm(x, scale, shift, runningMean, runningVariance, false, 0, normEpsilon));
}

at::Tensor BatchNormLayer::applyFrozenInPlace(const at::Tensor& x) const
{
    const at::Tensor gain = runningVariance.add(normEpsilon).rsqrt_().mul_(scale);
    const at::Tensor offset = shift.addcmul(runningMean, gain, -1);
    return x.mul_(gain.view({-1, 1, 1}).to(x.scalar_type()))
        .add_(offset.view({-1, 1, 1}).to(x.scalar_type()));
}

at::Tensor BatchNormLayer::applyFrozenFused(const at::Tensor& x, const at::Tensor& zeros) const
{
    return FrozenBatchNorm::apply(x, *this, zeros);
}

GhostBatchNorm::GhostBatchNorm(std::vector<BatchNormLayer> layers)
    : m_layers(std::move(layers)), m_valueCounts(m_layers.size())
{
    if (m_layers.empty())
        return;
    std::vector<std::int64_t> sizes;
    for (const auto statistic : {&BatchNormLayer::runningMean, &BatchNormLayer::runningVariance}) {
        for (const BatchNormLayer& layer : m_layers) {
            m_running.push_back(layer.*statistic);
            sizes.push_back(layer.channels());
        }
    }
    m_sums = at::zeros({2, std::reduce(sizes.begin(), sizes.end()) / 2}, m_running.front().options());
    m_previous = at::zeros_like(m_sums);
    m_sumViews = m_sums.view(-1).split_with_sizes(sizes);
}

at::Tensor GhostBatchNorm::train(int layer, const at::Tensor& x, int groupSize, bool recordsStatistics)
{
    TORCH_CHECK(x.size(0) % groupSize == 0, "a micro-batch must be a whole number of norm groups");
    const auto normalise = [&](const at::Tensor& samples) {
        const auto [output, mean, inverseDeviation] = at::native_batch_norm(
            samples, m_layers[layer].scale, m_layers[layer].shift, {}, {}, true, 0, normEpsilon);
        if (!recordsStatistics || x.is_meta())
            return output;
        const at::NoGradGuard noGrad;
        m_sumViews[layer].add_(mean);
        m_sumViews[m_layers.size() + layer].add_(
            inverseDeviation.pow(-2).sub_(normEpsilon).addcmul_(mean, mean));
        m_valueCounts[layer] += samples.numel() / samples.size(1);
        m_groups += layer == 0 ? 1 : 0;
        return output;
    };
    if (x.size(0) == groupSize)
        return normalise(x);

    // A dry run of hundreds of groups would be slow, and sixteen chunks take the same memory.
    constexpr std::int64_t maxDryRunChunks = 16;
    std::vector<at::Tensor> groups =
        x.split(x.is_meta() ? std::max<std::int64_t>(groupSize, x.size(0) / maxDryRunChunks) : groupSize);
    for (at::Tensor& samples : groups)
        samples = normalise(samples);
    return at::cat(groups, 0);
}

void GhostBatchNorm::add(const at::Tensor& moments, std::span<const std::int64_t> valuesPerGroup)
{
    m_sums.add_(moments.sum(1));
    m_groups += moments.size(1);
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        m_valueCounts[layer] += moments.size(1) * valuesPerGroup[layer];
}

void GhostBatchNorm::add(int layer, const at::Tensor& moments, std::int64_t values)
{
    const at::Tensor sums = moments.sum(1);
    m_sumViews[layer].add_(sums[0]);
    m_sumViews[m_layers.size() + layer].add_(sums[1]);
    m_valueCounts[layer] += values;
    m_groups += layer == 0 ? moments.size(1) : 0;
}

void GhostBatchNorm::countWholeBatch(std::int64_t share, std::int64_t batch)
{
    if (share == 0)
        return;
    m_groups = m_groups * batch / share;
    for (std::int64_t& values : m_valueCounts)
        values = values * batch / share;
}

void GhostBatchNorm::discard()
{
    if (!m_layers.empty())
        m_sums.zero_();
    m_groups = 0;
    std::ranges::fill(m_valueCounts, 0);
}

void GhostBatchNorm::commit(double momentum, const at::Tensor& skip)
{
    if (m_groups == 0)
        return;
    std::vector<at::Scalar> besselCorrections;
    besselCorrections.reserve(m_valueCounts.size());
    for (const std::int64_t values : m_valueCounts)
        besselCorrections.emplace_back(static_cast<double>(values) /
                                       static_cast<double>(std::max<std::int64_t>(values - 1, 1)));

    // The variance is that of the whole batch, the spread between groups included: inference has no
    // groups to take that spread away.
    m_sums.div_(std::exchange(m_groups, 0));
    m_sums[1].addcmul_(m_sums[0], m_sums[0], -1).clamp_min_(0);
    at::_foreach_mul_(at::TensorList(m_sumViews).slice(m_layers.size()), besselCorrections);

    at::Tensor previous = m_previous.view(-1);
    at::cat_out(previous, m_running);
    at::where_out(m_sums, skip, m_previous, m_sums);
    at::_foreach_lerp_(m_running, m_sumViews, momentum);
}

} // namespace headroom::nn
