#pragma once

#include "core/nn/graph.h"

#include <ATen/core/Tensor.h>

namespace headroom::nn {

/// Batch norm whose result does not depend on how a batch is cut into micro-batches.
///
/// Statistics are taken over fixed groups of samples. What they contribute to the running averages is set
/// aside until commit(), so a step that is abandoned and redone counts each sample once.
class GroupedBatchNorm {
public:
    /// Shares the four tensors, each [C], with the network that owns them.
    GroupedBatchNorm(at::Tensor scale, at::Tensor shift, at::Tensor runningMean, at::Tensor runningVariance);

    /// `x` is [N, C, H, W], with N a multiple of `group`.
    /// `counts` is false when the same samples have already passed in this step.
    at::Tensor train(const at::Tensor& x, int group, bool counts);
    at::Tensor infer(const at::Tensor& x) const;
    /// infer() for a frozen norm that gradients pass through. It keeps nothing large for them.
    at::Tensor applyInPlace(const at::Tensor& x) const;

    void discard();
    /// Moves the running averages by `momentum` towards what was seen since discard(), unless the bool
    /// `isVoid` is set. Allocates nothing.
    void commit(double momentum, const at::Tensor& isVoid);

private:
    at::Tensor m_scale;
    at::Tensor m_shift;
    at::Tensor m_runningMean;
    at::Tensor m_runningVariance;
    at::Tensor m_meanSum;   // [C], the sum over groups of E[x]
    at::Tensor m_squareSum; // [C], the sum over groups of E[x^2]
    int m_groups = 0;
    std::int64_t m_valuesPerChannel = 0;
};

} // namespace headroom::nn
