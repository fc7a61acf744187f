#pragma once

#include "core/tasks/recipe.h"

namespace headroom {

/// The objects of the training images in pixels at training size; of a common class, an evenly spread part.
Boxes objectsAtTrainingSize(const Dataset& dataset, const Framing& framing);

/// Chooses a value for each `auto` that concerns boxes.
void resolveBoxes(Recipe& recipe, const Dataset& dataset);

/// `after`, with the anchor scales that the user has chosen following the size of the images, if that is what
/// has changed since `before`.
Settings withAnchorsRescaled(const Settings& before, Settings after, const Dataset& dataset);

} // namespace headroom
