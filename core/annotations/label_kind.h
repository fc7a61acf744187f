#pragma once

#include <QString>

namespace headroom {

/// The part of the annotations that a model is trained on. Each task asks for one.
enum class LabelKind : std::uint8_t { Tags, Mask, Boxes, Keypoints, Regions };

/// What code that is not about one kind of label may need to know of it.
struct LabelTraits {
    /// Whether labels have a place in the image. If so, images keep their aspect ratio, and tiles make sense.
    bool isSpatial = true;
    bool isPerPixel = false;          ///< Whether each pixel has a class. The first is then the background.
    bool hasInstances = false;        ///< Whether an image may have any number of labelled objects.
    bool classesAreKeypoints = false; ///< Whether the "classes" are the parts of one skeleton.
    bool hasRegions = false;          ///< Whether each object has pixels of its own.

    /// Without instances, a model only tells classes apart, so a single class leaves nothing to learn.
    bool needsTwoClasses() const { return !hasInstances; }
    /// Whether each object has a box, be it its label or the box around its region.
    bool hasBoxes() const { return hasInstances && !classesAreKeypoints; }
    /// The index of the first class that is not the background.
    int firstForegroundClass() const { return isPerPixel ? 1 : 0; }
};

constexpr LabelTraits traitsOf(LabelKind kind)
{
    return {.isSpatial = kind != LabelKind::Tags,
            .isPerPixel = kind == LabelKind::Mask,
            .hasInstances = kind != LabelKind::Tags && kind != LabelKind::Mask,
            .classesAreKeypoints = kind == LabelKind::Keypoints,
            .hasRegions = kind == LabelKind::Regions};
}

/// The heading for the names of the classes: "Class" or "Keypoint".
QString classTitleOf(LabelKind kind);
/// The heading for a class's count, such as "Boxes".
QString countTitleOf(LabelKind kind);

} // namespace headroom
