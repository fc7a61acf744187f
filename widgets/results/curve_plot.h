#pragma once

#include "core/review/review.h"

#include <qcustomplot.h>

namespace headroom {

/// Precision against recall for each class, with a dot at the threshold.
class CurvePlot : public QCustomPlot {
    Q_OBJECT

public:
    CurvePlot();

    void showCurves(const Review& review);
    void showThreshold(const Review& review, int threshold);

private:
    std::vector<std::pair<int, QCPGraph*>> m_dots; // with their classes
};

} // namespace headroom
