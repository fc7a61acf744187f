#include "core/tasks/detect/anchor_targets.h"

#include "core/nn/host_tensors.h"
#include "core/nn/transfer.h"

#include <ATen/TensorOperators.h>

namespace headroom {

using nn::hostZeros;
using nn::valuesOf;

AnchorTargets::AnchorTargets(std::int64_t rows, at::Device device)
    : m_classes(hostZeros({rows, 1}, at::kLong, device)), m_weights(hostZeros({rows, 1}, at::kFloat, device)),
      m_deltas(hostZeros({rows, 4}, at::kFloat, device))
{
}

void AnchorTargets::assignNegative(std::int64_t row, float weight)
{
    valuesOf<float>(m_weights)[row] = weight;
}

void AnchorTargets::assignPositive(std::int64_t row, int classIndex, const std::array<float, 4>& deltas,
                                   float weight)
{
    valuesOf<std::int64_t>(m_classes)[row] = 1 + classIndex;
    valuesOf<float>(m_weights)[row] = weight;
    std::ranges::copy(deltas, valuesOf<float>(m_deltas).subspan(4 * row).begin());
}

void AnchorTargets::finishWithNegatives(const at::Tensor& weights)
{
    m_weights = nn::upload(m_weights, weights.device()).add_(weights.reshape({-1, 1}));
}

at::Tensor AnchorTargets::loss(const at::Tensor& logProbabilities, const at::Tensor& deltas) const
{
    const at::Device device = deltas.device();
    const at::Tensor classes = nn::upload(m_classes, device);
    const at::Tensor chosen =
        deltas.size(1) == 4
            ? deltas
            : deltas.unflatten(1, {-1, 4}).gather(1, classes.unsqueeze(2).expand({-1, 1, 4})).squeeze(1);

    // Smooth L1 is the error times its own slope, less a part that makes the two pieces meet.
    constexpr double beta = 1.0 / 9;
    const at::Tensor error = chosen - nn::upload(m_deltas, device);
    const at::Tensor slope = (error.detach() / beta).clamp_(-1, 1);
    const at::Tensor boxLoss = (slope * error.sub(slope, beta / 2)).sum(1, true) * classes.clamp_max(1);

    return ((boxLoss - logProbabilities.gather(1, classes)) * nn::upload(m_weights, device)).sum();
}

} // namespace headroom
