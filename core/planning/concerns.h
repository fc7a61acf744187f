#pragma once

#include "core/planning/advice.h"

namespace headroom {

/// What would keep a run from learning although it fits, each with the change that mends it.
/// `settings` are the user's, of which `recipe` was made. No peak is filled in.
std::vector<Advice> concernsAbout(const Settings& settings, const Recipe& recipe, const Dataset& dataset);

} // namespace headroom
