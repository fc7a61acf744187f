#pragma once

#include "core/jobs/queue.h"

#include <QProcess>

namespace headroom {

/// The `headroom train` or `headroom resume` of a queue's entry. It holds the entry's lock and writes its
/// output to files, so it goes on, and is known to, if its parent is killed.
class TrainingProcess {
public:
    struct Ending {
        enum class Kind : std::uint8_t {
            Finished,
            Paused,      ///< Someone has paused the run itself, or it could not go on, as on a full disk.
            Interrupted, ///< It has saved and ended on a signal, as when the machine shuts down.
            Crashed,
            Failed,
        };

        Kind kind{};
        QString reason;
    };

    /// `assignments` are further "key=value" words.
    TrainingProcess(const Queue& queue, const QueueEntry& entry, const QStringList& assignments,
                    const SlotLock& lock);
    /// Pauses the run, and waits for its checkpoint.
    ~TrainingProcess();
    Q_DISABLE_COPY_MOVE(TrainingProcess)

    /// Asks the run to save and end.
    void interrupt();
    /// Empty if the process is still running after `timeout`.
    std::optional<Ending> waitForEnd(std::chrono::milliseconds timeout);

private:
    QString m_replyFile;
    bool m_isInterrupted = false;
    QProcess m_process;
};

} // namespace headroom
