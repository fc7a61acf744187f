#pragma once

#include "core/jobs/queue.h"
#include "core/planning/device_profile.h"

// What trains on this machine, and what that leaves for the queue.

namespace headroom {

struct Run;

/// A run on the CPU takes all cores unless `threads` is set, so that it computes the same bits as it would
/// alone. A run on a GPU needs one core to feed it.
int coresOf(const Settings& settings, bool needsGpu);

/// What a run that exists takes, and how long it has to go at its pace so far.
Demand demandOf(const Run& run);

/// A run with several ranks has chosen its own devices. It claims every core, so that it trains alone.
Claim claimOfRanks(const Claim& ofOne, int ranks);

/// This machine as it will be once the runs that are training have ended. Throws as localDevice() does.
DeviceProfile idleDevice(const Auto<DeviceName>& device);
Capacity localCapacity();

/// The user's runs that are training, in the queue or not.
std::vector<Claim> claimsInTraining(const std::vector<QueueEntry>& entries);

/// The seconds from now at which each entry ends if the queue runs. They are `unknownSeconds` for one that is
/// paused or has failed.
std::vector<double> endTimesOf(const std::vector<QueueEntry>& entries);
/// Gives one of those as "in 2 h 5 min, at 03:10". It is empty for `unknownSeconds`.
QString describeEnd(double seconds);

} // namespace headroom
