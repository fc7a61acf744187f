#pragma once

#include <ATen/core/Tensor.h>

// Minimal filtering turns each tile of 4x4 pixels into 36 points, at which a convolution is a plain product.
// `maps` is float [N, C, H, W] with adjacent channels, and `points` is [36, tiles, C] for the tiles from
// `first` on.

namespace headroom::nn::winograd {

constexpr std::int64_t pointsPerTile = 36;
constexpr std::int64_t channelsAtOnce = 16; ///< C is a multiple of it.

std::int64_t tileCount(const at::Tensor& maps);

/// From a convolution's input. Each tile takes in the pixels around it.
void inputToPoints(const at::Tensor& maps, std::int64_t first, const at::Tensor& points);
void pointsToOutput(const at::Tensor& points, const at::Tensor& maps, std::int64_t first);
/// The transpose of that.
void gradientToPoints(const at::Tensor& maps, std::int64_t first, const at::Tensor& points);

/// [36, 9], which takes a kernel to the same points.
at::Tensor kernelToPoints();

} // namespace headroom::nn::winograd
