#pragma once

#include "core/tasks/task_traits.h"

namespace headroom {

TaskTraits poseTraits();

} // namespace headroom
