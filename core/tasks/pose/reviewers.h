#pragma once

#include "core/tasks/recipe.h"
#include "core/tasks/reviewer.h"

namespace headroom {

/// Ranks the frames of a one-animal model by their mean error.
std::unique_ptr<Reviewer> makePoseReviewer(const Recipe& recipe);
/// Ranks the frames of a model for several animals by their missed and false animals, and then by their OKS.
std::unique_ptr<Reviewer> makeAnimalReviewer(const Recipe& recipe);

} // namespace headroom
