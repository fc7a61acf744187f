#pragma once

#include "core/tasks/architectures.h"

// Both put out, for each level of anchors, a map of logits and a map of four deltas for each shape.

namespace headroom {

/// The side of the features that a region head gets.
constexpr int pooledSide = 7;

/// The names of a detector's backbone begin with this, as in torchvision.
constexpr const char* backbonePrefix = "backbone.body.";

/// Its logits tell objects from background, and its further outputs are the maps that regions are pooled
/// from. Its region head puts out [regions, 1 + classes] logits and four deltas for each of those.
/// On ResNet-50 with 256 filters it is torchvision's `fasterrcnn_resnet50_fpn`, tensor for tensor.
Architecture fasterRcnnArchitecture();

/// It has 1 + classes logits for each shape, the background first. Its heads are depthwise separable, and
/// stand on a light feature pyramid, without which the finer maps would see too little.
Architecture ssdArchitecture();

} // namespace headroom
