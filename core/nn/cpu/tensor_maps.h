#pragma once

#include "core/nn/cpu/maps.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

namespace headroom::nn::cpu {

/// Null for a tensor that is undefined, or part of a dry run.
inline float* floatsOf(const at::Tensor& tensor)
{
    return tensor.defined() && !tensor.is_meta() ? tensor.data_ptr<float>() : nullptr;
}

inline at::Tensor channelsLast(const at::Tensor& maps)
{
    return maps.contiguous(at::MemoryFormat::ChannelsLast);
}

inline at::Tensor emptyMaps(at::IntArrayRef sizes, const at::Tensor& like)
{
    return at::empty(sizes, like.options(), at::MemoryFormat::ChannelsLast);
}

/// `maps` is float [N, C, H, W], in channels-last layout.
inline Maps mapsOf(const at::Tensor& maps)
{
    TORCH_INTERNAL_ASSERT(maps.is_contiguous(at::MemoryFormat::ChannelsLast));
    return {floatsOf(maps), maps.size(0), maps.size(2), maps.size(3), maps.size(1)};
}

} // namespace headroom::nn::cpu
