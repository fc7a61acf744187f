#pragma once

#include "core/export/export.h"
#include "widgets/feedback/activity.h"
#include "widgets/training/run_controller.h"

#include <QWidget>

class QComboBox;
class QPushButton;
namespace headroom {

/// Chooses a checkpoint of the window's run, and exports it.
class ModelBar : public QWidget {
    Q_OBJECT

public:
    struct Chosen {
        ModelChoice model;
        Recipe recipe;
    };

    ModelBar(const Project& project, const RunController& controller, Feedback& feedback);

    /// The result is empty without a checkpoint, and while a run in this process needs the memory.
    std::optional<Chosen> chosen() const;
    /// Why nothing is chosen.
    QString obstacle() const;
    /// A name for a file that is made from the checkpoint, after the run and the step.
    QString suggestedName(const QString& suffix) const;

    /// Adds these assignments to what is chosen, until that changes.
    void setThresholds(const QStringList& assignments);

signals:
    void changed();
    void thresholdsChanged();

private:
    void startAfresh();
    void listCheckpoints();
    void showCheckpoints(const std::vector<Checkpoint>& all, const Progress& best);
    void exportStatic();
    /// Asks for the file of `request`.
    void exportAs(ExportRequest request);

    const Project& m_project;
    const RunController& m_controller;
    Feedback& m_feedback;
    QComboBox* m_checkpoints;
    QComboBox* m_tiles;
    QPushButton* m_export;
    QStringList m_thresholds;
    BackgroundJob m_listing;
    Activity m_exporting;
};

/// Returns `model` with its warnings going to `warn`.
ModelChoice warningTo(const Warn& warn, ModelChoice model);

} // namespace headroom
