#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// As Task::candidates().
std::vector<Candidate> classifierCandidates(const Dataset& dataset);
/// As Task::augmentationFor().
std::vector<Suggestion> classifierAugmentation(const Dataset& dataset);

} // namespace headroom
