#include "core/annotations/annotations.h"

#include "core/annotations/region.h"

namespace headroom {

Boxes Annotations::boxes() const
{
    Boxes boxes;
    for (const Instance& instance : instances) {
        if (instance.hasBox())
            boxes.push_back(instance.box());
    }
    return boxes;
}

Poses Annotations::poses() const
{
    Poses poses;
    for (const Instance& instance : instances) {
        if (!instance.keypoints().empty())
            poses.push_back(instance.keypoints());
    }
    return poses;
}

Annotations Annotations::resized(Extent from, Extent to) const
{
    Annotations result{.tags = tags};
    result.instances.reserve(instances.size());
    const cv::Matx23d scaling(to.width / from.width, 0, 0, 0, to.height / from.height, 0);
    for (const Instance& instance : instances) {
        Instance& scaled = result.instances.emplace_back(instance);
        scaled.bounds = instance.bounds.resized(from, to);
        if (!instance.region().empty() && from != to)
            scaled.edit().region =
                transformed(instance.region(), scaling, {cvCeil(to.width), cvCeil(to.height)});
    }
    result.forEachKeypoint([&](Keypoint& point) { // Keypoints count from the first pixel's centre.
        point.x = (point.x + 0.5F) * to.width / from.width - 0.5F;
        point.y = (point.y + 0.5F) * to.height / from.height - 0.5F;
    });
    return result;
}

Annotations Annotations::cropped(cv::Rect area) const
{
    constexpr float minVisibleFraction = 0.3F;
    const cv::Rect2f edges = area;
    const Bounds crop{edges.x, edges.y, edges.br().x, edges.br().y};
    Annotations result{tags, mask.empty() ? cv::Mat() : mask(area)};
    for (const Instance& whole : instances) {
        if (whole.hasBox() && !whole.bounds.within(crop).hasArea())
            continue;
        Instance& instance = result.instances.emplace_back(whole.moved(-area.tl()));
        if (instance.hasBox()) {
            const bool isMostlyCutOff = whole.bounds.fractionWithin(crop) < minVisibleFraction &&
                                        crop.fractionWithin(whole.bounds) < minVisibleFraction;
            if (instance.role == Box::Role::Object && isMostlyCutOff && instance.region().empty())
                instance.role = Box::Role::Difficult;
            instance.bounds = whole.bounds.within(crop).moved(-crop.left, -crop.top);
        }
    }
    result.forEachKeypoint([&](Keypoint& point) {
        point.x -= crop.left;
        point.y -= crop.top;
    });
    return result;
}

} // namespace headroom
