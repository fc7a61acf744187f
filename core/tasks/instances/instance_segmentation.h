#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// Instance segmentation: the pixels and the class of each object, also where objects touch.
std::unique_ptr<Task> makeInstanceSegmentation();

/// The head of a network that outputs [N, channels, H, W], with the channels of channels.h.
std::unique_ptr<Head> makeFlowHead(const Recipe& recipe);

} // namespace headroom
