#pragma once

#include "core/jobs/queue.h"
#include "widgets/feedback/activity.h"
#include "widgets/training/run_controller.h"

namespace headroom {

/// The window's view of the queue, and what it can do to it. Another process trains the queue's runs.
class QueueController : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        std::vector<QueueEntry> entries;
        std::vector<double> ends; ///< The seconds from now at which each entry ends.
        bool isRunning = false;
    };

    QueueController(Project& project, RunController& controller, Feedback& feedback);

    const Snapshot& snapshot() const { return m_snapshot; }
    /// Whether add() would replace the entry whose settings are in the editor.
    bool isEditing() const { return m_edited.has_value(); }
    /// Whether add() has yet to finish.
    bool isAdding() const { return m_admission.isRunning() || m_takesOverRun; }
    /// The queue is read more often while a page shows it.
    void setWatched(bool isWatched);

    /// Queues a run with the project's settings. If this process trains a run, it hands that one to the queue
    /// instead, which frees the editor.
    void add();
    /// Puts an entry's settings in the editor.
    void edit(const QueueEntry& entry);
    /// Calls `action`, shows what it throws, and reads the queue again.
    void perform(const std::function<void(const Queue&)>& action);
    /// Starts the queue again if a reboot or a crash has ended its runner, and returns the runs that it
    /// holds.
    QStringList recover();

signals:
    void changed();

private:
    void addNewRun();
    void takeOverRun(const Outcome& outcome);
    void stopEditing();
    void refresh();

    Project& m_project;
    RunController& m_controller;
    Feedback& m_feedback;
    Snapshot m_snapshot;
    std::optional<QueueEntry> m_edited;
    QString m_editedData;
    bool m_takesOverRun = false;
    QTimer m_timer;
    Activity m_admission;
    BackgroundJob m_reading;
};

} // namespace headroom
