#pragma once

#include "core/training/training_worker.h"
#include "widgets/project.h"
#include "widgets/training/run_follower.h"

#include <set>

namespace headroom {

/// The window's one run: who trains it, and what Train, Pause and Stop mean at the moment. Edits of the
/// project's settings reach the run while it trains.
class RunController : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,
        Running,
        Following, ///< Another process trains it.
        Pausing,
        Stopping,
        Paused,
        Finished,
    };

    explicit RunController(Project& project);

    State state() const { return m_state; }
    /// Whether this process trains the run.
    bool isTraining() const { return m_worker.isBusy(); }
    /// Whether any process trains the run.
    bool isBusy() const { return isTraining() || m_isFollowing; }
    /// Whether train() would resume the run, because the settings still allow that.
    bool canResume() const;
    /// The edited settings that a paused run cannot take, so that train() would start a new one.
    std::vector<const Parameter*> editsThatNeedANewRun() const;
    /// A sentence about the other work that holds the memory, or an empty string. No run starts until it has
    /// ended.
    QString competingWork() const;
    void setPredicting(bool isPredicting);
    bool isFindingRate() const { return m_isFindingRate; }
    void setFindingRate(bool isFindingRate);
    const QString& folder() const { return m_folder; }
    /// The name that the user has given the run, or else that of its folder.
    const QString& title() const { return m_title; }
    void setTitle(const QString& title);
    /// The "key=value" limits within which a model can be used without disturbing a run that trains in this
    /// process. There are none without such a run, and the result is empty if the run leaves too little
    /// memory.
    std::optional<QStringList> limitsBesideTraining() const;
    /// The run's recipe, with the edits that have reached the run. It is empty until the run has started.
    const std::optional<Recipe>& recipe() const { return m_recipe; }

    /// The parent folder of new runs, which is stored in QSettings.
    static QString runsFolder();
    static void setRunsFolder(const QString& folder);
    /// A path in runsFolder() that is named after the data and the time. It may be taken.
    static QString folderForNewRun(const Settings& settings);

    void train();
    /// Resumes a run whose outcome had `dataHasChanged`, accepting the data as it is now.
    void resumeWithChangedData();
    void pause();
    /// Pauses the run and detaches from it, so that Train starts a new run. The old one can still be opened
    /// and resumed. A run of another process is left to go on.
    void stop();

    enum class Then : std::uint8_t { Show, Resume };
    /// Makes a run on disk the window's, and its settings the project's.
    void open(const QString& folder, Then then = Then::Show);
    /// Reads the run again and emits opened(), for widgets that are newer than the run. Nothing else changes.
    void replay();
    /// Gives the new place of the run's `data` or `val`.
    void relocate(const Parameter& key, const QString& path);
    /// Resumes the paused run in a process that outlives the window. Returns false if none could be started.
    bool handOver() const;

signals:
    void stateChanged();
    void competingWorkChanged();
    void titleChanged();
    /// The run has become the window's. It is emitted before opened(), but not for replay().
    void adopted(const headroom::OpenedRun& openedRun);
    void opened(const headroom::OpenedRun& openedRun);
    void eventReceived(const headroom::TrainingEvent& event);
    /// All events so far have been delivered.
    void caughtUp();
    void ended(const headroom::Outcome& outcome);
    void failed(const QString& message);

private:
    QStringList takeEdits();
    QStringList overrides() const;
    void resume(bool acceptsChangedData);
    void sendEdits();
    void adopt(const OpenedRun& openedRun);
    void handleEvent(const TrainingEvent& event);
    void finish(const Outcome& outcome);
    void setState(State state);

    Project& m_project;
    State m_state = State::Idle;
    bool m_isFollowing = false;
    bool m_isPredicting = false;
    bool m_isFindingRate = false;
    bool m_isReplaying = false;
    // The logs that replay() read may be ahead of the events. These are their last step and last validation.
    std::int64_t m_replayedStep = -1;
    std::int64_t m_replayedValidation = -1;
    Then m_afterOpening = Then::Show;
    QString m_folder;
    QString m_title;
    std::optional<Plan> m_plan; // The plan of the run that trains in this process, once it has one.
    std::optional<Recipe> m_recipe;
    // The project's settings when they were last passed to the run.
    Settings m_settings;
    // The parameters edited since the run started or was opened.
    std::set<const Parameter*> m_edited;
    // Makes one change of a slider's whole drag.
    QTimer m_debounceTimer;
    RunFollower m_follower;
    TrainingWorker m_worker;
};

} // namespace headroom
