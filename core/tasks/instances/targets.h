#pragma once

#include "core/annotations/instance.h"
#include "core/tasks/instances/channels.h"

#include <array>

namespace headroom {

using TargetMaps = std::array<cv::Mat, TargetPlanes>; ///< Each is CV_32F, and of the example's size.

void paintTargets(std::vector<Instance> objects, TargetMaps& maps);

} // namespace headroom
