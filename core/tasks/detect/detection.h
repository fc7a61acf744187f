#pragma once

#include "core/tasks/task_traits.h"

namespace headroom {

TaskTraits detectionTraits();

} // namespace headroom
