#include "core/training/callbacks/validation_callback.h"

#include "core/formats/open_dataset.h"
#include "core/inference/validator.h"
#include "core/training/learner.h"

namespace headroom {

bool ValidationCallback::awaitsResultOf(std::int64_t step) const
{
    return isDueAfter(step) || step >= m_context.recipe().totalSteps();
}

bool ValidationCallback::isDueAfter(std::int64_t step) const
{
    const Recipe& recipe = m_context.recipe();
    return step > 0 && !recipe.isLastFit(step) &&
           (step >= recipe.lastValidatedStep() || step % *recipe.settings.validateEvery == 0);
}

void ValidationCallback::onStepBoundary()
{
    if (!isDueAfter(m_loop.queuedSteps()) || m_context.progress.isValidated())
        return;
    m_loop.notify(&Callback::onValidationStart);
    m_context.enter(Phase::Validating);
    m_context.reporter.mark(Mark::Kind::Validation);
    const double start = m_context.reporter.seconds();
    Validation validation = m_context.governor.retryOnOom(Phase::Validating, m_context.pause,
                                                          std::bind_front(&ValidationCallback::score, this));
    validation.step = m_context.progress.step;
    const bool isBest = m_context.progress.record(validation);
    m_loop.notify(&Callback::onValidationEnd,
                  FinishedValidation{validation, isBest, m_context.reporter.seconds() - start});
}

Validation ValidationCallback::score(const std::stop_token& stop)
{
    const Plan& plan = m_context.governor.plan();
    const auto predict = [&](std::span<const InferenceInput> inputs) {
        return m_context.learner->model().predict(inputs, plan.inferenceBatch, stop);
    };
    return Validator{.recipe = m_context.recipe(),
                     .dataset = m_context.dataset,
                     .cache = m_context.dataLoader.cache(),
                     .unreadable = m_context.dataLoader.unreadable(),
                     .predict = predict,
                     .imagesAtOnce = plan.imagesAtOnce(m_context.recipe().framing.tile),
                     .workers = plan.workers}
        .score(samplesToScore(m_context.dataset), {stop});
}

} // namespace headroom
