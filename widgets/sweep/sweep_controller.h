#pragma once

#include "core/sweeps/sweep.h"
#include "widgets/feedback/activity.h"
#include "widgets/forecaster.h"
#include "widgets/training/run_controller.h"

namespace headroom {

/// What the next sweep will vary, and the window's view of the latest one. Another process trains its trials.
class SweepController : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        Sweep sweep;
        std::map<QString, std::vector<Validation>> curves; ///< By the trial's name.
        std::set<QString> saved;                           ///< The trials that have a checkpoint.
        bool isRunning = false;

        /// One word, such as "Paused".
        QString state() const;
    };

    SweepController(Project& project, const Forecaster& forecaster, RunController& controller,
                    Feedback& feedback);

    // The next sweep.

    const Variations& variations() const { return m_variations; }
    /// Null if the parameter is not varied.
    const Variation* variationOf(const Parameter& parameter) const;
    /// Whether the window has controls to vary the parameter, and it has an effect on the present model.
    bool offers(const Parameter& parameter) const;
    /// The choices that a parameter has for the present task.
    QStringList choicesOf(const Parameter& parameter) const;
    /// Varies a parameter around its present value, or no longer.
    void setVaried(const Parameter& parameter, bool isVaried);
    void replace(const Variation& variation);
    /// Varies the few parameters that matter for the task, in place of any others.
    void suggest();
    bool canStart() const;
    void start(std::chrono::seconds time);

    // The latest sweep.

    /// It is empty until a sweep has been started or opened.
    const std::optional<Snapshot>& snapshot() const { return m_snapshot; }
    void open(const QString& folder);
    /// Lets go of the sweep, which stays on disk.
    void close();
    void pause();
    /// Goes on with a sweep that is paused, or gives a finished one half as much time again.
    void resume();
    void takeToEditor(const SweepTrial& trial);
    /// Resumes a copy of a paused trial as the window's run, so that the sweep stays as it is.
    void trainOn(const SweepTrial& trial);

signals:
    void variationsChanged();
    void changed();

private:
    void launch(const QStringList& options);
    void refresh();

    Project& m_project;
    const Forecaster& m_forecaster;
    RunController& m_controller;
    Feedback& m_feedback;
    Variations m_variations;
    QString m_folder;
    std::optional<Snapshot> m_snapshot;
    QDeadlineTimer m_starting; // A process that was just started counts as running before it holds its lock.
    QTimer m_timer;
    Activity m_preparing;
    BackgroundJob m_reading;
};

} // namespace headroom
