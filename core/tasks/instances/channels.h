#pragma once

#include <cstdint>

namespace headroom {

/// The channels of the network's output. The logits of the classes follow, if there are several.
enum FlowChannel : std::uint8_t { ForegroundChannel, FlowXChannel, FlowYChannel, FirstClassChannel };

constexpr int flowChannelsFor(int classes)
{
    return FirstClassChannel + (classes > 1 ? classes : 0);
}

/// The planes of the targets, which are float [N, planes, H, W].
enum TargetPlane : std::uint8_t {
    WeightPlane, ///< 0 for a pixel to leave out.
    FlowXPlane,
    FlowYPlane,
    ClassPlane, ///< 0 for the background, and otherwise the class index plus 1.
    TargetPlanes,
};

} // namespace headroom
