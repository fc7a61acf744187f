#pragma once

#include "core/training/lr_curve.h"
#include "widgets/feedback/activity.h"
#include "widgets/forecaster.h"
#include "widgets/training/run_controller.h"

#include <QWidget>

class QPushButton;

namespace headroom {

class LrPlot;

/// The learning-rate finder below that setting's slider. Its curve goes when a setting that shapes it
/// changes.
class LrFinderPanel : public QWidget {
    Q_OBJECT

public:
    LrFinderPanel(Project& project, const Forecaster& forecaster, RunController& controller,
                  Feedback& feedback);
    ~LrFinderPanel() override;

private:
    void start();
    void handleEvent(const TrainingEvent& event);
    void finish();
    void clear();
    void clearIfOutdated();
    void setRate(double learningRate);
    void refresh();

    Project& m_project;
    const Forecaster& m_forecaster;
    RunController& m_controller;
    Feedback& m_feedback;
    Settings m_tested;
    LrCurve m_curve;
    std::optional<double> m_suggestion;
    QPushButton* m_find;
    QPushButton* m_use;
    LrPlot* m_plot;
    Activity m_activity;
    BackgroundJob m_job;
};

} // namespace headroom
