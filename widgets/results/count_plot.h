#pragma once

#include "core/review/review.h"
#include "widgets/charts/plot.h"

namespace headroom {

/// A dot for each image: its predicted objects against its labelled ones.
class CountPlot : public Plot {
    Q_OBJECT

public:
    CountPlot();

    /// A null review clears the plot.
    void showCounts(const Review* review, int threshold);

signals:
    /// `index` is into Review::cases.
    void chosen(int index);

private:
    QCPCurve* m_dots; // A dot's parameter t is the index of its case.
};

} // namespace headroom
