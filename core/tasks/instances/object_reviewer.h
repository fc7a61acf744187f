#pragma once

#include "core/tasks/reviewer.h"

namespace headroom {

/// Tells missed, false, merged and split objects apart. `minScore` is the threshold that a review starts
/// with.
std::unique_ptr<Reviewer> makeObjectReviewer(double minScore);

} // namespace headroom
