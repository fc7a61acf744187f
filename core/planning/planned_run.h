#pragma once

#include "core/planning/auto_settings.h"

namespace headroom {

/// What training with some settings would come to on a device.
struct PlannedRun {
    DeviceProfile deviceProfile;
    AutoSettings chosen;
    Recipe recipe;
    Plan plan; ///< It may not fit.
};

/// Resolves every `auto`, and plans for one of the ranks that `device` lists. It downloads nothing. Throws
/// InputError, Error and Cancelled.
PlannedRun planRun(const Settings& settings, const Dataset& dataset, const DeviceProfile& machine,
                   const std::stop_token& stop);

} // namespace headroom
