#pragma once

#include "core/tasks/scoring.h"

namespace headroom {

/// Collects the distances in pixels between labelled and predicted keypoints.
class PointErrors {
public:
    explicit PointErrors(QStringList keypoints)
        : m_keypoints(std::move(keypoints)), m_errors(m_keypoints.size())
    {
    }

    void add(int keypoint, double distance) { m_errors[keypoint].push_back(distance); }
    /// The mean, the median and the root mean square, which are NaN without any distance.
    Metrics metrics() const;

private:
    QStringList m_keypoints;
    std::vector<std::vector<double>> m_errors; // by keypoint
};

/// Returns NaN if no point of `labelled` counts.
double meanDistance(const Pose& labelled, const Pose& predicted, bool countsHidden);

/// Whether a predicted point lies nearer to that keypoint of any of the `animals` than to that of `own`.
bool mixesAnimals(const Pose& predicted, const Pose& own, const Poses& animals, bool countsHidden);

} // namespace headroom
