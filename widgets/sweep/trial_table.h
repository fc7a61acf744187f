#pragma once

#include "widgets/sweep/trial_look.h"

#include <QTreeWidget>

namespace headroom {

/// A row for each trial of a sweep, the best first.
class TrialTable : public QTreeWidget {
    Q_OBJECT

public:
    TrialTable();

    void showTrials(const Sweep& sweep, const TrialLook& look);

signals:
    void trialChosen(const QString& name);
};

} // namespace headroom
