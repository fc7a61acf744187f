#pragma once

#include "widgets/sweep/sweep_controller.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace headroom {

/// Where the user says what the next sweep varies and how long it may take, and starts it.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(SweepController& sweep);

private:
    QWidget* createCards();
    QLayout* createButtons();
    void refresh();

    SweepController& m_sweep;
    QLabel* m_guidance;
    QPushButton* m_suggest;
    QPushButton* m_add;
    QComboBox* m_time;
    QPushButton* m_start;
    std::map<const Parameter*, QWidget*> m_cards;
};

} // namespace headroom
