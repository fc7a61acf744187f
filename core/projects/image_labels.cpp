#include "core/projects/image_labels.h"

#include "core/media/mask_file.h"

#include <QRegion>

namespace headroom {

int ProjectSchema::indexOf(const QString& name) const
{
    const auto renamed = formerNames.find(name);
    return static_cast<int>(classes.indexOf(renamed == formerNames.end() ? name : renamed->second));
}

bool ImageLabels::isCompleteAt(const Bounds& bounds) const
{
    const cv::Point centre(cvFloor(bounds.centreX()), cvFloor(bounds.centreY()));
    return isComplete ||
           std::ranges::any_of(completeAreas, [&](const cv::Rect& area) { return area.contains(centre); });
}

std::vector<cv::Rect> ImageLabels::incompleteAreas(cv::Size image) const
{
    QRegion rest = isComplete ? QRegion() : QRegion(0, 0, image.width, image.height);
    for (const cv::Rect& area : completeAreas)
        rest -= QRect(area.x, area.y, area.width, area.height);
    std::vector<cv::Rect> areas;
    for (const QRect& each : rest)
        areas.emplace_back(each.x(), each.y(), each.width(), each.height());
    return areas;
}

cv::Mat ImageLabels::completedMask(cv::Size image) const
{
    cv::Mat mask = annotations.mask.empty() ? cv::Mat(image, CV_8U, ignoredPixel) : annotations.mask.clone();
    const cv::Rect whole({}, image);
    for (const cv::Rect& area : isComplete ? std::vector{whole} : completeAreas) {
        if (cv::Mat part = mask(area & whole); !part.empty())
            part.setTo(0, part == ignoredPixel);
    }
    return mask;
}

void reindex(Annotations& annotations, const std::vector<int>& newIndex, qsizetype count)
{
    for (const int tag : std::exchange(annotations.tags, {})) {
        if (newIndex[tag] >= 0)
            annotations.tags.push_back(newIndex[tag]);
    }
    if (!annotations.mask.empty()) {
        cv::Mat_<uchar> table(1, ignoredPixel + 1, ignoredPixel);
        std::ranges::transform(newIndex, table.begin(), [](int index) { return std::max(index, 0); });
        cv::LUT(std::exchange(annotations.mask, {}), table, annotations.mask);
    }
    for (Instance& instance : annotations.instances) {
        if (instance.hasBox()) {
            instance.classIndex = newIndex[instance.classIndex];
            continue;
        }
        Pose pose(count);
        for (std::size_t index = 0; index < instance.keypoints().size(); ++index) {
            if (newIndex[index] >= 0)
                pose[newIndex[index]] = instance.keypoints()[index];
        }
        instance.edit().keypoints = pose;
    }
    std::erase_if(annotations.instances, [](const Instance& each) {
        return each.hasBox() ? each.classIndex < 0
                             : std::ranges::none_of(each.keypoints(), &Keypoint::isPlaced);
    });
}

Bounds placeOf(const Instance& instance)
{
    constexpr float margin = 8;
    if (instance.hasBox())
        return instance.bounds;
    const Bounds points = boundsOf(Poses{instance.keypoints()}).value_or(Bounds());
    return points.moved(-margin, -margin).joined(points.moved(margin, margin));
}

} // namespace headroom
