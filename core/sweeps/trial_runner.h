#pragma once

#include "core/sweeps/sweep.h"
#include "core/training/trainer.h"

namespace headroom {

/// Trains the trials of a sweep in this process, all on the same data, which is read once.
struct TrialRunner {
    const Sweep& sweep;
    const OpenedData& data;
    const RunControl& control;
    const EventSink& sink;

    /// Plans a trial that has not begun, and leaves it out if it is invalid, does not fit or takes too long.
    /// Throws Error and Cancelled.
    void screen(SweepTrial& trial) const;
    /// Trains a trial to its next rung, or a repeat to its end, and records the result in it. Throws
    /// Cancelled for a pause, and Error for what is not the trial's own fault, such as a full disk.
    void advance(SweepTrial& trial) const;

private:
    Outcome trainTo(std::int64_t step, const SweepTrial& trial) const;
    double predictionSecondsOf(const SweepTrial& trial) const;
    /// The sweep's settings for the machine, which may have changed since a trial began.
    QStringList machineAssignments(const SweepTrial& trial) const;
};

} // namespace headroom
