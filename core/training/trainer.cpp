#include "core/training/trainer.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/catalogue.h"
#include "core/training/callbacks/checkpoint_callback.h"
#include "core/training/callbacks/divergence_guard.h"
#include "core/training/callbacks/preview_callback.h"
#include "core/training/callbacks/progress_logger.h"
#include "core/training/callbacks/request_callback.h"
#include "core/training/callbacks/validation_callback.h"
#include "core/training/learner.h"

namespace headroom {
namespace {

/// Loads the model, runs the loop with its callbacks, and turns the way in which that ends into an Outcome.
class Trainer {
public:
    Trainer(TrainingSession session, const RunOptions& options, const RunControl& control,
            const EventSink& sink)
        : m_context(std::move(session), options, control, sink), m_loop(m_context)
    {
        // The order matters: a score is logged and checked before it is saved, and a request comes before the
        // decision to save.
        m_logger = &m_loop.add<ProgressLogger>();
        m_loop.add<DivergenceGuard>();
        m_loop.add<ValidationCallback>();
        m_loop.add<RequestCallback>();
        m_checkpoints = &m_loop.add<CheckpointCallback>();
        if (options.showsPreviews)
            m_loop.add<PreviewCallback>();
    }

    Outcome run()
    {
        const Plan plan = m_context.governor.plan();
        Outcome outcome;
        try {
            outcome = trainAndSave();
        } catch (const DiskFull& full) {
            saveIfPossible();
            m_context.progress = m_context.checkpointer.progress();
            outcome = {.status = Outcome::Status::Paused,
                       .reason = fill(Tr::tr("%1. The disk is full, so the run is paused, and step %2 is "
                                             "saved. Free some space, then resume it."),
                                      messageOf(full), m_context.progress.step)};
        } catch (const std::exception& error) {
            saveIfPossible();
            outcome = {.status = Outcome::Status::Failed, .error = messageOf(error)};
        }
        const QString trouble = outcome.error + outcome.reason;
        log(trouble.isEmpty() ? fill(Tr::tr("Ended after step %1."), m_context.progress.step) : trouble);
        addFigures(outcome, plan);
        return outcome;
    }

private:
    Outcome trainAndSave()
    {
        try {
            announce();
            loadModel();
            warmUp();
            m_loop.run();
        } catch (const Cancelled&) {
            log(Tr::tr("Pausing."));
        } catch (const RankLost& loss) {
            return pauseFor(messageOf(loss));
        } catch (const DataUnreadable& loss) {
            m_checkpoints->save();
            return {.status = Outcome::Status::Paused,
                    .reason = messageOf(loss) + ' ' +
                              fill(Tr::tr("The run is paused after step %1, and nothing is lost. Bring the "
                                          "files back, or remove the damaged ones, and resume it."),
                                   m_context.progress.step)};
        } catch (const OutOfMemoryError& shortage) {
            m_checkpoints->save();
            return adviseOn(shortage);
        }
        // torchrun asks the other ranks to pause when one dies, often before they have noticed that
        // themselves.
        if (const QString losses = dismissRanks(); !losses.isEmpty() && !m_context.isFinished())
            return pauseFor(losses);
        m_checkpoints->save();
        m_context.checkpointer.prune();
        if (const QString reason = m_context.run.earlyStoppingMessage(m_context.progress); !reason.isEmpty())
            m_context.reporter.report(Notice::info(reason));
        return {.status = m_context.isFinished() ? Outcome::Status::Finished : Outcome::Status::Paused};
    }

    QString dismissRanks()
    {
        QString losses = m_context.collective.leave();
        m_context.relayNotices();
        return losses;
    }

    /// The weights are whole, since a step changes them only after all ranks have done their part.
    Outcome pauseFor(const QString& losses)
    {
        dismissRanks();
        m_checkpoints->save();
        return {.status = Outcome::Status::Paused,
                .reason =
                    losses + ' ' +
                    fill(Tr::tr("The run is paused after step %1, and nothing is lost. It can be resumed "
                                "with any number of ranks."),
                         m_context.progress.step)};
    }

