#pragma once

#include "widgets/common/selection_buttons.h"
#include "widgets/queue/queue_controller.h"

#include <QWidget>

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
    QLayout* createButtons();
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
    SelectionButtons<QueueEntry> m_buttons{[this] { return chosen(); }};
};

} // namespace headroom
