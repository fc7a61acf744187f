#pragma once

#include "widgets/common/selection_buttons.h"
#include "widgets/sweep/trial_look.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace headroom {

class Note;
class ParallelCoordinates;
class TrialPlot;
class TrialTable;

/// Sets a sweep up, and then shows its trials as they come.
class SweepPage : public QWidget {
    Q_OBJECT

public:
    SweepPage(SweepController& sweep, RunController& controller);

signals:
    void editorRequested();

private:
    QLayout* createHeader();
    QWidget* createResults();
    QLayout* createTrialButtons();
    std::optional<SweepTrial> chosen() const;
    void choose(const QString& name);
    void refresh();
    void showState(const SweepController::Snapshot& snapshot);

    SweepController& m_sweep;
    RunController& m_controller;
    TrialLook m_look;
    QLabel* m_summary;
    QPushButton* m_pause;
    QPushButton* m_new;
    QStackedWidget* m_content;
    Note* m_verdict = nullptr;
    ParallelCoordinates* m_coordinates = nullptr;
    QComboBox* m_against = nullptr;
    TrialPlot* m_plot = nullptr;
    TrialTable* m_table = nullptr;
    SelectionButtons<SweepTrial> m_buttons{[this] { return chosen(); }};
};

} // namespace headroom
