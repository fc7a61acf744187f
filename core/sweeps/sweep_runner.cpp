#include "core/sweeps/sweep_runner.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/inference/inference.h"
#include "core/io/files.h"
#include "core/runs/catalogue.h"
#include "core/runs/caveats.h"
#include "core/runs/requests.h"
#include "core/runs/split_manifest.h"
#include "core/sweeps/disk_limit.h"
#include "core/sweeps/halving.h"
#include "core/sweeps/trial_runner.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/launch_steps.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QFileInfo>

namespace headroom {
namespace {

using Status = SweepTrial::Status;

class SweepRunner {
public:
    SweepRunner(const std::stop_token& stop, const SweepObserver& observer)
        : m_observer(observer), m_onStop(stop, [this] { m_control.pause.request_stop(); })
    {
        m_sinceSave.start();
    }

    Sweep run(const SweepRequest& request)
    {
        std::optional<OpenedData> data;
        if (!Sweep::isAt(request.folder)) {
            data = openForTraining(dataSourceOf(request.settings), monitorFor(m_control, m_sink));
            createSweep(request, data->dataset, m_sink, m_control.pause.get_token());
        }
        const RunLock lock(absolutePath(request.folder));
        m_sweep = Sweep::open(request.folder);
        amend(m_sweep, request);
        takeRequests(m_sweep.folder); // Those that are waiting were meant for an earlier session.
        m_sweep.reason.clear();
        try {
            if (!m_sweep.isFinished)
                work(std::move(data));
            keepWithinDiskLimit(m_sweep);
        } catch (const Cancelled&) {
            for (SweepTrial& trial : m_sweep.trials)
                trial.status = trial.status == Status::Training ? Status::Paused : trial.status;
        } catch (const std::exception& error) {
            m_sweep.reason = messageOf(error);
            save();
            throw;
        }
        save();
        return m_sweep;
    }

private:
    void work(std::optional<OpenedData> opened)
    {
        const ProgressMonitor monitor = monitorFor(m_control, m_sink);
        OpenedData data = opened ? std::move(*opened) : reopenData(monitor);
        // Until the first trial, so that a sweep whose start was cut short gets its labels too.
        if (!data.snapshot.isEmpty() && m_sweep.dataDigest.isEmpty())
            writeFile(m_sweep.folder + run_file::snapshot, data.snapshot);
        data.splitManifest = splitManifestOf(data.dataset, monitor);
        checkUnchanged(data);
        for (const Notice& caveat : caveatsOf(data.dataset, m_sweep.settingsOf({})))
            addCaveat(m_sweep.caveats, caveat);
        m_sweep.testScore.reset();

        const TrialRunner trials{m_sweep, data, m_control, m_sink};
        while (const std::optional<Move> move = nextMove(m_sweep)) {
            throwIfStopped(m_control.pause.get_token());
            SweepTrial& trial = trialFor(*move);
            if (!isRunFolder(m_sweep.folderOf(trial)))
                trials.screen(trial);
            if (trial.isViable()) {
                trial.status = Status::Training;
                save();
                trials.advance(trial);
            }
            save();
            keepWithinDiskLimit(m_sweep);
            m_observer.onResult(m_sweep, trial);
        }
        conclude(data.dataset);
    }

    /// A label project is read as it was when the sweep began, so labelling may go on meanwhile.
    OpenedData reopenData(const ProgressMonitor& monitor) const
    {
        DataSource source = dataSourceOf(m_sweep.settingsOf({}));
        const QString snapshot = m_sweep.folder + run_file::snapshot;
        if (!QFileInfo::exists(snapshot))
            return openForTraining(source, monitor);
        const QString project = std::exchange(source.data, snapshot);
        if (source.videos.isEmpty())
            source.videos = project;
        OpenedData data = openForTraining(source, monitor);
        data.dataset.root = project;
        return data;
    }

    void checkUnchanged(const OpenedData& data)
    {
        const QString digest =
            QCryptographicHash::hash(jsonLine(data.splitManifest), QCryptographicHash::Sha256).toHex();
        if (!m_sweep.dataDigest.isEmpty() && m_sweep.dataDigest != digest)
            throw InputError(
                fill(Tr::tr("%1: has changed since the sweep began, so new trials could not be compared "
                            "with the old ones. Put it back as it was, or start another sweep."),
                     data.dataset.root));
        m_sweep.dataDigest = digest;
    }

    SweepTrial& trialFor(const Move& move)
    {
        std::vector<SweepTrial>& trials = m_sweep.trials;
        if (move.kind == Move::Kind::Promote)
            return trials[move.trial];
        SweepTrial added{.name = "trial-" + QString::number(trials.size() + 1), .changes = move.changes};
        if (move.kind == Move::Kind::Repeat) {
            added.repeats = trials[move.trial].name;
            added.changes = trials[move.trial].changes;
            const std::int64_t seed =
                m_sweep.settings.seed + std::ranges::count(trials, added.repeats, &SweepTrial::repeats) + 1;
            added.changes["seed"] = QString::number(seed % std::numeric_limits<int>::max());
        }
        return trials.emplace_back(added);
    }

    void conclude(const Dataset& dataset)
    {
        const SweepTrial* const best = m_sweep.best();
        if (best == nullptr) {
            const SweepTrial& first = m_sweep.trials.front();
            const QString message =
                fill(Tr::tr("No trial could be trained. %1: %2"), first.name, first.reason);
            if (first.status == Status::DoesNotFit)
                throw OutOfMemoryError(message);
            throw InputError(message);
        }
        const QString folder = m_sweep.folderOf(*best);
        rememberRun(folder);
        if (!dataset.indicesIn(Split::Test).empty()) {
            const ModelChoice winner{folder,
                                     {CheckpointChoice::Kind::Best},
                                     {"device=" + parameter("device").text(m_sweep.settings)},
                                     m_sink};
            const Evaluation test = evaluate(winner, monitorFor(m_control, m_sink), {Split::Test});
            m_sweep.testScore = test.validation.score;
            for (const Notice& caveat : test.caveats)
                addCaveat(m_sweep.caveats, caveat);
        }
        m_sweep.isFinished = true;
    }

    void relay(const TrainingEvent& event)
    {
        // Readings come twice a second, however long a step takes.
        const bool isPauseRequested =
            std::holds_alternative<MemoryReading>(event) && takeRequests(m_sweep.folder).pause;
        if (isPauseRequested)
            m_control.pause.request_stop();
        const auto* const notice = std::get_if<Notice>(&event);
        const bool isNew = notice == nullptr || addCaveat(m_told, *notice);
        if (isNew)
            m_observer.onEvent(event);
    }

    void save()
    {
        m_sweep.secondsSpent += static_cast<double>(m_sinceSave.restart()) / 1000;
        m_sweep.save();
    }

    const SweepObserver& m_observer;
    RunControl m_control;
    std::stop_callback<std::function<void()>> m_onStop;
    EventSink m_sink = std::bind_front(&SweepRunner::relay, this);
    Sweep m_sweep;
    Notices m_told;
    QElapsedTimer m_sinceSave;
};

} // namespace

Sweep runSweep(const SweepRequest& request, const std::stop_token& stop, const SweepObserver& observer)
{
    return SweepRunner(stop, observer).run(request);
}

} // namespace headroom
