#include "core/tasks/pose/peaks.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace headroom {

namespace {

/// The pixels that a Gaussian reaches.
cv::Rect reachOf(cv::Point2d centre, float sigma, cv::Size size)
{
    const int radius = cvCeil(HeatmapStyle::reach * sigma);
    return cv::Rect(cvRound(centre.x) - radius, cvRound(centre.y) - radius, 2 * radius + 1, 2 * radius + 1) &
           cv::Rect({}, size);
}

/// The part of a Gaussian of height 1 that lies in `area`, as CV_32F.
cv::Mat gaussian(cv::Rect area, cv::Point2d centre, float sigma)
{
    const auto gaussian1d = [sigma](int first, int count, double middle) {
        cv::Mat_<float> values(count, 1);
        for (int index = 0; index < count; ++index)
            values(index) = static_cast<float>(std::exp(-std::pow((first + index - middle) / sigma, 2) / 2));
        return values;
    };
    return gaussian1d(area.y, area.height, centre.y) * gaussian1d(area.x, area.width, centre.x).t();
}

cv::Point2d centroidOf(const cv::Moments& moments)
{
    return cv::Point2d(moments.m10, moments.m01) / moments.m00;
}

/// The argmax of the heatmap after smoothing, since a transposed convolution leaves checkerboard artefacts.
cv::Point highestPixel(const cv::Mat& heatmap)
{
    cv::Mat smooth;
    cv::blur(heatmap, smooth, {3, 3}, {-1, -1}, cv::BORDER_REPLICATE);
    cv::Point highest;
    cv::minMaxLoc(smooth, nullptr, nullptr, nullptr, &highest);
    return {std::max(highest.x, 0), std::max(highest.y, 0)}; // It is -1 if no value is a number.
}

} // namespace

Keypoint peakOf(const cv::Mat& heatmap, HeatmapStyle style)
{
    cv::Point2d centre = highestPixel(heatmap);
    double score = 0;
    // Mean shift refines the peak. It compares with a target at the same place, which the border truncates as
    // it does the heatmap.
    for (int round = 0; round < HeatmapStyle::maxShifts; ++round) {
        const cv::Rect area = reachOf(centre, style.sigma, heatmap.size());
        const cv::Mat target = gaussian(area, centre, style.sigma);
        const cv::Moments seen = cv::moments(target.mul(heatmap(area)));
        const cv::Moments ideal = cv::moments(target.mul(target));
        if (!std::isnormal(seen.m00))
            break;
        score = seen.m00 / ideal.m00 * (style.loss == HeatmapLoss::CrossEntropy ? cv::sum(target)[0] : 1);
        const cv::Point2d shift = centroidOf(seen) - centroidOf(ideal);
        centre = {std::clamp(centre.x + shift.x, -0.5, heatmap.cols - 0.5),
                  std::clamp(centre.y + shift.y, -0.5, heatmap.rows - 0.5)};
        if (cv::norm(shift) < HeatmapStyle::tolerance)
            break;
    }
    return {static_cast<float>(centre.x), static_cast<float>(centre.y),
            static_cast<float>(std::min(score, 1.0))};
}

float targetPeakValue(HeatmapStyle style)
{
    return style.loss == HeatmapLoss::CrossEntropy
               ? 1 / (2 * std::numbers::pi_v<float> * style.sigma * style.sigma)
               : 1;
}

cv::Mat targetHeatmap(const Poses& poses, cv::Size size, float sigma)
{
    cv::Mat heatmap = cv::Mat::zeros(size, CV_32F);
    for (const Pose& pose : poses) {
        for (const Keypoint& point : pose) {
            const cv::Rect area = point.isVisible() ? reachOf({point.x, point.y}, sigma, size) : cv::Rect();
            if (!area.empty())
                heatmap(area) = cv::max(heatmap(area), gaussian(area, {point.x, point.y}, sigma));
        }
    }
    return heatmap;
}

} // namespace headroom
