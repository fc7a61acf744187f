#pragma once

#include "core/base/notice.h"
#include "core/planning/device_profile.h"
#include "core/planning/plan.h"
#include "core/runs/checkpoints.h"
#include "core/system/disk.h"
#include "core/tasks/recipe.h"

namespace headroom {

/// The version of the layout that docs/run-format.md describes.
constexpr int runFormatVersion = 6;

/// Where and how a run computes. It decides how sums are rounded, and so the last bits of the weights.
struct ExecutionConfig {
    QString device; ///< The processor's or the GPU's name.
    nn::MicroBatchPlan microBatching;
    int inferenceBatch = 1;
    int threads = 0;
    int ranks = 1;

    bool operator==(const ExecutionConfig&) const = default;
};

/// What a run's run.json says. Each checkpoint has a copy, as it was then.
struct Run {
    QString folder;
    QString id; ///< A UUID that tells a run from another of the same name.
    Recipe recipe;
    QJsonObject splitManifest;
    ExecutionConfig execution;
    QJsonObject plan;
    Notices caveats; ///< The warnings that qualify its scores.
    /// True if an earlier format computed the scores by a more lenient rule.
    bool hasOutdatedScores = false;

    CheckpointStore checkpoints() const { return CheckpointStore(folder); }
    /// Replaces CheckpointChoice::Kind::Auto by what it means for this run.
    CheckpointChoice resolved(CheckpointChoice choice) const;
    /// Whether `progress` has reached the last step or triggered early stopping, and awaits no validation.
    bool isFinishedAt(const Progress& progress) const;
    /// Returns a message for the user if early stopping has ended the run, and otherwise an empty string.
    QString earlyStoppingMessage(const Progress& progress) const;

    /// Sets `execution` and `plan` from the plan that is now in force. It does not save them.
    void follow(const DeviceProfile& deviceProfile, const Plan& activePlan, int threads);
    /// Returns the content of run.json.
    QByteArray record() const;
    /// Writes run.json and config.yaml. Throws Error.
    void save() const;
    /// Returns a message if config.yaml is unreadable or differs from run.json, and
    /// otherwise an empty string.
    QString configMismatch() const;

    // open(), read(), parse() and asOf() throw InputError.

    /// If run.json is damaged, `warn` is told, and the latest checkpoint's copy stands in.
    static Run open(const QString& folder, const Warn& warn);
    /// Reads the run in `folder` from the run.json at `path`, which may be a checkpoint's copy.
    static Run read(const QString& folder, const QString& path);
    /// The same for the content of such a file. `path` is for messages.
    static Run parse(const QString& folder, const QByteArray& content, const QString& path);
    Run asOf(const Checkpoint& checkpoint) const
    {
        return read(folder, checkpoint.folder + run_file::record);
    }
};

QString newRunId();

/// isRunFolder() is also true for a checkpoint's folder, so that Run::open() can explain the mistake.
bool isRunFolder(const QString& folder);
bool isCheckpointFolder(const QString& folder);

/// An exclusive lock, between processes, on writing to a run.
class RunLock {
public:
    /// Throws InputError if another process holds the lock, and Error if it cannot be created.
    explicit RunLock(const QString& folder);

    static bool isHeld(const QString& folder);

private:
    FileLock m_lock;
};

} // namespace headroom
