#pragma once

#include "core/base/notice.h"
#include "core/tasks/task.h"

namespace headroom {

/// The warnings that qualify a score on this dataset: leaks between its splits, images and labels that are
/// left out, and several animals in a frame for a model that finds one. `settings` must name the task.
Notices caveatsOf(const Dataset& dataset, const Settings& settings);

/// Adds `caveat` unless it is there already, and returns whether it was new.
bool addCaveat(Notices& caveats, const Notice& caveat);

} // namespace headroom
