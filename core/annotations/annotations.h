#pragma once

#include "core/annotations/instance.h"

#include <QStringList>
#include <QVarLengthArray>

namespace headroom {

/// All that is said about one image, by its label files or by a model. Coordinates are in the image's pixels.
struct Annotations {
    QVarLengthArray<int, 1> tags; ///< The classes of the whole image.
    /// The semantic mask: CV_8U class indices or `ignoredPixel`, of the image's size. It is empty without
    /// one, and in a Sample, which only refers to its mask.
    cv::Mat mask;
    std::vector<Instance> instances;

    /// Annotations with an instance for each of the boxes or poses.
    template <typename Part>
    static Annotations of(const std::vector<Part>& parts, Instance::Origin origin = Instance::Origin::Person)
    {
        Annotations annotations;
        annotations.instances.reserve(parts.size());
        for (const Part& part : parts)
            annotations.instances.emplace_back(part, origin);
        return annotations;
    }

    /// The first tag, or -1 without any.
    int tag() const { return tags.empty() ? -1 : tags.front(); }
    /// The boxes of the instances that have one.
    Boxes boxes() const;
    /// The keypoints of the instances that have any.
    Poses poses() const;

    /// Calls `change` with a reference to each keypoint.
    template <typename Change>
    void forEachKeypoint(Change change)
    {
        for (Instance& instance : instances) {
            if (!instance.keypoints().empty())
                std::ranges::for_each(instance.edit().keypoints, change);
        }
    }

    /// Without the boxes for whose score `isWeak` holds, and with such keypoints hidden.
    template <typename IsWeak>
    Annotations thresholded(IsWeak isWeak) const
    {
        Annotations kept = *this;
        std::erase_if(kept.instances,
                      [&](const Instance& each) { return each.hasBox() && isWeak(each.score); });
        kept.forEachKeypoint([&](Keypoint& point) { point.isHidden = isWeak(point.score); });
        return kept;
    }

    /// The instances as they lie after the image has been resized. The mask is left to the caller.
    Annotations resized(Extent from, Extent to) const;
    /// What lies in `area`, in its coordinates. The mask shares its pixels with this one. An object without
    /// a region becomes difficult if less than 30% of its box is visible and covers less than 30% of the
    /// area. Any object is dropped if none is.
    Annotations cropped(cv::Rect area) const;
};

/// What the numbers in Annotations stand for, when they hold every kind of label that a dataset has.
struct LabelSchema {
    QStringList tags;
    QStringList maskClasses;
    QStringList classes;                ///< The classes of the instances.
    std::vector<std::int64_t> classIds; ///< What the label files call each of those, if they number them.
    QStringList keypoints;
    Skeleton skeleton;
    QStringList tracks;
};

} // namespace headroom
