#pragma once

#include "core/nn/cpu/maps.h"

#include <vector>

namespace headroom::nn::cpu {

/// Which source pixels and which of the kernel's taps make each target pixel, along one axis.
struct StencilAxis {
    std::int64_t count = 0; ///< Of target pixels.
    std::int64_t firstTarget = 0;
    std::int64_t targetStep = 1;
    std::int64_t firstSource = 0; ///< It is negative where there is padding.
    std::int64_t sourceStep = 1;
    std::int64_t taps = 0; ///< They lie on consecutive source pixels.
    std::int64_t firstTap = 0;
    std::int64_t tapStep = 1;

    std::int64_t target(std::int64_t index) const { return firstTarget + index * targetStep; }
    /// The first of the pixels that the `index`th target reads.
    std::int64_t source(std::int64_t index) const { return firstSource + index * sourceStep; }
    std::int64_t tap(std::int64_t index) const { return firstTap + index * tapStep; }
};

/// A pass in which each target pixel is a weighted sum of a rectangle of source pixels.
struct Stencil {
    StencilAxis y;
    StencilAxis x;
    std::int64_t kernelSide = 1;

    std::int64_t taps() const { return y.taps * x.taps; }
    /// The place in the kernel of the stencil's `index`th tap. Both count row by row.
    std::int64_t kernelTap(std::int64_t index) const
    {
        return y.tap(index / x.taps) * kernelSide + x.tap(index % x.taps);
    }
};

/// The geometry of a square convolution or pooling window.
struct Window {
    std::int64_t side = 1;
    std::int64_t stride = 1;
    std::int64_t padding = 0;

    Stencil stencil(const Maps& target) const
    {
        const auto along = [this](std::int64_t length) {
            return StencilAxis{.count = length, .firstSource = -padding, .sourceStep = stride, .taps = side};
        };
        return {along(target.height), along(target.width), side};
    }

    /// A transposed convolution, which is also the backward pass of a plain one, has a stencil for each
    /// remainder of the target's position by the stride. So no two threads ever add to one pixel.
    std::vector<Stencil> transposedStencils(const Maps& target) const
    {
        const auto along = [this](std::int64_t length, std::int64_t phase) {
            const std::int64_t lowestTap = (phase + padding) % stride;
            const std::int64_t taps = divideUp(side - lowestTap, stride);
            const std::int64_t highestTap = lowestTap + (taps - 1) * stride;
            return StencilAxis{.count = divideUp(length - phase, stride),
                               .firstTarget = phase,
                               .targetStep = stride,
                               .firstSource = (phase + padding - highestTap) / stride,
                               .taps = taps,
                               .firstTap = highestTap,
                               .tapStep = -stride};
        };
        std::vector<Stencil> stencils;
        for (std::int64_t y = 0; y < std::min(stride, target.height); ++y) {
            for (std::int64_t x = 0; x < std::min(stride, target.width); ++x)
                stencils.push_back({along(target.height, y), along(target.width, x), side});
        }
        return stencils;
    }
};

/// A convolution's weights, seen from the direction in which it is computed.
struct Weights {
    const float* values = nullptr;
    std::int64_t targetStride = 0; ///< From one of the target's channels to the next.
    std::int64_t sourceStride = 0;
    std::int64_t tapStride = 0;
};

/// All that one pass of a convolution works on. For the gradient of the weights, `target` holds the gradient
/// of the output, and is only read.
struct Pass {
    Maps source;
    Maps target;
    Stencil stencil;
    Weights weights;
};

} // namespace headroom::nn::cpu
