#include "core/tracking/appearance.h"

#include "core/tasks/pose/animal_labels.h"

namespace headroom {

std::vector<float> appearanceOf(const Instance& instance, const cv::Mat& image)
{
    std::vector<Bounds> patches;
    if (const Bounds& box = instance.bounds; instance.hasBox())
        patches.push_back(Bounds::around(box.centreX(), box.centreY(), {box.width() / 2, box.height() / 2}));
    const Keypoint centre = centreOf(instance.keypoints());
    for (const Keypoint& point : instance.keypoints()) {
        if (point.isPlaced()) // Halfway to the centre, since many keypoints lie on an edge or a thin limb.
            patches.push_back(Bounds::around((point.x + centre.x) / 2, (point.y + centre.y) / 2, {3, 3}));
    }

    std::vector<float> means(image.channels());
    for (const Bounds& patch : patches) {
        const cv::Rect area = cv::Rect(cv::Point(cvFloor(patch.left), cvFloor(patch.top)),
                                       cv::Point(cvCeil(patch.right), cvCeil(patch.bottom))) &
                              cv::Rect({}, image.size());
        if (area.empty())
            continue;
        cv::Mat_<float> mean;
        cv::reduce(image(area).clone().reshape(1, area.area()), mean, 0, cv::REDUCE_AVG, CV_32F);
        for (int channel = 0; channel < mean.cols; ++channel)
            means[channel] +=
                mean(channel) * (image.depth() == CV_8U ? 1.0F : 255.0F) / static_cast<float>(patches.size());
    }
    return means;
}

} // namespace headroom
