#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// As Task::candidates().
std::vector<Candidate> poseCandidates(const Dataset& dataset);
/// The resolution, the tiles and the crop for a model that finds several animals.
Suggestion framingOfAnimals(const Dataset& dataset);
/// As Task::augmentationFor().
std::vector<Suggestion> poseAugmentation(const Dataset& dataset);

} // namespace headroom
