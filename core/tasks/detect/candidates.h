#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// As Task::candidates().
std::vector<Candidate> detectorCandidates(const Dataset& dataset);

} // namespace headroom
