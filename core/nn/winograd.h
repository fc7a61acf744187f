#pragma once

#include <ATen/core/Tensor.h>

// Convolutions of 3x3, with a stride and a margin of 1, by the minimal filtering F(4x4, 3x3) of Lavin and
// Gray (2016). It takes a quarter of the multiplications, and rounds about ten times as coarsely.

namespace headroom::nn {

/// Whether it is known to beat oneDNN on processors of this kind.
bool winogradSuitsProcessor();

// Both go by a `group` of samples, of which N is a multiple, so that the cut of a batch does not change the
// rounding.

/// Whether it can take these, and would be faster. `x` is [N, in, H, W] and `weight` [out, in, 3, 3].
bool winogradSuits(const at::Tensor& x, const at::Tensor& weight, int group);

/// For the CPU, or the Meta device in its place. On x86-64 it needs AVX2. The gradient of `weight` is added
/// in place.
at::Tensor winogradConv(const at::Tensor& x, const at::Tensor& weight, int group);

} // namespace headroom::nn
