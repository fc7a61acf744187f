#pragma once

#include <ATen/core/Tensor.h>

// Replacements for layers whose backward pass in LibTorch would hold a large tensor twice.

namespace headroom::nn {

/// A linear layer on `x` [N, in], with `weight` [out, in] and `bias` cast to the type of `x`. The weight's
/// gradient is added straight to `weight.grad()`. For VGG's widest layer that saves 392 MiB.
at::Tensor accumulatingLinear(const at::Tensor& x, const at::Tensor& weight, const at::Tensor& bias);

/// Clamps `x` to [0, 6] in place. The backward pass needs only the result, not a copy of the input.
at::Tensor relu6InPlace(const at::Tensor& x);

/// Group norm for the CPU, which keeps the layout of `x` [N, C, H, W] in both passes. LibTorch's own does so
/// too, but its older releases copy the maps in a dry run, which would then plan a third too much.
at::Tensor groupNormInSameLayout(const at::Tensor& x, std::int64_t groups, const at::Tensor& scale,
                                 const at::Tensor& shift, double epsilon);

/// A scalar without a value, whose backward() sends `gradient` into `x`. Unlike `x.backward(gradient)`, it
/// lets both be freed while the backward pass goes on.
at::Tensor withGradient(const at::Tensor& x, const at::Tensor& gradient);

} // namespace headroom::nn
