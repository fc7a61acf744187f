#pragma once

#include "core/annotations/annotations.h"
#include "core/annotations/label_kind.h"

#include <map>

namespace headroom {

/// An image of a label project: a file, or one frame of it.
struct ImageId {
    int file = 0;   ///< From 1, or 0 for no image.
    int frame = -1; ///< -1 for a file that is one image.

    bool isValid() const { return file > 0; }
    auto operator<=>(const ImageId&) const = default;
};

/// What a project labels, and by which names.
struct ProjectSchema {
    LabelKind kind{};
    QStringList classes; ///< For poses, the keypoints. For masks, the first is the background.
    Skeleton skeleton;
    /// The present name of each class that has been renamed or merged, since source datasets and earlier
    /// models still use the old one.
    std::map<QString, QString> formerNames;

    LabelTraits traits() const { return traitsOf(kind); }
    /// The index of the class that has or had this name, or -1.
    int indexOf(const QString& name) const;
};

/// All that a person has said about one image.
struct ImageLabels {
    /// An instance's id is its number within the image. A mask has `ignoredPixel` where nobody has painted.
    Annotations annotations;
    bool isComplete = false;             ///< Whether all that has no label is background.
    std::vector<cv::Rect> completeAreas; ///< The same for parts of the image.
    std::vector<Bounds> dismissed;       ///< The places of objects that are not to be proposed again.
    int dismissedModel = -1;             ///< The model whose tag or mask was rejected.
    bool isEdited = false;               ///< Whether the labels differ from those of the source dataset.

    /// Whether the centre of `bounds` lies in a complete part.
    bool isCompleteAt(const Bounds& bounds) const;
    /// Rectangles that cover what is not complete, and do not overlap.
    std::vector<cv::Rect> incompleteAreas(cv::Size image) const;
    /// The mask as it is learned: with background wherever a complete part has no label.
    cv::Mat completedMask(cv::Size image) const;
};

/// Gives each class or keypoint the index `newIndex[index]`, among `count`. The labels of one with -1 are
/// dropped, and its pixels become background.
void reindex(Annotations& annotations, const std::vector<int>& newIndex, qsizetype count);

/// An instance's box, or the extent of its keypoints with a margin, so that one point has an area too.
Bounds placeOf(const Instance& instance);

} // namespace headroom