    void announce()
    {
        const DeviceProfile& device = m_context.governor.deviceProfile();
        log(fill(Tr::tr("Training on %1 from step %2, with %3."), describeDevices(device.name, device.ranks),
                 m_context.progress.step,
                 m_context.governor.plan().describeMicroBatching(*m_context.settings().batch)));
        for (const Notice& notice : noticesAbout(m_context.recipe(), device))
            m_context.reporter.warnOnce(notice);
        if (m_context.dataset.indicesIn(m_context.dataset.validationSplit()).empty())
            m_context.reporter.warnOnce(
                {Notice::Kind::TrainedOn, Tr::tr("There are too few images to hold any back, so the scores "
                                                 "are on the training images.")});
    }

    void loadModel()
    {
        const Recipe& recipe = m_context.recipe();
        m_context.enter(Phase::Loading);
        m_context.learner =
            m_context.governor.retryOnOom(Phase::Loading, m_context.pause, [&](const std::stop_token&) {
                return std::make_unique<Learner>(recipe, m_context.governor.deviceProfile());
            });
        if (const std::optional<Checkpoint>& checkpoint = m_context.checkpointer.latest())
            m_context.learner->load(*checkpoint);
        else if (const std::optional<Notice> origin = m_context.learner->initialize(m_context.dataset))
            m_context.reporter.report(*origin);
        m_context.collective.shareState(*m_context.learner);
    }

    void warmUp()
    {
        TrainingGovernor& governor = m_context.governor;
        governor.retryOnOom(Phase::Loading, m_context.pause, [&](const std::stop_token& stop) {
            m_context.dataLoader.warmUp({stop, [&](std::int64_t done, std::int64_t total) {
                                             m_context.reporter.report(DataScanned{done, total});
                                         }});
        });
        const bool hasStepsLeft = m_context.progress.step < m_context.recipe().totalSteps();
        if (governor.deviceProfile().accelerator->backend().isAsynchronous && hasStepsLeft) {
            m_loop.rehearseStep();
            governor.correctByMeasurement();
        }
    }

    Outcome adviseOn(const OutOfMemoryError& shortage)
    {
        m_context.learner.reset(); // Planning the advice needs memory of its own.
        const TrainingGovernor& governor = m_context.governor;
        QString error = messageOf(shortage);
        if (m_context.checkpointer.latest())
            error += ' ' + fill(Tr::tr("The run is paused, and step %1 is saved."),
                                m_context.checkpointer.progress().step);
        return {.status = Outcome::Status::OutOfMemory,
                .error = error,
                .advice = markNewRuns(advise(m_context.settings(), m_context.dataset,
                                             governor.deviceProfile(), governor.plan()))};
    }

    /// A failure to save is only logged, since the run is ending on another failure, which is the one to
    /// report.
    void saveIfPossible()
    {
        try {
            m_checkpoints->save();
        } catch (const std::exception& error) {
            log(messageOf(error));
        }
    }

    /// `plan` is the one that the session began with.
    void addFigures(Outcome& outcome, const Plan& plan)
    {
        TrainingGovernor& governor = m_context.governor;
        governor.recordMemory();
        outcome.folder = m_context.run.folder;
        outcome.progress = m_context.progress;
        outcome.peakBytes = governor.watch().peakBytes();
        outcome.predictedPeakBytes = plan.host.peak();
        if (governor.deviceProfile().gpu()) {
            outcome.gpuPeakBytes = governor.watch().devicePeakBytes();
            outcome.predictedGpuPeakBytes = plan.context + plan.tensors;
        }
        m_loop.activity().reportTo(outcome);
        outcome.recoveries = governor.recoveries();
        outcome.samplesPerSecond = m_logger->meanSamplesPerSecond();
        outcome.weightsDigest = m_context.checkpointer.latest().value_or(Checkpoint()).weightsDigest;
    }

    void log(const QString& message) { m_context.reporter.journal().log(message); }

    TrainingContext m_context;
    TrainingLoop m_loop;
    const ProgressLogger* m_logger = nullptr;
    CheckpointCallback* m_checkpoints = nullptr;
};

} // namespace

Outcome train(TrainingSession session, const RunOptions& options, const RunControl& control,
              const EventSink& sink)
{
    const QString outcomeFile = session.run.folder + run_file::outcome;
    QFile::remove(outcomeFile);
    takeRequests(session.run.folder); // Requests that are waiting were meant for an earlier session.
    if (options.isRemembered)
        rememberRun(session.run.folder);
    const Outcome outcome = Trainer(std::move(session), options, control, sink).run();
    // The file is only for those who look later. A full disk may refuse it, and nothing depends on it.
    QFile file(outcomeFile);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen)
        file.write(jsonLine(outcome.toJson()));
    return outcome;
}

} // namespace headroom
