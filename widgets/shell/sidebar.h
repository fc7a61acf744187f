#pragma once

#include "widgets/feedback/feedback.h"
#include "widgets/forecaster.h"
#include "widgets/labelling/label_controller.h"
#include "widgets/queue/queue_controller.h"
#include "widgets/sweep/sweep_controller.h"
#include "widgets/theme/theme.h"
#include "widgets/training/run_controller.h"

#include <QWidget>

class QListWidget;
namespace headroom {

enum class Page : std::uint8_t { Data, Model, Train, Results, Runs, Queue, Sweep, Label };

/// The pages, each with its icon and its state, above the work that goes on in the background.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar(const Project& project, const Forecaster& forecaster, const RunController& controller,
            const QueueController& queue, const SweepController& sweep, const LabelController& labels,
            const Feedback& feedback);

    Page page() const;
    void setPage(Page page);

signals:
    void pageChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setState(Page page, const QString& text, Role role = Role::Hint,
                  std::optional<double> progress = {});
    void showData(const Project& project);
    void showLabels(const LabelController& labels);
    void showPlan(const Forecaster& forecaster);
    void showRun();
    void showQueue(const QueueController& queue);
    void showSweep(const SweepController& sweep);
    void handleEvent(const TrainingEvent& event);
    void showBest(const std::optional<Validation>& best);

    const RunController& m_controller;
    QListWidget* m_pages;
    std::int64_t m_step = 0;
    bool m_hasFailed = false;
};

} // namespace headroom
