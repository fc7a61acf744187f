#pragma once

#include "widgets/charts/plot.h"
#include "widgets/sweep/trial_look.h"

namespace headroom {

/// The scores of a sweep's trials: against their steps, or against what their networks cost.
class TrialPlot : public Plot {
    Q_OBJECT

public:
    enum class Against : std::uint8_t { Steps, PredictionMemory, PredictionTime, TrainingMemory };

    TrialPlot();

    void showTrials(const SweepController::Snapshot& snapshot, const TrialLook& look, Against against);

signals:
    void trialChosen(const QString& name);

private:
    void addCurves(const SweepController::Snapshot& snapshot, const TrialLook& look);
    void addCosts(const Sweep& sweep, const TrialLook& look,
                  const std::function<double(const SweepTrial&)>& cost);
    QCPGraph* addGraphOf(const SweepTrial& trial, const QPen& pen);
};

} // namespace headroom
