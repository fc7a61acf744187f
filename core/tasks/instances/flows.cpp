#include "core/tasks/instances/flows.h"

#include <opencv2/imgproc.hpp>

#include <queue>

namespace headroom {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

/// A deep pixel near the middle of those that have no time yet. The deepest alone would jump about in a long
/// object.
std::optional<cv::Point> centreOfUnreached(const cv::Mat_<float>& depth, const cv::Mat_<float>& times)
{
    std::vector<cv::Point> pixels;
    cv::Point2d sum;
    for (int y = 0; y < depth.rows; ++y) {
        for (int x = 0; x < depth.cols; ++x) {
            if (depth(y, x) > 0 && times(y, x) == never)
                sum += cv::Point2d(pixels.emplace_back(x, y));
        }
    }
    if (pixels.empty())
        return std::nullopt;
    const cv::Point2d middle = sum / static_cast<double>(pixels.size());
    return std::ranges::max(pixels, {}, [&](cv::Point pixel) {
        return depth(pixel) - cv::norm(cv::Point2d(pixel) - middle) / 2;
    });
}

/// Sets the time of travel from `centre` to each pixel that is connected to it, by fast marching (Sethian
/// 1996).
void march(cv::Point centre, const cv::Mat_<float>& speed, cv::Mat_<float>& times)
{
    using Arrival = std::tuple<float, int, int>; // The time, y and x.
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> front;
    for (front.emplace(0, centre.y, centre.x); !front.empty();) {
        const auto [time, row, column] = front.top();
        front.pop();
        if (times(row, column) != never)
            continue;
        times(row, column) = time;
        for (const auto& [y, x] :
             {std::pair{row, column + 1}, {row + 1, column}, {row, column - 1}, {row - 1, column}}) {
            if (speed(y, x) == 0 || times(y, x) != never)
                continue;
            const float across = std::min(times(y, x - 1), times(y, x + 1));
            const float down = std::min(times(y - 1, x), times(y + 1, x));
            const float step = 1 / speed(y, x);
            const float gap = std::abs(across - down);
            front.emplace(gap >= step ? std::min(across, down) + step
                                      : (across + down + std::sqrt(2 * step * step - gap * gap)) / 2,
                          y, x);
        }
    }
}

/// The direction in which exp(-time) rises, by Sobel's operator. On a disc, that function is a cone.
cv::Vec2f descentAt(cv::Point pixel, const cv::Mat_<float>& times)
{
    const float own = times(pixel);
    if (own == 0)
        return {};
    cv::Vec2f gradient;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            // A pixel that only touches by a corner may belong to another part, or lie much farther along.
            const float height = std::exp(std::min(own - times(pixel.y + y, pixel.x + x), 1.0F));
            gradient += cv::Vec2f(cv::Vec2i(x, y)) * (x * y == 0 ? 2 * height : height);
        }
    }
    return cv::normalize(gradient);
}

} // namespace

cv::Mat_<cv::Vec2f> flowsOf(const Bitmap& object)
{
    cv::Mat inside;
    cv::copyMakeBorder(object.pixels, inside, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
    cv::Mat_<float> depth;
    cv::distanceTransform(inside, depth, cv::DIST_L2, cv::DIST_MASK_5);
    cv::Mat_<float> times(depth.size(), never);
    while (const std::optional<cv::Point> centre = centreOfUnreached(depth, times))
        march(*centre, depth, times);

    cv::Mat_<cv::Vec2f> flows(object.pixels.size(), cv::Vec2f());
    for (int y = 0; y < flows.rows; ++y) {
        for (int x = 0; x < flows.cols; ++x) {
            if (object.pixels(y, x) != 0)
                flows(y, x) = descentAt({x + 1, y + 1}, times);
        }
    }
    return flows;
}

} // namespace headroom
