#pragma once

#include "widgets/forecaster.h"
#include "widgets/queue/queue_controller.h"
#include "widgets/training/run_controller.h"

#include <QWidget>

class QLabel;

class QPushButton;

namespace headroom {

/// The strip below every page: the device and its memory, what the run is doing, and its buttons.
class RunStrip : public QWidget {
    Q_OBJECT

public:
    RunStrip(const Project& project, const Forecaster& forecaster, RunController& controller,
             QueueController& queue);

    /// The actions of the buttons, for a menu.
    QList<QAction*> runActions() const { return {m_train, m_pause, m_stop, m_enqueue}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* addButton(QPushButton* button, const char* id, const QString& title,
                       const QKeySequence& shortcut, const std::function<void()>& command);
    void refresh();
    void refreshQueueButton();
    /// Why Train cannot be pressed; empty if it can.
    QString blockingReason() const;
    QString status() const;
    void handleEvent(const TrainingEvent& event);
    void showOutcome(const Outcome& outcome);
    void showDevice(const QString& name);
    void showMemory(Bytes used, Bytes budget, const QString& pattern);

    const Project& m_project;
    const Forecaster& m_forecaster;
    RunController& m_controller;
    const QueueController& m_queue;
    QLabel* m_device;
    QLabel* m_memory;
    QLabel* m_status;

    QAction* m_pause = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_enqueue = nullptr;
    QAction* m_train = nullptr;

    QString m_activity;
    QString m_result;
};

} // namespace headroom
