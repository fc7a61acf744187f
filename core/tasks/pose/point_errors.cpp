#include "core/tasks/pose/point_errors.h"

#include "core/base/quantile.h"

#include <numeric>

namespace headroom {
namespace {

double mean(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

} // namespace

Metrics PointErrors::metrics() const
{
    Metrics metrics;
    std::vector<double> all;
    for (int index = 0; index < m_keypoints.size(); ++index) {
        if (const std::vector<double>& errors = m_errors[index]; !errors.empty()) {
            metrics.byClass["keypoint_error"][m_keypoints[index]] = mean(errors);
            metrics.byClass["median_keypoint_error"][m_keypoints[index]] = medianOf(errors);
            all.insert(all.end(), errors.begin(), errors.end());
        }
    }
    const double squares = std::transform_reduce(all.begin(), all.end(), all.begin(), 0.0);
    metrics.overall = {
        {"pixel_error", mean(all)},
        {"median_pixel_error", all.empty() ? std::numeric_limits<double>::quiet_NaN() : medianOf(all)},
        {"rms_pixel_error", std::sqrt(squares / static_cast<double>(all.size()))}};
    return metrics;
}

double meanDistance(const Pose& labelled, const Pose& predicted, bool countsHidden)
{
    std::vector<double> distances;
    for (std::size_t index = 0; index < predicted.size(); ++index) {
        if (labelled[index].counts(countsHidden))
            distances.push_back(labelled[index].distanceTo(predicted[index]));
    }
    return mean(distances);
}

bool mixesAnimals(const Pose& predicted, const Pose& own, const Poses& animals, bool countsHidden)
{
    for (std::size_t index = 0; index < predicted.size(); ++index) {
        const auto isNearer = [&](const Pose& other) {
            return other[index].counts(countsHidden) &&
                   other[index].distanceTo(predicted[index]) < own[index].distanceTo(predicted[index]);
        };
        if (own[index].counts(countsHidden) && std::ranges::any_of(animals, isNearer))
            return true;
    }
    return false;
}

} // namespace headroom
