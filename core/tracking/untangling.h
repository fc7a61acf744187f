#pragma once

#include "core/tracking/motion_model.h"

namespace headroom {

/// Swaps the successors of two fragments wherever the fragments around both links speak for it. A successor
/// is the index of a fragment, or negative.
///
/// Each link has been chosen by its two fragments alone. In a contact, those are often a frame or two of half
/// an animal, or of parts of two, and tell less than the longer ones before and after.
void untangle(std::vector<int>& successors, std::span<const Fragment> fragments, const MotionModel& model);

} // namespace headroom
