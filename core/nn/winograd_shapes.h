#pragma once

#include <cstdint>

// The shapes for which Winograd convolution is used. The time plan knows them too, without LibTorch.

namespace headroom::nn::winograd {

constexpr std::int64_t channelsAtOnce = 16;

/// `tiles` is the number of tiles of 4x4 pixels in one norm group.
constexpr bool suitsShape(std::int64_t inputChannels, std::int64_t outputChannels, std::int64_t tiles)
{
    constexpr std::int64_t minTiles = 32; // With fewer, transforming the kernels dominates the time.
    return inputChannels % channelsAtOnce == 0 && outputChannels % channelsAtOnce == 0 && tiles >= minTiles;
}

} // namespace headroom::nn::winograd
