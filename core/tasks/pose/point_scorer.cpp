#include "core/tasks/pose/point_scorer.h"

namespace headroom {

PointScorer::PointScorer(QStringList keypoints, bool countsHidden)
    : m_errors(std::move(keypoints)), m_countsHidden(countsHidden)
{
}

void PointScorer::add(const Annotations& groundTruth, const Prediction& prediction)
{
    const Pose& predicted = prediction.labels.instances.front().keypoints();
    Poses poses = groundTruth.poses();
    std::erase_if(poses, [&](const Pose& pose) {
        return !std::isfinite(meanDistance(pose, predicted, m_countsHidden));
    });
    std::ranges::stable_sort(poses, {},
                             [&](const Pose& pose) { return meanDistance(pose, predicted, m_countsHidden); });

    // Landmarks of the arena come as a pose with keypoints of its own, which the one prediction covers too.
    Pose matched(predicted.size());
    int missed = 0;
    for (const Pose& pose : poses) {
        bool isMissed = false;
        for (int index = 0; index < std::ssize(predicted); ++index) {
            if (!pose[index].counts(m_countsHidden))
                continue;
            const bool isTaken = matched[index].isPlaced();
            m_errors.add(index, pose[index].distanceTo(isTaken ? matched[index] : predicted[index]));
            matched[index] = isTaken ? matched[index] : pose[index];
            isMissed = isMissed || isTaken;
        }
        missed += isMissed ? 1 : 0;
    }
    if (poses.empty())
        return;
    m_animals += 1 + missed;
    m_missedAnimals += missed;
    ++m_predictions;
    m_mixedPredictions += mixesAnimals(predicted, poses.front(), poses, m_countsHidden) ? 1 : 0;
}

Metrics PointScorer::metrics() const
{
    Metrics metrics = m_errors.metrics();
    if (m_missedAnimals > 0) {
        metrics.overall["missed_animals"] = static_cast<double>(m_missedAnimals) / m_animals;
        metrics.overall["mixed_answers"] = static_cast<double>(m_mixedPredictions) / m_predictions;
    }
    return metrics;
}

} // namespace headroom
