// launch() for a run that exists.

#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/inference/threads.h"
#include "core/io/files.h"
#include "core/runs/amendment.h"
#include "core/runs/caveats.h"
#include "core/runs/interruption.h"
#include "core/runs/journal.h"
#include "core/runs/mirror.h"
#include "core/runs/split_manifest.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/launch.h"
#include "core/training/launch_steps.h"

namespace headroom {

namespace {

/// Turns a run on disk into a TrainingSession.
class Resumption {
public:
    Resumption(const ResumedRun& request, const RunOptions& options, const RunControl& control,
               const EventSink& sink)
        : m_request(request), m_options(options), m_control(control), m_sink(sink),
          m_run(Run::open(request.folder, warning())), m_lock(m_run.folder), m_saved(m_run), m_before(m_run)
    {
        if (const auto interruption = interruptionOf(m_run.folder, options.sensors->machine()))
            sink(Notice{Notice::Kind::Interrupted, interruption->report});
        m_configError = m_run.configMismatch();
        m_run.recipe.settings = amended(m_run.recipe.settings, request.overrides, Lifetime::Session);
        chooseCheckpoint();
    }

    Outcome run()
    {
        const bool isFinished = m_checkpoint && m_run.isFinishedAt(m_checkpoint->progress);
        const Auto<DeviceName> device = isFinished ? Auto<DeviceName>() : m_run.recipe.settings.device;
        // A launcher's ranks are joined even if nothing is left to do, since that is how they learn of it.
        Collective collective(m_options.place, device, *m_options.sensors, m_control.pause.get_token());
        if (isFinished)
            return tidyFinished(*m_checkpoint);

        const bool hasData = m_options.data && m_options.data->splitManifest == m_run.splitManifest;
        const Dataset reopened = hasData ? Dataset() : reopenData();
        const Dataset& dataset = hasData ? m_options.data->dataset : reopened;
        checkBackupFolder(m_run, dataset);
        if (!m_checkpoint)
            prepareStartingWeights(m_run.recipe, m_control, m_sink);
        const DeviceProfile deviceProfile = collective.openOwnDevice(device, *m_options.sensors);
        followPrecisionOf(deviceProfile);
        const Plan plan = choosePlan(dataset, deviceProfile);
        const Progress progress = m_checkpoint ? m_checkpoint->progress : Progress();
        if (!plan.mayStart() && !m_options.force) {
            Outcome outcome =
                refusal(m_run.recipe.settings, dataset, deviceProfile, plan, m_control.pause.get_token());
            outcome.folder = m_run.folder;
            outcome.advice = markNewRuns(outcome.advice);
            outcome.progress = progress;
            return outcome;
        }
        m_run.follow(deviceProfile, plan, useThreads(chooseThreads(deviceProfile)));
        collective.sendRun(m_run);
        collective.awaitPlans(deviceProfile);
        if (m_run.execution != m_before.execution)
            m_notices.push_back(
                Notice::info(fill(Tr::tr("The run computed on %1, and goes on with %2. It learns the "
                                         "same, but not to the last bit."),
                                  describe(m_before.execution), describe(m_run.execution))));

        setAsideAfter(progress.step);
        if (m_checkpoint && (m_run.splitManifest != m_before.splitManifest || m_before.hasOutdatedScores))
            forgetScores(m_checkpoint->progress);
        saveRun();
        return train({m_run, dataset, collective, deviceProfile, plan, m_checkpoint, m_before.recipe.settings,
                      m_notices},
                     m_options, m_control, m_sink);
    }

private:
    Warn warning()
    {
        return [this](const Notice& notice) { m_notices.push_back(notice); };
    }

    bool overrides(const QString& key) const
    {
        return std::ranges::any_of(m_request.overrides, [&](const QString& each) {
            return each.section('=', 0, 0).trimmed() == key;
        });
    }

