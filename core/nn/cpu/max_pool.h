#pragma once

#include "core/nn/graph.h"

#include <ATen/core/Tensor.h>

namespace headroom::nn::cpu {

/// Max pooling of float [N, C, H, W], whose channels fill vectors. The backward pass looks for each maximum
/// again, where LibTorch keeps indices that are twice as large as the result.
at::Tensor maxPool(const at::Tensor& x, const op::MaxPool& pool);

} // namespace headroom::nn::cpu
