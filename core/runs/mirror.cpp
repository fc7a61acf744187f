#include "core/runs/mirror.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/run_copy.h"
#include "core/runs/run_notes.h"

#include <QDir>
#include <QStorageInfo>

namespace headroom {

namespace {

/// Returns an empty id if the folder cannot be read as a run.
QString idOf(const QString& runFolder)
{
    try {
        return Run::open(runFolder, ignoreWarning).id;
    } catch (const InputError&) {
        return {};
    }
}

/// Updates the copy's scores and pin, which may be added to a checkpoint later. Returns false if the
/// checkpoint has to be copied again.
bool update(const CheckpointStore& copies, const Checkpoint& original)
{
    try {
        Checkpoint copy = copies.read(original.progress.step);
        if (copy.files != original.files)
            return false;
        if (copy.metrics != original.metrics) {
            copy.progress = original.progress;
            copy.metrics = original.metrics;
            copy.writeState();
        }
        copy.setPinned(original.isPinned());
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Mirror::Mirror(const Run& run, Warn notify)
    : m_source(run.folder), m_id(run.id), m_backupTo(run.recipe.settings.backupTo),
      m_notify(std::move(notify)), m_thread([this](const std::stop_token& stop) { work(stop); })
{
}

Mirror::~Mirror()
{
    m_thread.request_stop();
    m_thread.join();
    const bool isUpToDate = tryToCopy();
    if (!isUpToDate)
        m_notify(
            {Notice::Kind::Backup,
             fill(Tr::tr("The backup in %1 is behind. Resuming the run brings it up to date."), m_backupTo)});
}

void Mirror::catchUp()
{
    const std::scoped_lock lock(m_mutex);
    m_isBehind = true;
    m_wakeUp.notify_one();
}

void Mirror::work(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        const bool hasWork = m_wakeUp.wait(lock, stop, [this] { return m_isBehind; });
        if (!hasWork || stop.stop_requested())
            return;
        m_isBehind = false;
        lock.unlock();
        const bool isDone = tryToCopy();
        lock.lock();
        if (!isDone) {
            m_isBehind = true;
            m_wakeUp.wait_for(lock, stop, std::chrono::seconds(2), [] { return false; });
        }
    }
}

bool Mirror::tryToCopy()
{
    try {
        checkDisk();
        const QString target = chooseFolder();
        // The mirror itself may be the run that is trained, after the first disk has failed.
        if (isInside(target, m_source)) {
            const bool hasWarned = std::exchange(m_isOwnCopy, true);
            if (!hasWarned)
                m_notify({Notice::Kind::Backup,
                          fill(Tr::tr("%1: lies in its own backup folder, so it has no second copy. Name "
                                      "another with backup_to."),
                               m_source)});
        } else {
            keepIfAhead(target);
            copy(target);
        }
        const bool wasFailing = std::exchange(m_isFailing, false);
        if (wasFailing)
            m_notify(Notice::info(fill(Tr::tr("The backup in %1 has caught up."), m_backupTo)));
    } catch (const std::exception& error) {
        const bool wasFailing = std::exchange(m_isFailing, true);
        if (!wasFailing)
            m_notify({Notice::Kind::Backup,
                      fill(Tr::tr("%1. Training goes on, and the backup will catch up when it can."),
                           messageOf(error))});
    }
    return !m_isFailing;
}

/// An unplugged disk may leave its mount point behind, and a copy there would land on the first disk.
void Mirror::checkDisk()
{
    if (m_mountPoint.isEmpty() && QFileInfo(QFileInfo(m_backupTo).path()).isDir())
        makeFolder(m_backupTo); // Missing parents are not created.
    const QString mountPoint =
        QFileInfo(m_backupTo).isDir() ? QStorageInfo(m_backupTo).rootPath() : QString();
    if (!QFileInfo(m_backupTo).isDir() || (!m_mountPoint.isEmpty() && mountPoint != m_mountPoint))
        throw Error(
            fill(Tr::tr("%1: the backup folder is not there, so its disk may be unplugged"), m_backupTo));
    m_mountPoint = mountPoint;
}

QString Mirror::chooseFolder() const
{
    const QString named = m_backupTo + '/' + QDir(m_source).dirName();
    const QString unique = named + '-' + m_id.left(8);
    const bool isFree = !QFileInfo::exists(named) || QDir(named).isEmpty();
    return !QFileInfo::exists(unique) && (isFree || idOf(named) == m_id) ? named : unique;
}

/// Moves the mirror aside if it is ahead of the run. It may have been trained further, or the run may have
/// been restored from an older backup.
void Mirror::keepIfAhead(const QString& target) const
{
    const CheckpointStore originals(m_source);
    const std::vector<std::int64_t> mirrorSteps = CheckpointStore(target).steps();
    const std::vector<std::int64_t> runSteps = originals.steps();
    if (mirrorSteps.empty() || (!runSteps.empty() && mirrorSteps.back() <= runSteps.back()) ||
        originals.hasSetAside(mirrorSteps.back()))
        return;
    {
        // It throws if the mirror is being trained. Windows' drives refuse to rename a folder that holds an
        // open file, so the lock cannot be kept.
        const RunLock lock(target);
    }
    const QString kept = unusedPath(fill("%1-step-%2", target, mirrorSteps.back()));
    movePath(target, kept);
    m_notify(
        {Notice::Kind::Backup, fill(Tr::tr("The backup was ahead of the run, at step %1. It is kept as %2."),
                                    mirrorSteps.back(), kept)});
}

void Mirror::copy(const QString& target)
{
    makeFolder(target);
    const RunLock lock(target);
    const CheckpointStore originals(m_source);
    const CheckpointStore copies(target);
    const std::vector<Checkpoint> wanted = originals.readAll();
    if (!QFileInfo::exists(target + run_file::snapshot)) // It never changes.
        copyRunFiles(m_source, target, std::array{run_file::snapshot});
    copyRunFiles(m_source, target, std::array{run_file::record, run_file::config, run_file::notes});
    if (wanted.empty())
        return;
    // The logs are copied after `wanted` is read, so that they reach at least as far as those checkpoints.
    copyRunFiles(m_source, target, run_file::logs);

    std::int64_t newestCopy = 0;
    for (const Checkpoint& original : wanted) {
        const std::int64_t step = original.progress.step;
        try {
            const bool isUpdated = update(copies, original);
            if (!isUpdated) {
                std::optional<HeldCheckpoint> held = HeldCheckpoint::open(originals, step);
                if (!held)
                    continue;
                copies.setAside(step);
                held->copyTo(target);
            }
            newestCopy = step;
        } catch (const InputError& damage) {
            const bool isNew = m_damaged.insert(step).second;
            if (isNew)
                m_notify({Notice::Kind::Backup,
                          fill(Tr::tr("%1. It is left out of the backup."), messageOf(damage))});
        }
    }
    // A copied checkpoint is deleted only when a later one has taken its place.
    for (const std::int64_t step : copies.steps()) {
        if (step < newestCopy && !QFileInfo::exists(originals.folderOf(step)))
            copies.remove(step);
    }
    if (newestCopy == wanted.back().progress.step)
        copies.setAsideAfter(newestCopy); // The run has gone back to an earlier checkpoint.
}

} // namespace headroom
