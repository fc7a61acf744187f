#pragma once

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>

namespace headroom {

/// A Gaussian is separable into one along each axis. `across` and `down` are [N, K, animals, length].
struct GaussianHeatmaps {
    /// `targets` is [N, K, animals, fields], and its first two fields are x and y. `output` gives the size.
    GaussianHeatmaps(const at::Tensor& targets, const at::Tensor& output, float sigma)
        : across(along(targets.narrow(3, 0, 1), output.size(3), sigma)),
          down(along(targets.narrow(3, 1, 1), output.size(2), sigma))
    {
    }

    static at::Tensor along(const at::Tensor& centres, std::int64_t length, float sigma)
    {
        const at::Tensor offsets = at::arange(length, centres.options()) - centres;
        return (offsets * offsets / (-2 * sigma * sigma)).clamp_min(-40).exp(); // Denormals would be slow.
    }

    /// The sum of the animals' Gaussians as [N, K, H, W]. `heights` is [N, K, animals, 1].
    at::Tensor render(const at::Tensor& heights) const
    {
        return (down * heights).transpose(2, 3).matmul(across);
    }

    at::Tensor across;
    at::Tensor down;
};

} // namespace headroom
