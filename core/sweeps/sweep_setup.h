#pragma once

#include "core/base/progress_monitor.h"
#include "core/sweeps/sweep.h"

namespace headroom {

struct SweepRequest {
    QString folder;
    Settings settings;
    Variations variations; ///< With none, variationsFor() chooses.
    std::optional<double> seconds;
    std::optional<Bytes> diskLimit;
};

/// Checks a request, resolves what all trials share, and writes the sweep's folder. Nothing trains yet.
/// Throws InputError, Error and Cancelled.
Sweep createSweep(SweepRequest request, const Dataset& dataset, const Warn& report,
                  const std::stop_token& stop);

/// Takes the time, the disk limit and the machine's settings of a request for a sweep that exists. Throws
/// InputError if it differs in anything else.
void amend(Sweep& sweep, const SweepRequest& request);

} // namespace headroom
