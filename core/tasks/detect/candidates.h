#pragma once

#include "core/tasks/task.h"

namespace headroom {

/// As Task::candidates().
std::vector<Candidate> detectorCandidates(const Dataset& dataset);
/// Mosaics, unless they would cut most objects to pieces.
std::optional<Suggestion> mosaicFor(const Dataset& dataset);
/// The same for objects that typically measure so many pixels of an image of the typical size.
std::optional<Suggestion> mosaicFor(const Dataset& dataset, double objectSize);

} // namespace headroom
