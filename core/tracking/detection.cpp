#include "core/tracking/detection.h"

#include "core/tasks/pose/animal_labels.h"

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
    m_radius = std::sqrt(meanOverShared<float>(
        *this, [this](cv::Point2f point, cv::Point2f) { return (point - m_centre).dot(point - m_centre); }));
}

/// Without any shared point, the centres stand in.
template <typename Value, typename Measure>
Value Silhouette::meanOverShared(const Silhouette& later, Measure measure) const
{
    Value sum{};
    float count = 0;
    for (std::size_t index = 0; index < std::min(m_points.size(), later.m_points.size()); ++index) {
        if (!std::isnan(m_points[index].x + later.m_points[index].x)) {
            sum += measure(m_points[index], later.m_points[index]);
            ++count;
        }
    }
    return count > 0 ? sum / count : measure(m_centre, later.m_centre);
}

cv::Point2f Silhouette::stepTo(const Silhouette& later) const
{
    return meanOverShared<cv::Point2f>(later, [](cv::Point2f from, cv::Point2f to) { return to - from; });
}

float Silhouette::misfitTo(const Silhouette& later, cv::Point2f step) const
{
    return meanOverShared<float>(later, [step](cv::Point2f from, cv::Point2f to) {
        const cv::Point2f miss = to - from - step;
        return miss.dot(miss);
    });
}

} // namespace headroom
