#pragma once

#include "core/config/settings.h"
#include "core/jobs/schedule.h"
#include "core/system/slot_lock.h"

#include <functional>
#include <memory>

namespace headroom {

/// A run that has been checked, and can be put in the queue.
struct Job {
    QString run;                      ///< The absolute path of its folder.
    std::optional<Settings> settings; ///< Empty for a run that exists, and is to be resumed.
    Demand demand;
};

struct QueueEntry {
    /// Training is never stored. It is read from a lock, which no crash can leave behind.
    enum class Status : std::uint8_t { Waiting, Training, Paused, Failed };

    int id = 0; ///< It is never used again, whereas the entry's place changes.
    QString run;
    QStringList
        assignments; ///< The settings that are not the defaults, as "key=value", to tell entries apart by.
    Demand demand;
    Status status = Status::Waiting;
    QString reason;          ///< Why it failed, or paused without being asked to.
    bool ownsFolder = false; ///< Whether a run in its folder is this entry's, and not one of the same name.

    /// Whether it has a run to resume, whose settings are then fixed.
    bool hasBegun() const;
    bool isUnsettled() const { return status == Status::Waiting || status == Status::Training; }
};

/// Pauses the entry's run if it is training, also if the runner that started it has been killed. Throws
/// Error.
void requestPause(const QueueEntry& entry);

/// The untranslated name that JSON uses.
QString nameOf(QueueEntry::Status status);
QString titleOf(QueueEntry::Status status);

/// The user's runs that are still to be trained, in their order. An entry leaves once its run has finished.
///
/// The queue is a folder that all of the user's processes share. Each change is atomic, and throws InputError
/// if it is refused and Error if it cannot be written.
class Queue {
public:
    struct Content {
        std::vector<QueueEntry> entries;
        bool isStarted = false; ///< It has been started, and has neither been stopped nor come to its end.
        int lastId = 0;

        /// Throws InputError if the entry has left the queue.
        QueueEntry& at(int id);
    };
    enum class Place : std::uint8_t { First, Last };

    Queue();

    /// Throws InputError if the file is damaged.
    Content read() const;
    /// Calls `edit` while no other process can change the queue, and stores the result unless it throws.
    void change(const std::function<void(Content&)>& edit) const;

    /// Returns the new entry's id.
    int add(const Job& job, Place place = Place::Last) const;
    /// Gives other settings to an entry that has not begun, and lets it wait again if it had failed.
    void replace(int id, const Job& job) const;
    /// `index` counts from 0, and is clamped.
    void move(int id, int index) const;
    /// A run that is training is paused. Its folder stays.
    void remove(int id) const;
    /// Lets a paused or failed entry wait for its turn again.
    void retry(int id) const;
    /// Makes the runner pause its runs and end.
    void stop() const;

    /// The settings of an entry that has not begun. Throws InputError otherwise.
    Settings settingsOf(const QueueEntry& entry) const;
    /// The path of one of an entry's own files: its settings ("yaml"), or its process's output ("json",
    /// "log").
    QString fileOf(int id, const char* suffix) const;

    /// Whether a process works through the queue.
    bool hasRunner() const;
    /// The two locks are null if another process has them.
    std::unique_ptr<SlotLock> lockAsRunner() const;
    /// The entry counts as training for as long as this lock is held.
    std::unique_ptr<SlotLock> lockAsTraining(int id) const;

private:
    void write(const Content& content) const;
    std::filesystem::path lockFile() const;
    std::unique_ptr<SlotLock> tryLock(std::uint32_t slot) const;

    QString m_folder;
};

} // namespace headroom
