#pragma once

#include "core/runs/label_snapshot.h"
#include "core/runs/run_folder.h"
#include "core/training/clock.h"
#include "core/training/collective.h"
#include "core/training/events.h"

namespace headroom {

struct RunOptions {
    std::optional<std::int64_t> stopAt; ///< Pauses after this step.
    bool force = false;                 ///< Starts although the plan does not fit.
    bool showsPreviews = false;
    /// Whether a step is queued before the loss of the one before is read. By default, only on a GPU.
    std::optional<bool> runsAhead;
    const Sensors* sensors = &Sensors::local();
    const Clock* clock = &Clock::steady();
    RankPlace place; ///< It is the main rank's, if a launcher has started several.
    /// The run's data if the caller has read it already, as a sweep has for all of its trials.
    const OpenedData* data = nullptr;
    bool isRemembered = true; ///< Whether the run joins the user's list of runs.
};

/// A run that is ready to go on: its folder exists and is locked, and its plan is made.
struct TrainingSession {
    Run run;
    const Dataset& dataset;
    Collective& collective; ///< Its other ranks have the run, and their plans.
    DeviceProfile deviceProfile;
    Plan plan;
    std::optional<Checkpoint> checkpoint; ///< Empty to begin at the first step.
    Settings earlier;                     ///< The settings before this session.
    Notices notices;                      ///< What preparing the session has to tell the user.
};

/// Trains on the calling thread until the run ends, is paused, or cannot go on. Failures are in the outcome.
Outcome train(TrainingSession session, const RunOptions& options, const RunControl& control,
              const EventSink& sink);

} // namespace headroom
