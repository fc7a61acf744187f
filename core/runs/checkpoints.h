#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"
#include "core/io/checksum.h"
#include "core/runs/layout.h"
#include "core/runs/progress.h"

#include <QFile>

namespace headroom {

/// A folder that holds a run as it was after one step.
struct Checkpoint {
    QString folder;
    Progress progress;
    QString weightsDigest;
    Checksum metrics;                  ///< Checksum of the metric log up to this step.
    std::map<QString, Checksum> files; ///< Checksums of the files, by their names in `run_file`.

    /// Verifies one of the checkpoint's files and returns its path. Throws InputError if the file is damaged.
    QString checked(const QString& name) const;
    /// Verifies all files. Throws InputError that names a damaged one.
    void verify() const;
    bool isPinned() const { return QFile::exists(folder + run_file::pin); }

    // setPinned() and writeState() throw Error.
    void setPinned(bool shouldBePinned) const;
    void writeState() const;
};

struct CheckpointChoice {
    enum class Kind : std::uint8_t {
        Auto, ///< The result of a finished last fit, and otherwise the best. See Run::resolved().
        Best,
        Last,
        Step,
    };

    Kind kind = Kind::Best;
    std::int64_t step = 0;

    /// Accepts "best", "last" or a step number. Throws InputError.
    static CheckpointChoice parse(const QString& text);
};

/// The checkpoints of one run. Functions that read throw InputError, and functions that write throw Error.
class CheckpointStore {
public:
    explicit CheckpointStore(const QString& runFolder) : m_folder(runFolder + run_file::checkpoints) {}

    /// Returns every step that has a folder, in ascending order.
    std::vector<std::int64_t> steps() const;
    QString folderOf(std::int64_t step) const;
    /// Reads a checkpoint's state.json, without verifying its other files.
    Checkpoint read(std::int64_t step) const;
    /// Returns all checkpoints whose state can be read, in ascending order of step.
    std::vector<Checkpoint> readAll() const;

    /// Calls `use` with the chosen checkpoint. If that one is damaged, which `use` says by throwing
    /// InputError, `warn` is told and the next best or next latest is tried, until none is left.
    Checkpoint open(CheckpointChoice choice, const std::function<void(const Checkpoint&)>& use,
                    const Warn& warn) const;

    /// `write` fills a draft folder, which gets its final name only when it is complete and synced to disk.
    void add(std::int64_t step, const std::function<void(const QString& draft)>& write) const;
    void remove(std::int64_t step) const;
    /// Deletes all checkpoints but the best, the pinned and the `keep` latest. One that cannot be deleted
    /// stays until the next call, and `warn` is told.
    void prune(int keep, const Warn& warn) const;
    /// Moves the checkpoint of `step`, if there is one, to superseded/, where the run ignores it.
    void setAside(std::int64_t step) const;
    void setAsideAfter(std::int64_t step) const;
    bool hasSetAside(std::int64_t step) const;

private:
    /// Returns the steps of the readable checkpoints, the best first. Those without a score on the current
    /// data follow, the latest first.
    std::vector<std::int64_t> stepsByScore() const;

    QString m_folder;
};

} // namespace headroom
