#pragma once

#include "core/base/numbers.h"
#include "core/nn/graph.h"

// Which of Headroom's own CPU kernels computes a layer. The plans know this too, without LibTorch.

namespace headroom::nn::cpu {

/// Whether this processor can run the kernels. On x86-64 they need AVX2.
inline bool isSupported()
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return true;
#endif
}

/// Whether norms, pooling and depthwise convolutions, which have no code for part of a vector, take so many.
constexpr bool fillsVectors(std::int64_t channels)
{
    return channels % 8 == 0;
}

/// Whether one of the kernels computes a node in fp32. LibTorch computes the others.
inline bool hasKernelFor(const Node& node)
{
    if (const auto* conv = std::get_if<op::Conv>(&node.op)) {
        const bool isDepthwise = conv->groups == node.channels && conv->groups == node.inputs[0].channels;
        return conv->groups == 1 || (isDepthwise && conv->stride <= 2 && fillsVectors(node.channels));
    }
    if (std::holds_alternative<op::BatchNorm>(node.op) || std::holds_alternative<op::MaxPool>(node.op))
        return !node.isFlat && fillsVectors(node.channels);
    return std::holds_alternative<op::UpConv>(node.op) || std::holds_alternative<op::Linear>(node.op);
}

/// Whether Winograd's algorithm is the faster way for a dense 3x3 convolution of stride 1. It transforms the
/// weights for each call, and rounds each map up to tiles of 4x4, so it loses on a few small maps.
constexpr bool suitsWinograd(std::int64_t inputChannels, std::int64_t outputChannels, std::int64_t samples,
                             std::int64_t height, std::int64_t width)
{
    const std::int64_t tiles = divideUp<std::int64_t>(height, 4) * divideUp<std::int64_t>(width, 4);
    return fillsVectors(inputChannels) && fillsVectors(outputChannels) &&
           samples * (height * width - 6 * tiles) > 16;
}

} // namespace headroom::nn::cpu
