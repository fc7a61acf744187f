#pragma once

#include "core/planning/device_profile.h"
#include "core/planning/speed.h"

// A machine's speed is kept in the user's cache for each device, precision and number of threads.

namespace headroom {

/// Runs the probes in this process, on a device that is open. Stores the measurement, and returns it as
/// `headroom speed` prints it. Throws Cancelled.
QJsonObject measureSpeed(const Settings& settings, const DeviceProfile& deviceProfile,
                         const std::stop_token& stop);

/// Empty if there is no recent measurement.
std::optional<Speed> cachedSpeed(const Settings& settings, const DeviceProfile& deviceProfile);

/// The cached speed, or else one that another process measures, which leaves this one's memory and its GPU
/// untouched. Throws Error and Cancelled.
Speed speedOf(const Settings& settings, const DeviceProfile& deviceProfile, const std::stop_token& stop);

} // namespace headroom
