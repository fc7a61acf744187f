#include "core/tracking/detection.h"

#include "core/tasks/pose/animal_labels.h"

#include <QVarLengthArray>

namespace headroom {

Detection Detection::of(Pose pose)
{
    const Keypoint centre = centreOf(pose);
    Bounds bounds = boundsOf(Poses{pose}).value_or(Bounds{0, 0, 1, 1});
    bounds = {bounds.left, bounds.top, bounds.right - 1, bounds.bottom - 1}; // around points, not pixels
    float sum = 0;
    for (const Keypoint& point : pose)
        sum += point.isPlaced() ? point.score : 0;
    const auto placed = std::max<std::ptrdiff_t>(std::ranges::count_if(pose, &Keypoint::isPlaced), 1);
    return {Kind::Pose, std::move(pose), bounds, {centre.x, centre.y}, sum / static_cast<float>(placed)};
}

Silhouette::Silhouette(const Detection& detection) : m_centre(detection.centre)
{
    constexpr float minScore = 0.1F;
    constexpr float missing = std::numeric_limits<float>::quiet_NaN();
    for (const Keypoint& point : detection.pose)
        m_points.emplace_back(point.score >= minScore && point.isPlaced() ? point.x : missing, point.y);
    if (const Bounds& box = detection.bounds; detection.pose.empty())
        m_points = {{box.left, box.top}, {box.right, box.bottom}};
    m_radius = std::sqrt(medianOverShared(
        *this, [this](cv::Point2f point, cv::Point2f) { return (point - m_centre).dot(point - m_centre); }));
}

/// Without any shared point, the centres stand in.
template <typename Measure>
float Silhouette::medianOverShared(const Silhouette& later, Measure measure) const
{
    QVarLengthArray<float, 32> values;
    for (std::size_t index = 0; index < std::min(m_points.size(), later.m_points.size()); ++index) {
        if (!std::isnan(m_points[index].x + later.m_points[index].x))
            values.append(measure(m_points[index], later.m_points[index]));
    }
    if (values.isEmpty())
        return measure(m_centre, later.m_centre);
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

cv::Point2f Silhouette::stepTo(const Silhouette& later) const
{
    return {medianOverShared(later, [](cv::Point2f from, cv::Point2f to) { return to.x - from.x; }),
            medianOverShared(later, [](cv::Point2f from, cv::Point2f to) { return to.y - from.y; })};
}

float Silhouette::misfitTo(const Silhouette& later, cv::Point2f step) const
{
    return medianOverShared(later, [step](cv::Point2f from, cv::Point2f to) {
        const cv::Point2f miss = to - from - step;
        return miss.dot(miss);
    });
}

} // namespace headroom
