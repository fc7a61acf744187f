#pragma once

#include "core/sweeps/sweep_setup.h"
#include "core/training/events.h"

namespace headroom {

struct SweepObserver {
    /// The events of reading the data, and of each trial in turn. A warning comes only once.
    EventSink onEvent = [](const TrainingEvent&) {};
    /// A trial has reached a rung, or has been left out.
    std::function<void(const Sweep&, const SweepTrial&)> onResult = [](const Sweep&, const SweepTrial&) {};
};

/// Creates the sweep unless its folder has it, and trains on the calling thread until the sweep is finished
/// or paused. `stop` pauses it, and so does a Request in its folder. Throws InputError, OutOfMemoryError,
/// Error and Cancelled, and loses nothing by that.
Sweep runSweep(const SweepRequest& request, const std::stop_token& stop, const SweepObserver& observer = {});

} // namespace headroom
