#pragma once

#include "core/nn/winograd_shapes.h"

#include <ATen/core/Tensor.h>

// Winograd's transform turns each tile of 4x4 pixels into 36 points, at which a convolution is a plain
// product. `maps` is float [N, C, H, W] in channels-last layout, and `points` is [36, tiles, C] for the
// tiles from `first` on. C is a multiple of `channelsAtOnce`.

namespace headroom::nn::winograd {

constexpr std::int64_t pointsPerTile = 36;

std::int64_t tileCount(const at::Tensor& maps);

/// Transforms a convolution's input. Each tile also reads the one-pixel border around it.
void inputToPoints(const at::Tensor& maps, std::int64_t first, const at::Tensor& points);
void pointsToOutput(const at::Tensor& points, const at::Tensor& maps, std::int64_t first);
/// Transforms the gradient of a convolution's output. It is the transpose of pointsToOutput().
void gradientToPoints(const at::Tensor& maps, std::int64_t first, const at::Tensor& points);

/// The [36, 9] matrix that transforms a 3x3 kernel to its 36 points.
at::Tensor kernelToPoints();

} // namespace headroom::nn::winograd
