#pragma once

#include "core/sweeps/sweep.h"

namespace headroom {

/// Deletes the checkpoints of the repeats, and then of the weakest trials, until the sweep is within its disk
/// limit. Their logs and settings stay, so they can be trained again. It spares the best trial, and any that
/// the user has pinned or trained on. Throws Error.
void keepWithinDiskLimit(const Sweep& sweep);

} // namespace headroom
