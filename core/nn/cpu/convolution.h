#pragma once

#include "core/nn/batch_norm.h"
#include "core/nn/cpu/stencil.h"

namespace headroom::nn::cpu {

/// A convolution layer on float maps [N, C, H, W], on the CPU or in a dry run.
struct Convolution {
    enum class Kind : std::uint8_t { Dense, Depthwise, Transposed };

    /// The layers that may follow in the same pass, in this order.
    struct Tail {
        std::optional<BatchNormLayer> norm; ///< With its running statistics.
        at::Tensor residual;
        Bounds bounds;
    };

    Kind kind = Kind::Dense;
    Window window;     ///< A transposed convolution multiplies the size by its stride.
    at::Tensor weight; ///< Shaped as in PyTorch, in channels-last layout. A linear layer's counts as 1x1.
    at::Tensor bias;   ///< It may be undefined.
    /// The number of samples for which the algorithm is chosen. It is not N, so that neither the micro-batch
    /// nor the batch of a prediction changes the rounding.
    std::int64_t typicalSamples = 1;
    int threads = 1;

    /// Records the layer for the backward pass, which adds the weight's gradient straight to `weight.grad()`.
    at::Tensor train(const at::Tensor& x) const;
    /// Records nothing.
    at::Tensor infer(const at::Tensor& x, const Tail& tail = {}) const;
};

} // namespace headroom::nn::cpu