    void chooseCheckpoint()
    {
        const CheckpointChoice choice = m_request.checkpoint;
        const bool namesStep = choice.kind == CheckpointChoice::Kind::Step;
        if (namesStep ? choice.step == 0 : m_run.checkpoints().steps().empty())
            return;
        try {
            m_checkpoint = m_run.checkpoints().open(choice, &Checkpoint::verify, warning());
        } catch (const InputError& damage) {
            if (namesStep)
                throw;
            throw InputError(fill(
                Tr::tr(
                    "%1. No whole checkpoint is left. Restore a backup, or begin again with --checkpoint 0."),
                messageOf(damage)));
        }
        m_before = m_run.asOf(*m_checkpoint);
    }

    /// Nothing is left to train, but files may need repair and the backup may be behind.
    Outcome tidyFinished(const Checkpoint& checkpoint)
    {
        forgetInterruption(m_run.folder);
        if (m_saved.isFinishedAt(checkpoint.progress))
            dropIdleChanges();
        if (const QString reason = m_run.earlyStoppingMessage(checkpoint.progress); !reason.isEmpty())
            m_notices.push_back(Notice::info(reason));
        if (checkpoint.progress.step == m_run.checkpoints().steps().back()) {
            const Settings& settings = m_run.recipe.settings;
            checkBackupFolder(m_run, {.root = settings.data, .validationRoot = settings.val});
            Journal repaired(m_run.folder, checkpoint, warning());
            for (const Parameter* const changed : differencesBetween(m_saved.recipe.settings, settings))
                repaired.log(
                    describeChange(*changed, m_saved.recipe.settings, settings, checkpoint.progress.step));
            saveRun();
            if (!settings.backupTo.isEmpty())
                Mirror(m_run, warning()).catchUp();
        }
        for (const Notice& notice : m_notices)
            m_sink(notice);
        return {.status = Outcome::Status::Finished,
                .folder = m_run.folder,
                .progress = checkpoint.progress,
                .peakBytes = Machine().peakResidentBytes(),
                .weightsDigest = checkpoint.weightsDigest};
    }

    /// A finished run's settings go on saying how it was trained.
    void dropIdleChanges()
    {
        for (const Parameter* const changed :
             differencesBetween(m_saved.recipe.settings, m_run.recipe.settings)) {
            if (changed->section == &sections::data || changed->section == &sections::machine)
                continue;
            changed->assign(m_run.recipe.settings, changed->text(m_saved.recipe.settings));
            m_notices.push_back(
                {Notice::Kind::Settings,
                 fill(Tr::tr("No step is left to train, so %1 stays as it is."), changed->key)});
        }
    }

    void setAsideAfter(std::int64_t step)
    {
        const CheckpointStore store = m_run.checkpoints();
        if (const std::vector<std::int64_t> steps = store.steps(); steps.empty() || steps.back() <= step)
            return;
        for (const Checkpoint& later : store.readAll()) {
            if (later.progress.step > step && later.isPinned() &&
                m_request.checkpoint.kind != CheckpointChoice::Kind::Last)
                throw InputError(fill(Tr::tr("%1: is pinned, so the run cannot go back before it. Branch "
                                             "with --out, or unpin it."),
                                      later.folder));
        }
        store.setAsideAfter(step);
        m_notices.push_back(Notice::info(
            fill(Tr::tr("The checkpoints after step %1 are now in checkpoints/superseded."), step)));
    }

    void forgetScores(Progress& progress)
    {
        for (const Checkpoint& each : m_run.checkpoints().readAll()) {
            if (progress.best && each.progress.step == progress.best->step) {
                each.setPinned(true);
                m_notices.push_back(Notice::info(fill(
                    Tr::tr(
                        "Earlier scores no longer count. The best checkpoint so far, of step %1, is pinned."),
                    each.progress.step)));
            }
        }
        progress.forgetScores();
    }

    Dataset reopenData()
    {
        const ProgressMonitor monitor = monitorFor(m_control, m_sink);
        ReopenedDataset reopened = reopenDataset(m_run, Purpose::Training, monitor);
        std::ranges::for_each(summaryOf(reopened.dataset.problems), m_sink);
        if (!reopened.changes.isEmpty()) {
            if (!m_request.acceptsChangedData)
                throw DataChanged(reopened.changes);
            const Notice accepted{Notice::Kind::DataChanged,
                                  reopened.changes + '\n' +
                                      Tr::tr("The run goes on with the data as it is now.")};
            m_notices.push_back(accepted);
            addCaveat(m_run.caveats, accepted);
            m_run.splitManifest = splitManifestOf(reopened.dataset, monitor);
        }
        return std::move(reopened.dataset);
    }

