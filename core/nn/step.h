#pragma once

#include "core/nn/micro_batch_plan.h"
#include "core/nn/optimizer.h"
#include "core/nn/transfer.h"

#include <stop_token>

namespace headroom::nn {

/// The denominators of a loss. They describe the whole batch, never a micro-batch.
struct BatchTotals {
    std::int64_t samples = 1;
    std::int64_t targets = 1; ///< The number of labelled pixels, or of labelled samples.
};

/// The ground truth of the samples in one micro-batch.
struct Targets {
    at::Tensor targets; ///< The task's target tensor, on the network's device.
    std::span<const Boxes> boxes;
    std::span<const Random> rng;
    BatchTotals totals;
};

/// Returns one micro-batch's contribution to the batch's loss. The contributions add up to that loss.
using LossFunction = std::function<at::Tensor(const Outputs&, const Targets&)>;

/// Wraps a loss that compares a network's single output with the targets.
LossFunction lossOf(at::Tensor (*compare)(const at::Tensor& output, const at::Tensor& targets,
                                          BatchTotals totals));

/// One batch, held compactly on the host. Only a micro-batch at a time becomes floats on the device.
struct Batch {
    at::Tensor pixels;  ///< [N, H, W, C], bytes or floats in [0, 1]. Or frozen features, [N, C].
    at::Tensor targets; ///< [N, ...], as the task's loss reads them.
    BatchTotals totals;
    std::vector<Random> rng;  ///< One generator per sample.
    std::vector<Boxes> boxes; ///< One list per sample, or empty if the loss reads no boxes.
};

/// Computes the batch's gradients by gradient accumulation over micro-batches and leaves them in the network.
/// Returns the loss as a scalar.
///
/// Weights and running statistics do not change, so after an exception it can simply be called
/// again. The gradients are multiplied by `lossScale`, which keeps them from underflowing in fp16.
/// Throws Cancelled between micro-batches.
at::Tensor accumulateGradients(Network& network, const LossFunction& loss, const Batch& batch,
                               MicroBatchPlan microBatching, double lossScale = 1,
                               const std::stop_token& stop = {});

/// A step's loss, and whether it and all gradients are finite. The device skips a non-finite update by
/// itself, so the host can queue the update and the next step before it reads the result.
class StepResult {
public:
    /// Unscales the network's gradients: it divides them by the loss scale.
    StepResult(const Network& network, const at::Tensor& loss, double lossScale);

    /// Updates the weights and the running statistics, unless the step was not finite. `count` is the number
    /// of the update, from 1. It allocates nothing, so it cannot fail half way.
    void apply(Network& network, Optimizer& optimizer, double learningRate, std::int64_t count) const;

    /// loss() and isFinite() wait until the device has computed the gradients.
    double loss() const;
    bool isFinite() const;

private:
    at::Tensor m_overflow; // float [1], 0 or 1, as the fused kernels want it
    at::Tensor m_foundInf; // m_overflow as a bool
    Download m_report;     // float [2]: the loss and the overflow
};

} // namespace headroom::nn
