#pragma once

#include "core/training/collective.h"
#include "core/training/data_loader.h"
#include "core/training/learner.h"
#include "core/training/training_governor.h"

namespace headroom {

/// The first half of a step: loading this rank's share of the batch, computing its gradients within the
/// memory limit, and adding them up with those of the other ranks. No weight changes.
struct GradientStep {
    Learner& learner;
    DataLoader& dataLoader;
    TrainingGovernor& governor;
    Collective& collective;
    const Clock& clock = Clock::steady();
    double secondsWaitingForData = 0; ///< compute() adds to it.

    /// Throws what the loader, the governor and the collective throw.
    nn::StepResult compute(std::int64_t step, double lossScale, const std::stop_token& cancel);

private:
    nn::Batch load(std::int64_t step, const std::stop_token& stop);
};

} // namespace headroom
