#pragma once

#include "core/nn/batch_norm.h"
#include "core/nn/cpu/maps.h"

namespace headroom::nn::cpu {

struct Normalized {
    at::Tensor maps;
    at::Tensor moments; ///< [2, groups, C], with E[x] and E[x^2] of each norm group.
};

/// Ghost batch norm in training and the activation after it, in two passes over `x` forward and two backward.
/// `x` is float [N, C, H, W], and its channels fill vectors. The backward pass keeps only `x`, and adds
/// straight to the gradients of the layer's scale and shift.
Normalized normalizeAndClamp(const at::Tensor& x, const BatchNormLayer& layer, std::int64_t groupSize,
                             Bounds bounds);

} // namespace headroom::nn::cpu
