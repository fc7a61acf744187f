#pragma once

#include "core/base/notice.h"
#include "core/datasets/dataset.h"
#include "core/jobs/queue.h"

#include <stop_token>

// The checks that a run passes before it is queued, so that it is not refused hours later.

namespace headroom {

/// Whether this process still holds its memory when the run trains, as a window does.
enum class Caller : std::uint8_t { Ends, Stays };

/// Plans a new run for this machine as it will be when the runs that are training have ended. `auto` and
/// `time` stay unresolved until the run starts. Throws InputError, OutOfMemoryError and Cancelled.
Job admitNewRun(const Settings& settings, const Dataset& dataset, const QString& folder, Caller caller,
                const Warn& warn, const std::stop_token& stop);

/// For a run that is to be resumed. Throws InputError.
Job admitExistingRun(const QString& folder, const Warn& warn);

} // namespace headroom
