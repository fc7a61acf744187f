#pragma once

#include "core/tasks/scoring.h"

namespace headroom {

/// Distances in pixels between labelled and predicted keypoints. Of several animals, the nearest counts.
class PointScorer final : public Scorer {
public:
    PointScorer(QStringList keypoints, bool countsHidden);

    void add(const Labels& truth, const Prediction& prediction) override;
    Metrics metrics() const override;

private:
    QStringList m_keypoints;
    bool m_countsHidden;
    std::vector<std::vector<double>> m_errors; // by keypoint
};

} // namespace headroom
