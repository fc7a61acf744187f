#include "core/tasks/instances/loss.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/softplus.h>

namespace headroom {

at::Tensor flowLoss(const at::Tensor& output, const at::Tensor& targets, nn::BatchTotals totals)
{
    constexpr double flowWeight = 3;
    const std::int64_t classes = output.size(1) - FirstClassChannel;
    const std::vector<at::Tensor> parts = output.split_with_sizes({1, 2, classes}, 1);
    const at::Tensor labels = targets.narrow(1, ClassPlane, 1);
    const at::Tensor error = parts[1] - targets.narrow(1, FlowXPlane, 2);
    const at::Tensor logit = parts[0] + foregroundPrior;
    at::Tensor perPixel =
        at::softplus(logit) - logit * labels.clamp_max(1) + flowWeight * (error * error).sum(1, true);
    if (classes > 0) {
        const at::Tensor oneHot =
            labels.eq(at::arange(1, classes + 1, targets.options()).view({1, -1, 1, 1})).to(at::kFloat);
        perPixel = perPixel - (parts[2].log_softmax(1) * oneHot).sum(1, true);
    }
    return (perPixel * targets.narrow(1, WeightPlane, 1)).sum() / std::max<std::int64_t>(totals.targets, 1);
}

} // namespace headroom
