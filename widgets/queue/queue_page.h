#pragma once

#include "widgets/queue/queue_controller.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace headroom {

/// The runs that are still to be trained, with when each ends.
class QueuePage : public QWidget {
    Q_OBJECT

public:
    QueuePage(QueueController& queue, RunController& controller);

signals:
    void editorRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Button {
        QAbstractButton* widget;
        std::function<bool(const QueueEntry&)> isPossible;
    };

    QLayout* createButtons();
    QAbstractButton* addButton(const char* id, QAbstractButton* button, const QString& help,
                               std::function<bool(const QueueEntry&)> isPossible,
                               std::function<void(const QueueEntry&)> action);
    /// The entry of the selected row.
    std::optional<QueueEntry> chosen() const;
    void showSnapshot();
    void enableButtons();

    QueueController& m_queue;
    RunController& m_controller;
    QLabel* m_summary;
    QPushButton* m_start;
    QTreeWidget* m_table;
    QStackedWidget* m_content;
    std::vector<Button> m_buttons;
};

} // namespace headroom
