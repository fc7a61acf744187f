#pragma once

#include "core/nn/cpu/lowering.h"

#include <ATen/core/Tensor.h>

// Dense convolutions, as matrix products in blocks that fit a core's cache. Each thread takes its blocks from
// the source's pixels to the target's in memory of its own, so the threads meet only at the end. That memory
// is a tensor, which a dry run counts without computing anything.

namespace headroom::nn::cpu {

/// Fills the target. Its values depend neither on the number of threads nor on the other samples.
void convolveDense(const Lowering& lowering, const Epilogue* epilogue, int threads, at::Device device);

/// Adds the gradient of the weights to `gradient`, which is laid out like them.
void addDenseGradient(const Lowering& lowering, const at::Tensor& gradient, int threads);

} // namespace headroom::nn::cpu
