#include "core/nn/batch_norm.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/where.h>
#include <ATen/ops/zeros_like.h>

namespace headroom::nn {

GroupedBatchNorm::GroupedBatchNorm(at::Tensor scale, at::Tensor shift, at::Tensor runningMean,
                                   at::Tensor runningVariance)
    : m_scale(std::move(scale)), m_shift(std::move(shift)), m_runningMean(std::move(runningMean)),
      m_runningVariance(std::move(runningVariance)), m_meanSum(at::zeros_like(m_runningMean)),
      m_squareSum(at::zeros_like(m_runningMean))
{
}

at::Tensor GroupedBatchNorm::train(const at::Tensor& x, int group, bool counts)
{
    TORCH_CHECK(x.size(0) % group == 0, "a micro-batch must be a whole number of norm groups");
    const auto normalise = [&](const at::Tensor& samples) {
        const auto [output, mean, inverseDeviation] =
            at::native_batch_norm(samples, m_scale, m_shift, {}, {}, true, 0, normEpsilon);
        if (!counts || x.is_meta())
            return output;
        const at::NoGradGuard noGrad;
        m_meanSum.add_(mean);
        m_squareSum.add_(inverseDeviation.pow(-2).sub_(normEpsilon).addcmul_(mean, mean));
        m_valuesPerChannel += samples.numel() / samples.size(1);
        ++m_groups;
        return output;
    };
    if (x.size(0) == group)
        return normalise(x);

    // A dry run of hundreds of groups would be slow, and sixteen pieces fill the same memory.
    constexpr std::int64_t mostDryPieces = 16;
    std::vector<at::Tensor> groups =
        x.split(x.is_meta() ? std::max<std::int64_t>(group, x.size(0) / mostDryPieces) : group);
    for (at::Tensor& samples : groups)
        samples = normalise(samples);
    return at::cat(groups, 0);
}

at::Tensor GroupedBatchNorm::infer(const at::Tensor& x) const
{
    return std::get<0>(
        at::native_batch_norm(x, m_scale, m_shift, m_runningMean, m_runningVariance, false, 0, normEpsilon));
}

at::Tensor GroupedBatchNorm::applyInPlace(const at::Tensor& x) const
{
    const at::Tensor gain = m_runningVariance.add(normEpsilon).rsqrt_().mul_(m_scale);
    const at::Tensor offset = m_shift.addcmul(m_runningMean, gain, -1);
    return x.mul_(gain.view({-1, 1, 1}).to(x.scalar_type()))
        .add_(offset.view({-1, 1, 1}).to(x.scalar_type()));
}

void GroupedBatchNorm::discard()
{
    m_meanSum.zero_();
    m_squareSum.zero_();
    m_groups = 0;
    m_valuesPerChannel = 0;
}

void GroupedBatchNorm::commit(double momentum, const at::Tensor& isVoid)
{
    if (m_groups == 0) // It is frozen.
        return;
    // The variance is that of the whole batch, the spread between groups included: inference has no
    // groups to take that spread away.
    const auto values = static_cast<double>(m_valuesPerChannel);
    const double unbiased = values / std::max(values - 1, 1.0);
    at::Tensor mean = m_meanSum.div_(m_groups);
    at::Tensor variance = m_squareSum.div_(m_groups).addcmul_(mean, mean, -1).clamp_min_(0).mul_(unbiased);
    m_runningMean.lerp_(at::where_out(mean, isVoid, m_runningMean, mean), momentum);
    m_runningVariance.lerp_(at::where_out(variance, isVoid, m_runningVariance, variance), momentum);
    discard();
}

} // namespace headroom::nn
