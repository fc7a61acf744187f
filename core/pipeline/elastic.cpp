#include "core/pipeline/elastic.h"

#include <opencv2/imgproc.hpp>

namespace headroom {

ElasticDeformation::ElasticDeformation(cv::Size canvas, double limit, Random random)
{
    cv::Mat_<cv::Vec2f> grid(4, 4);
    for (cv::Vec2f& shift : grid) {
        shift[0] = static_cast<float>(random.uniform(-limit, limit) * canvas.width);
        shift[1] = static_cast<float>(random.uniform(-limit, limit) * canvas.height);
    }
    cv::resize(grid, m_shifts, canvas, 0, 0, cv::INTER_CUBIC);
}

cv::Mat_<cv::Vec2f> ElasticDeformation::sourcesThrough(const cv::Matx23d& affine) const
{
    cv::Mat_<cv::Vec2f> sources = m_shifts.clone();
    for (int y = 0; y < sources.rows; ++y) {
        for (int x = 0; x < sources.cols; ++x)
            sources(y, x) += cv::Vec2f(cv::Vec2i(x, y));
    }
    cv::transform(sources, sources, affine);
    return sources;
}

void ElasticDeformation::move(Keypoint& point) const
{
    if (!point.isPlaced())
        return;
    // The shifts are known at the place that is sought. They vary slowly, so iterating finds it.
    constexpr int iterations = 20;
    const cv::Vec2f plain(point.x, point.y);
    cv::Vec2f place = plain;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        const cv::Vec2f shift = m_shifts(std::clamp(cvRound(place[1]), 0, m_shifts.rows - 1),
                                         std::clamp(cvRound(place[0]), 0, m_shifts.cols - 1));
        place = (place + plain - shift) / 2;
    }
    std::tie(point.x, point.y) = std::pair(place[0], place[1]);
}

} // namespace headroom