    /// Half precision that was chosen for one device would crawl on another without it.
    void followPrecisionOf(const DeviceProfile& deviceProfile)
    {
        if (!m_run.recipe.mayRaisePrecision || deviceProfile.name == m_before.execution.device ||
            deviceProfile.fastestPrecision() == *m_run.recipe.settings.precision)
            return;
        m_run.recipe.settings.precision = nn::Precision::Fp32;
        if (m_checkpoint)
            m_checkpoint->progress.lossScale = 1;
    }

    /// Keeps the saved micro-batch plan for as long as it fits, since another would round differently.
    Plan choosePlan(const Dataset& dataset, const DeviceProfile& deviceProfile)
    {
        const ExecutionConfig& saved = m_before.execution;
        const Plan fresh = makePlan(m_run.recipe, dataset, deviceProfile);
        const bool isSame =
            fresh.microBatching == saved.microBatching && fresh.inferenceBatch == saved.inferenceBatch;
        if (isSame || !isAsBefore(deviceProfile) || overrides("micro_batch") || overrides("recompute"))
            return fresh;
        const Plan kept = makePlan(m_run.recipe, dataset, deviceProfile,
                                   PlanConstraints{saved.microBatching, saved.inferenceBatch});
        if (!kept.fits() || kept.microBatching != saved.microBatching)
            return fresh;
        if (fresh.fits() && fresh.microBatching != saved.microBatching)
            m_notices.push_back(
                Notice::info(fill(Tr::tr("The run keeps computing %1, so that its results stay the same "
                                         "to the last bit. micro_batch=auto plans anew."),
                                  kept.describeMicroBatching(*m_run.recipe.settings.batch))));
        return kept;
    }

    Auto<int> chooseThreads(const DeviceProfile& deviceProfile) const
    {
        const int saved = m_before.execution.threads;
        const Auto<int> set = m_run.recipe.settings.threads;
        return set.isAuto() && !overrides("threads") && saved <= deviceProfile.cores &&
                       isAsBefore(deviceProfile)
                   ? saved
                   : deviceProfile.threadsFor(set);
    }

    /// Whether the run can compute the same bits as it did before.
    bool isAsBefore(const DeviceProfile& deviceProfile) const
    {
        return m_before.execution.device == deviceProfile.name &&
               m_before.execution.ranks == deviceProfile.ranks;
    }

    static QString describe(const ExecutionConfig& execution)
    {
        return fill(
            Tr::tr("%1 (threads: %2, micro-batch: %3, checkpointed blocks: %4, validation batch: %5)"),
            describeDevices(execution.device, execution.ranks), execution.threads,
            execution.microBatching.microBatch, execution.microBatching.checkpointedBlocks,
            execution.inferenceBatch);
    }

    void saveRun()
    {
        const QString config = m_run.folder + run_file::config;
        const QString kept = unusedPath(config + ".edited");
        const bool isKept = !m_configError.isEmpty() && QFile::copy(config, kept);
        if (isKept)
            m_notices.push_back({Notice::Kind::Settings,
                                 fill(Tr::tr("%1 The run goes by its own record, and the file is kept as %2. "
                                             "To change a setting, resume with key=value."),
                                      m_configError, kept)});
        m_run.save();
    }

    const ResumedRun& m_request;
    const RunOptions& m_options;
    const RunControl& m_control;
    const EventSink& m_sink;
    Notices m_notices;
    Run m_run;
    RunLock m_lock;
    Run m_saved;  // The run without the overrides.
    Run m_before; // The run as it was at the checkpoint.
    QString m_configError;
    std::optional<Checkpoint> m_checkpoint;
};

} // namespace

Outcome launch(const ResumedRun& request, const RunOptions& options, const RunControl& control,
               const EventSink& sink)
{
    return Resumption(request, options, control, sink).run();
}

} // namespace headroom
