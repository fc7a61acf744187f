#pragma once

#include "core/tracking/motion_model.h"

#include <stop_token>

namespace headroom {

/// Joins fragments into tracks, so that the links of the whole video are likeliest together. Returns the
/// track of each fragment, numbered from 0 as they appear.
///
/// With a number of `animals`, there are no more tracks than that. Fragments that find no place in them get
/// `noTrack`. The same holds where the video itself shows their number. Throws Cancelled.
std::vector<int> joinFragments(std::span<const Fragment> fragments, const MotionModel& model,
                               std::optional<int> animals, const std::stop_token& stop);

} // namespace headroom
