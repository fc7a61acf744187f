#pragma once

#include "core/tasks/average_precision.h"

namespace headroom {

/// Scores detections by their mean average precision.
class BoxScorer final : public Scorer {
public:
    explicit BoxScorer(QStringList classes) : m_precision(std::move(classes)) {}

    void add(const Annotations& groundTruth, const Prediction& prediction) override;
    Metrics metrics() const override { return m_precision.metrics(); }

private:
    AveragePrecision m_precision;
};

} // namespace headroom
