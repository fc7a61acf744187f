#pragma once

#include "core/runs/requests.h"
#include "core/training/training_loop.h"

namespace headroom {

/// Carries out the requests in a run's folder: a pause, or settings that change while it trains.
class RequestCallback final : public Callback {
public:
    explicit RequestCallback(TrainingLoop& loop) : m_loop(loop), m_context(loop.context()) {}

    /// Throws Cancelled for a pause.
    Flow onStepStart() override;

private:
    Request poll();
    void apply(const Settings& wanted);

    TrainingLoop& m_loop;
    TrainingContext& m_context;
    double m_nextPoll = 0; ///< Seconds of training.
};

} // namespace headroom
