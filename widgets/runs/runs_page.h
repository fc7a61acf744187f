#pragma once

#include "core/runs/catalogue.h"
#include "widgets/common/selection_buttons.h"
#include "widgets/feedback/feedback.h"
#include "widgets/training/run_controller.h"

#include <QWidget>

class QAbstractButton;
class QStackedWidget;

namespace headroom {

class CheckpointList;
class ComparisonCharts;
class DifferenceTable;
class EmptyState;
class NotesEditor;
class RunActions;
class RunTable;

/// The page that lists all runs, to compare, resume, back up and delete them.
class RunsPage : public QWidget {
    Q_OBJECT

public:
    RunsPage(RunController& controller, Feedback& feedback);

    void refresh();

signals:
    void settingsChosen(const headroom::Settings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Selection = std::vector<RunSummary>;

    QLayout* createButtons();
    QWidget* createBody();
    /// Whether `runs` is one readable run, and this window is not training.
    bool canOpen(const Selection& runs) const;
    /// It is empty while an earlier action is under way.
    std::optional<Selection> chosen() const;
    void showSelection();
    void enableButtons();

    RunController& m_controller;
    RunTable* m_table;
    ComparisonCharts* m_charts;
    CheckpointList* m_checkpoints;
    DifferenceTable* m_differences;
    RunActions* m_runActions;
    NotesEditor* m_notes;
    EmptyState* m_guidance;
    QStackedWidget* m_content;
    QStackedWidget* m_details;
    SelectionButtons<Selection> m_buttons{[this] { return chosen(); }};
    QTimer m_refreshTimer;
    BackgroundJob m_listing;
};

} // namespace headroom
