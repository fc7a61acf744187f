#pragma once

#include "widgets/labelling/label_controller.h"

#include <QWidget>

class QLabel;

namespace headroom {

class Plot;

/// The score of each round of learning against its number of labels, and whether more of those pay.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(const LabelController& labels);

private:
    void showRounds();

    const LabelController& m_labels;
    QLabel* m_verdict;
    Plot* m_plot;
};

} // namespace headroom
