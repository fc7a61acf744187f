#pragma once

#include "core/annotations/instance.h"
#include "core/annotations/label_kind.h"
#include "core/base/numbers.h"

#include <QString>
#include <QStringList>

#include <stop_token>

namespace headroom {

/// The boxes, segmentations and keypoints of a COCO file. Ids are text, since not every tool writes numbers.
struct CocoFile {
    struct Image {
        QString name; ///< Empty if annotations refer to an id that no image has.
        int width = 0;
        int height = 0;
        /// Classes are indices in `categories`, and tracks are the numbers as written.
        std::vector<Instance> instances;
        /// The segmentations to paint a mask from. An annotation that has only a box gives an ignore region.
        Shapes shapes;
        QString id;
    };
    struct Category {
        QString id;
        QString name; ///< Empty if annotations refer to an id that no category has.
        QStringList keypoints;
        QString parent;
        std::vector<KeypointPair> edges; ///< Skeleton edges as written, usually counted from 1.
    };

    std::vector<Image> images;
    std::vector<Category> categories;
    static constexpr int sampleSize = 1000;

    /// The annotations without a bbox of four numbers, by their position in the file, counted from 1. That
    /// position is also the `group` of their shapes.
    std::vector<int> annotationsWithoutBox;
    /// Whether a bbox has a fifth number, and no segmentation that would show its meaning.
    bool hasAmbiguousAngles = false;
    std::int64_t malformedPoses = 0; ///< Number of annotations with a wrong count of keypoint values.
    bool hasBoxes = false;
    bool hasSegmentations = false;
    std::int64_t countWithoutSegmentation = 0;
    /// Of the first annotations, how many there are, and how many have a segmentation that is more than a
    /// box.
    int sampled = 0;
    int outlinedAmongSampled = 0;
    bool hasKeypoints = false;
    QString repeatedImageId; ///< An id that two images share, or empty.
    Bytes readingBytes = 0;

    /// Only the start and the end of the file are read.
    static bool recognizes(const QString& path);
    /// Reads only one kind of label unless `wantsAll`, which gives each annotation as one instance. Throws
    /// InputError and Cancelled.
    static CocoFile read(const QString& path, LabelKind kind, const std::stop_token& stop,
                         bool wantsAll = false);
    /// Whether a file has `sampleSize` annotations, and those are outlined. The rest is not parsed, and
    /// damage is left for read() to report. Throws Cancelled.
    static bool beginsWithOutlines(const QString& path, const std::stop_token& stop);
};

} // namespace headroom
