#pragma once

#include "core/tasks/pose/point_errors.h"

namespace headroom {

/// Distances in pixels between labelled and predicted keypoints.
///
/// The one predicted pose of a frame is compared with the animal that it suits best, so a point on another
/// animal is an error. Every other animal is missed: its points count with their distance
/// to the matched animal.
class PointScorer final : public Scorer {
public:
    PointScorer(QStringList keypoints, bool countsHidden);

    void add(const Annotations& groundTruth, const Prediction& prediction) override;
    Metrics metrics() const override;

private:
    PointErrors m_errors;
    bool m_countsHidden;
    int m_animals = 0;
    int m_missedAnimals = 0;
    int m_predictions = 0;
    int m_mixedPredictions = 0;
};

} // namespace headroom
