#include "core/training/training_loop.h"

#include "core/base/text.h"
#include "core/training/gradient_step.h"

namespace headroom {

TrainingLoop::TrainingLoop(TrainingContext& context)
    : m_context(context), m_scaler(context.progress.lossScale),
      m_activity(*context.governor.deviceProfile().accelerator)
{
}

TrainingLoop::~TrainingLoop() = default;

void TrainingLoop::run()
{
    for (;;) {
        notify(&Callback::onStepBoundary);
        if (m_context.isFinished() || isStoppedAfter(queuedSteps()))
            return;
        const Callback::Flow flow = startStep();
        if (flow == Callback::Flow::Restart)
            continue;
        queueStep();
        notify(&Callback::onStepQueued);
    }
}

void TrainingLoop::rehearseStep()
{
    computeGradients(m_context.progress.step + 1);
}

bool TrainingLoop::isStoppedAfter(std::int64_t step) const
{
    return step >= m_context.options.stopAt.value_or(step + 1);
}

bool TrainingLoop::mayRunAheadOf(std::int64_t step) const
{
    const bool isAsynchronous = m_context.governor.deviceProfile().accelerator->backend().isAsynchronous;
    return m_context.options.runsAhead.value_or(isAsynchronous) && !isStoppedAfter(step) &&
           !GradScaler::growsAfter(step) &&
           std::ranges::none_of(m_callbacks, [&](const auto& each) { return each->awaitsResultOf(step); });
}

Callback::Flow TrainingLoop::startStep()
{
    Callback::Flow flow = Callback::Flow::Proceed;
    for (auto next = m_callbacks.begin(); next != m_callbacks.end() && flow == Callback::Flow::Proceed;
         ++next)
        flow = (*next)->onStepStart();
    return flow;
}

void TrainingLoop::queueStep()
{
    m_context.enter(Phase::Training);
    if (!m_pending)
        m_stepStart = m_context.reporter.seconds();
    const std::int64_t step = queuedSteps() + 1;
    m_activity.beginStep();
    nn::StepResult result = computeGradients(step);
    synchronize();
    if (m_context.progress.step + 1 < step) // The step before has overflowed, and must be redone first.
        return;
    const order::Update update{m_context.recipe().learningRateAt(step), m_context.progress.updates + 1};
    m_context.collective.orderUpdate(update);
    m_context.learner->update(result, update.learningRate, update.count);
    m_pending = std::make_unique<nn::StepResult>(std::move(result));
    m_activity.endStep();
    if (!mayRunAheadOf(step))
        synchronize();
}

nn::StepResult TrainingLoop::computeGradients(std::int64_t step)
{
    m_context.collective.orderGradients(step, m_scaler.scale(), m_context.settings());
    GradientStep gradients{*m_context.learner, m_context.dataLoader, m_context.governor, m_context.collective,
                           *m_context.options.clock};
    nn::StepResult result = gradients.compute(step, m_scaler.scale(), m_context.pause);
    m_secondsWaitingForData += gradients.secondsWaitingForData;
    return result;
}

void TrainingLoop::synchronize()
{
    const std::unique_ptr<nn::StepResult> result = std::move(m_pending);
    if (!result)
        return;
    // A step that overflowed has changed nothing. It is redone if it can do better, and counted otherwise.
    const bool hasOverflowed = !result->isFinite();
    const bool mayUseFp32 =
        m_context.recipe().mayRaisePrecision && *m_context.settings().precision != nn::Precision::Fp32;
    if (hasOverflowed && m_scaler.canBackOff(result->loss()))
        m_scaler.backOff();
    else if (hasOverflowed && mayUseFp32)
        fallBackToFp32();
    else
        finishStep(*result);
}

void TrainingLoop::fallBackToFp32()
{
    m_context.run.recipe.settings.precision = nn::Precision::Fp32;
    m_scaler.disable();
    m_context.dataLoader.forgetFeatures();
    m_context.learner->model().network().setPrecision(nn::Precision::Fp32);
    m_context.governor.planAgain();
    m_context.run.save();
    m_context.reporter.warnOnce(
        {Notice::Kind::Device,
         Tr::tr("Half precision gave values that are not finite, so the run goes on in fp32.")});
}

void TrainingLoop::finishStep(const nn::StepResult& result)
{
    Progress& progress = m_context.progress;
    const std::int64_t step = ++progress.step;
    progress.updates += result.isFinite() ? 1 : 0;
    progress.loss = result.loss();
    m_context.nonFiniteSteps = result.isFinite() ? 0 : m_context.nonFiniteSteps + 1;
    m_scaler.update(step, *m_context.settings().precision);

    const double now = m_context.reporter.seconds();
    notify(&Callback::onStepEnd,
           FinishedStep{.record = {step, result.loss(), m_context.recipe().learningRateAt(step)},
                        .isFinite = result.isFinite(),
                        .seconds = now - std::exchange(m_stepStart, now),
                        .secondsWaitingForData = std::exchange(m_secondsWaitingForData, 0)});
}

} // namespace headroom
