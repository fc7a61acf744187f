#pragma once

#include "core/training/activity_meter.h"
#include "core/training/callbacks/callback.h"
#include "core/training/grad_scaler.h"
#include "core/training/training_context.h"

namespace headroom {

namespace nn {
class StepResult;
} // namespace nn

/// Takes optimizer steps until a run ends, and leaves all else to its callbacks.
///
/// On a GPU it runs one step ahead: a step's result is read only once the next step is queued, so the device
/// never idles. The outcome is the same as without that, bit for bit.
class TrainingLoop {
public:
    explicit TrainingLoop(TrainingContext& context);
    ~TrainingLoop();
    Q_DISABLE_COPY_MOVE(TrainingLoop)

    /// Constructs a callback from this loop, which owns it.
    template <typename ConcreteCallback>
    ConcreteCallback& add()
    {
        auto callback = std::make_unique<ConcreteCallback>(*this);
        ConcreteCallback& added = *callback;
        m_callbacks.push_back(std::move(callback));
        return added;
    }

    /// Computes the next step's gradients without applying them, so that the governor can measure a step.
    void rehearseStep();
    /// Returns when the run is finished or has reached `stopAt`. Throws Cancelled for a pause.
    void run();

    TrainingContext& context() const { return m_context; }
    const ActivityMeter& activity() const { return m_activity; }
    /// The number of the last step that has been queued. The progress may be one behind.
    std::int64_t queuedSteps() const { return m_context.progress.step + (m_pending ? 1 : 0); }
    /// Waits for the step that is under way, if any, so that the progress describes the weights.
    void synchronize();

    template <typename... Arguments>
    void notify(void (Callback::*hook)(const Arguments&...), const Arguments&... arguments)
    {
        for (const std::unique_ptr<Callback>& callback : m_callbacks)
            std::invoke(hook, *callback, arguments...);
    }

private:
    bool isStoppedAfter(std::int64_t step) const;
    bool mayRunAheadOf(std::int64_t step) const;
    Callback::Flow startStep();
    void queueStep();
    nn::StepResult computeGradients(std::int64_t step);
    void fallBackToFp32();
    void finishStep(const nn::StepResult& result);

    TrainingContext& m_context;
    std::vector<std::unique_ptr<Callback>> m_callbacks;
    GradScaler m_scaler;
    ActivityMeter m_activity;
    std::unique_ptr<nn::StepResult> m_pending; ///< The step after the progress, if its update is queued.
    double m_stepStart = 0;
    double m_secondsWaitingForData = 0;
};

} // namespace headroom
