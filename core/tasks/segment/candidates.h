#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// As Task::candidates().
std::vector<Candidate> segmenterCandidates(const Dataset& dataset);

} // namespace headroom
