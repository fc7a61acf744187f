#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// The resolution, the tile and the crop that suit the sizes of the objects.
Suggestion framingOfObjects(const Dataset& dataset);

std::vector<Candidate> flowCandidates(const Dataset& dataset);

/// Crops already bring many images into a step, and whole photographs do not.
std::optional<Suggestion> mosaicOfPhotographs(const Dataset& dataset);

} // namespace headroom
