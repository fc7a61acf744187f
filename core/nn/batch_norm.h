#pragma once

#include "core/nn/graph.h"

#include <ATen/core/Tensor.h>

#include <span>

namespace headroom::nn {

/// The tensors of one batch norm layer, each [C]. The network owns them.
struct BatchNormLayer {
    at::Tensor scale;
    at::Tensor shift;
    at::Tensor runningMean;
    at::Tensor runningVariance;

    std::int64_t channels() const { return scale.numel(); }

    /// Normalises `x`, which is [N, C, H, W], by the running statistics.
    at::Tensor infer(const at::Tensor& x) const;
    /// Computes infer() in place, for a frozen layer that gradients pass through. It saves no large tensor
    /// for the backward pass.
    at::Tensor applyFrozenInPlace(const at::Tensor& x) const;
    /// Computes infer() for a frozen layer that gradients pass through, with one operator forward and one
    /// backward, but not in place. `zeros` has at least C values.
    at::Tensor applyFrozenFused(const at::Tensor& x, const at::Tensor& zeros) const;
};

/// Ghost batch norm (Hoffer et al. 2017) for all batch norm layers of a network that are not frozen.
///
/// Statistics are taken over fixed groups of samples, the norm groups, so the result does not depend on how a
/// batch is split into micro-batches. Their contribution to the running averages is held back until commit(),
/// so a step that is abandoned and redone counts each sample once.
class GhostBatchNorm {
public:
    explicit GhostBatchNorm(std::vector<BatchNormLayer> layers = {});

    const std::vector<BatchNormLayer>& layers() const { return m_layers; }

    /// Normalises one group after the other. `x` is [N, C, H, W], with N a multiple of `groupSize`.
    /// `recordsStatistics` is false when activation checkpointing runs the same samples a second time.
    at::Tensor train(int layer, const at::Tensor& x, int groupSize, bool recordsStatistics);

    /// Records statistics that were computed elsewhere. `moments` is [2, groups, channels of all layers],
    /// with E[x] and E[x^2] of each group. `valuesPerGroup` has, for each layer, the number of values that
    /// one such mean averages.
    void add(const at::Tensor& moments, std::span<const std::int64_t> valuesPerGroup);
    /// Likewise for one layer, with `moments` [2, groups, C]. `values` counts those of a channel in all
    /// groups.
    void add(int layer, const at::Tensor& moments, std::int64_t values);

    /// The sums of the recorded statistics, which is undefined without layers. Ranks add theirs up in place,
    /// and then call countWholeBatch().
    const at::Tensor& sums() const { return m_sums; }
    /// Takes the sums to be those of `batch` samples, of which `share` were recorded here.
    void countWholeBatch(std::int64_t share, std::int64_t batch);

    void discard();
    /// Moves the running averages by `momentum` towards the statistics recorded since discard(), unless the
    /// bool tensor `skip` is true. Allocates nothing.
    void commit(double momentum, const at::Tensor& skip);

private:
    std::vector<BatchNormLayer> m_layers;
    // E[x] and E[x^2], each summed over the groups: [2, channels of all layers].
    at::Tensor m_sums;
    at::Tensor m_previous;                   // scratch for the running statistics, shaped like m_sums
    std::vector<at::Tensor> m_sumViews;      // [C] views of m_sums: each layer in row 0, then each in row 1
    std::vector<at::Tensor> m_running;       // the running statistics, in the order of m_sumViews
    std::vector<std::int64_t> m_valueCounts; // by layer: how many values each channel has seen
    std::int64_t m_groups = 0;
};

} // namespace headroom::nn
