#include "core/tasks/pose/point_scorer.h"

#include <numeric>

namespace headroom {

namespace {

double mean(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? std::numeric_limits<double>::quiet_NaN()
                          : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

PointScorer::PointScorer(QStringList keypoints, bool countsHidden)
    : m_keypoints(std::move(keypoints)), m_countsHidden(countsHidden), m_errors(m_keypoints.size())
{
}

void PointScorer::add(const Labels& truth, const Prediction& prediction)
{
    const Pose& found = prediction.labels.poses.front();
    for (std::size_t index = 0; index < found.size(); ++index) {
        float error = std::numeric_limits<float>::infinity();
        for (const Pose& pose : truth.poses) {
            if (pose[index].counts(m_countsHidden))
                error = std::min(error, pose[index].distanceTo(found[index]));
        }
        if (std::isfinite(error))
            m_errors[index].push_back(error);
    }
}

Metrics PointScorer::metrics() const
{
    Metrics metrics;
    std::vector<double> all;
    for (int index = 0; index < m_keypoints.size(); ++index) {
        if (const std::vector<double>& errors = m_errors[index]; !errors.empty()) {
            metrics.byClass["keypoint_error"][m_keypoints[index]] = mean(errors);
            metrics.byClass["median_keypoint_error"][m_keypoints[index]] = median(errors);
            all.insert(all.end(), errors.begin(), errors.end());
        }
    }
    const double squares = std::transform_reduce(all.begin(), all.end(), all.begin(), 0.0);
    metrics.overall = {{"pixel_error", mean(all)},
                       {"median_pixel_error", median(all)},
                       {"rms_pixel_error", std::sqrt(squares / static_cast<double>(all.size()))}};
    return metrics;
}

} // namespace headroom
