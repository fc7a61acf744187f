#include "core/training/callbacks/checkpoint_callback.h"

#include "core/runs/caveats.h"

namespace headroom {
namespace {

constexpr double secondsBetweenSaves = 300;
/// Less work than this is cheaper to redo than to save before each validation.
constexpr double secondsWorthSaving = 30;

} // namespace

Callback::Flow CheckpointCallback::onStepStart()
{
    if (m_context.settings().checkpointEvery.isAuto())
        saveIfOlderThan(secondsBetweenSaves);
    else if (isDueAfter(m_loop.queuedSteps()))
        save();
    m_context.checkpointer.reserveSpace(*m_context.learner);
    return Flow::Proceed;
}

void CheckpointCallback::onValidationStart()
{
    saveIfOlderThan(secondsWorthSaving);
}

void CheckpointCallback::onValidationEnd(const FinishedValidation& finished)
{
    const bool latestLacksScore = m_context.checkpointer.progress().step == m_context.progress.step;
    if (finished.isBest || latestLacksScore)
        save();
}

bool CheckpointCallback::isDueAfter(std::int64_t step) const
{
    const Auto<int> every = m_context.settings().checkpointEvery;
    return !every.isAuto() && step % *every == 0;
}

void CheckpointCallback::saveIfOlderThan(double seconds)
{
    const double unsavedSeconds = m_context.reporter.seconds() - m_context.progress.seconds;
    if (unsavedSeconds > seconds)
        save();
}

void CheckpointCallback::save()
{
    m_loop.synchronize();
    Progress& progress = m_context.progress;
    const bool isWorthKeeping = m_context.learner && progress.step > 0 && m_context.nonFiniteSteps < 2;
    if (!isWorthKeeping || m_context.checkpointer.holds(progress))
        return;
    m_context.enter(Phase::Saving);
    m_context.reporter.mark(Mark::Kind::Save);
    m_context.governor.recordMemory(); // The reading ties this step to a time, for the charts.
    progress.seconds = m_context.reporter.seconds();
    progress.peakBytes = std::max(progress.peakBytes, m_context.governor.watch().ownPeakBytes());
    if (const std::optional<Notice> unreadable = m_context.dataLoader.unreadable().caveat()) {
        const bool isNew = addCaveat(m_context.run.caveats, *unreadable);
        if (isNew)
            m_context.run.save();
    }
    m_context.checkpointer.save(progress, *m_context.learner);
}

} // namespace headroom
