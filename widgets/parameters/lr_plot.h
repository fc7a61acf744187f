#pragma once

#include "core/training/lr_curve.h"
#include "widgets/charts/plot.h"

namespace headroom {

/// The loss of a range test against the learning rate, with a ring at the suggestion and a line at the rate
/// that is set.
class LrPlot : public Plot {
    Q_OBJECT

public:
    LrPlot();

    void showCurve(const LrCurve& curve);
    void showSuggestion(std::optional<double> learningRate);
    void showCurrent(double learningRate);

signals:
    void rateChosen(double learningRate);

private:
    QCPGraph* m_losses;
    QCPGraph* m_smoothed;
    QCPItemTracer* m_suggestion;
    QCPItemStraightLine* m_current;
};

} // namespace headroom
