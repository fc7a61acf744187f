#pragma once

#include "core/planning/auto_settings.h"
#include "core/training/collective.h"
#include "core/training/events.h"

namespace headroom {

/// All that is decided before a new model takes its first step. Its starting weights are on disk by then.
struct Preparation {
    AutoSettings chosen;
    DeviceProfile deviceProfile; ///< The device is open.
    Recipe recipe;
    Plan plan; ///< It may not fit.
    Notices notices;
};

/// `overridden` is as in NewRun. Throws InputError, Error and Cancelled.
Preparation prepare(Settings settings, const std::optional<Settings>& overridden, const Dataset& dataset,
                    const Sensors& sensors, const Collective& collective, const RunControl& control,
                    const EventSink& sink);

} // namespace headroom
