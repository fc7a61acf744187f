#pragma once

#include "core/runs/interruption.h"
#include "core/training/checkpointer.h"
#include "core/training/data_loader.h"
#include "core/training/trainer.h"
#include "core/training/training_governor.h"

namespace headroom {

/// The state of a session, which the training loop and its callbacks share.
struct TrainingContext {
    /// Reports the start of the session to `sink`.
    TrainingContext(TrainingSession session, const RunOptions& runOptions, const RunControl& control,
                    const EventSink& sink);
    ~TrainingContext();
    Q_DISABLE_COPY_MOVE(TrainingContext)

    const Recipe& recipe() const { return run.recipe; }
    const Settings& settings() const { return run.recipe.settings; }
    bool isFinished() const { return run.isFinishedAt(progress); }

    /// Reports `next` unless the run is in that phase already.
    void enter(Phase next);
    /// Reports what the other ranks have told since the last call.
    void relayNotices();

    Run run;
    const Dataset& dataset;
    Collective& collective;
    const RunOptions& options;
    std::stop_token pause;
    Progress progress;
    std::optional<Phase> phase;
    int nonFiniteSteps = 0; ///< The number of such steps in a row, up to the latest.

    RunningMark runningMark;
    Reporter reporter;
    Checkpointer checkpointer;
    DataLoader dataLoader;
    TrainingGovernor governor;
    /// Null until the model is loaded. It is destroyed before the governor, which then frees its pages.
    std::unique_ptr<Learner> learner;
};

} // namespace headroom
