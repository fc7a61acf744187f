#pragma once

#include "core/tracking/fragment.h"

#include <span>

namespace headroom {

/// The number of animals, if tracks that were joined without it show that it is constant, and that it is less
/// than theirs. `tracks` has one for each fragment, and both are in the order of their appearance.
///
/// A pose that is made of two animals fits neither, and starts a track of its own. Such a stand-in begins in
/// a gap of its animal's track, and is never seen together with that. A part that follows another on a belt
/// is none, since the other does not come back.
std::optional<int> populationBehind(std::span<const Fragment> fragments, std::span<const int> tracks);

} // namespace headroom
