#include "core/training/callbacks/progress_logger.h"

#include "core/base/text.h"

namespace headroom {

void ProgressLogger::onStepEnd(const FinishedStep& finished)
{
    const Settings& settings = m_context.settings();
    Reporter& reporter = m_context.reporter;
    m_context.relayNotices();
    m_timer.addStep(finished.seconds, finished.secondsWaitingForData);
    const std::int64_t stepsLeft = m_context.recipe().totalSteps() - finished.record.step;
    const std::int64_t validatedStepsLeft = m_context.recipe().lastValidatedStep() - finished.record.step;
    const std::int64_t validationsLeft =
        validatedStepsLeft < 0 ? 0 : validatedStepsLeft / *settings.validateEvery + 1;
    if (validatedStepsLeft == -1)
        reporter.report(Notice::info(Tr::tr(
            "The last fit begins. It learns from the validation images too, so there are no more scores.")));
    reporter.report(StepDone{finished.record, reporter.seconds(),
                             m_timer.recentStepsPerSecond() * *settings.batch,
                             m_timer.secondsFor(stepsLeft, validationsLeft)});
    if (m_timer.isStarved())
        reporter.warnOnce(
            {Notice::Kind::Slow, Tr::tr("The run is slow because it waits for images. More loader threads, a "
                                        "higher memory limit for the cache, or smaller files would help.")});
}

void ProgressLogger::onValidationEnd(const FinishedValidation& finished)
{
    m_timer.addValidation(finished.seconds);
    m_context.reporter.report(Validated{finished.validation, m_context.reporter.seconds(), finished.isBest,
                                        m_context.progress.validationsWithoutImprovement});
}

} // namespace headroom
