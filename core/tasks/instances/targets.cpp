#include "core/tasks/instances/targets.h"

#include "core/tasks/instances/flows.h"

namespace headroom {
namespace {

/// Every object counts alike in a score, so the few pixels of a small one and of its surroundings weigh more.
double weightOf(int area)
{
    constexpr int usualArea =
        600; // At the scale that `auto` chooses, a typical object has about so many pixels.
    constexpr int speck = 30;
    return std::sqrt(1.0 * usualArea / std::clamp(area, speck, usualArea));
}

} // namespace

void paintTargets(std::vector<Instance> objects, TargetMaps& maps)
{
    for (cv::Mat& map : maps)
        map = 0;
    cv::Mat& weights = maps[WeightPlane] = 1;
    cv::Mat isIgnored = cv::Mat::zeros(weights.size(), CV_8U);
    // Where objects overlap, the smaller one is painted last, so that none is hidden.
    std::ranges::stable_sort(objects, std::greater(),
                             [](const Instance& each) { return each.bounds.area(); });
    for (const Instance& object : objects) {
        const Bitmap bitmap = bitmapOf(object.region(), weights.size());
        if (bitmap.pixels.empty())
            continue;
        const cv::Rect area = bitmap.rect();
        if (!object.box().isObject()) {
            isIgnored(area).setTo(1, bitmap.pixels);
            continue;
        }
        cv::Mat around = weights((area - cv::Point(2, 2) + cv::Size(4, 4)) & cv::Rect({}, weights.size()));
        cv::max(around, weightOf(bitmap.area()), around);
        maps[ClassPlane](area).setTo(object.classIndex + 1, bitmap.pixels);
        std::array<cv::Mat, 2> flows;
        cv::split(flowsOf(bitmap), flows.data());
        flows[0].copyTo(maps[FlowXPlane](area), bitmap.pixels);
        flows[1].copyTo(maps[FlowYPlane](area), bitmap.pixels);
    }
    weights.setTo(0, isIgnored & (maps[ClassPlane] == 0));
}

} // namespace headroom
