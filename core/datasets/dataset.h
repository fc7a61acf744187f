#pragma once

#include "core/annotations/annotations.h"
#include "core/annotations/label_kind.h"
#include "core/datasets/problem.h"
#include "core/media/mask_file.h"

#include <QStringList>

namespace headroom {

enum class Split : std::uint8_t { Train, Val, Test };

inline constexpr std::array allSplits{Split::Train, Split::Val, Split::Test};

/// Returns "train", "val" or "test", as in JSON.
QString nameOf(Split split);

/// Where a sample's semantic mask is, and what a first look at it has shown. Its pixels are decoded on
/// demand.
struct MaskRef {
    QString path;
    std::shared_ptr<const MaskSource> source; ///< Null if the file at `path` is the mask image.
    Bytes decodingBytes = 0;
    /// The CRC of the mask's decoded values, so that an edit changes it and re-encoding the file does not.
    std::uint32_t crc = 0;
    std::vector<std::int64_t> classPixels; ///< Pixel counts by class index.
};

struct Sample {
    ImageRef image;
    Split split = Split::Train;
    Annotations annotations;             ///< Tags and instances, in pixels of the upright image.
    std::shared_ptr<const MaskRef> mask; ///< Null without a semantic mask.
    /// The name by which a run identifies a sample whose image may lie anywhere. If it is empty, the image's
    /// path identifies the sample.
    QString key;

    /// Returns whether any label has the class, or for poses the keypoint, with this index.
    bool shows(int index) const;
};

/// What a trained model must remember of its data in order to read new images and name its predictions.
struct DataProfile {
    LabelKind labelKind = LabelKind::Tags;
    QStringList classes; ///< Class names in the order of the model's outputs. For poses, keypoint names.
    PixelFormat pixels;
    std::vector<float> mean; ///< Per-channel mean of the training images, on a scale from 0 to 1.
    std::vector<float> deviation;
    MaskCoding masks;
    std::vector<std::int64_t> classIds; ///< Each class's id in the label files. Empty if they have no ids.
    Skeleton skeleton;
};

/// How alike the images are in the way that they differ from their mirror images. Each figure is a mean
/// cosine between pairs of images: about 0 if mirrored images would pass for real ones, and 1 if unknown.
struct Asymmetry {
    double shared = 1;  ///< Over all pairs. Sky above and ground below makes it high.
    double byClass = 1; ///< How much higher it is within whole-image classes than between them.
};

/// What a few of the training images have shown, for `auto` to go by.
struct DataSurvey {
    Asymmetry leftRight;
    Asymmetry topBottom;
    /// How much the images differ in their mean brightness, over how much the pixels of a typical one differ.
    double unevenness = 0;
    double thickness = 0; ///< The typical width in pixels of the masks' thinnest class, or 0 if unknown.
};

/// The index of a dataset, the same for every format: where the images are, and what their labels say.
struct Dataset {
    QString root;
    QString validationRoot; ///< Empty unless the Val samples come from a separate dataset.
    QString format;
    /// In a dataset to train on, the samples have only the profile's kind of label, and its classes.
    DataProfile profile;
    /// Set only by openAllLabels(), whose samples have every kind of label and go by these names.
    std::optional<LabelSchema> schema;
    std::vector<Sample> samples;
    std::vector<Sample> excluded; ///< Samples that the user has excluded. They are only displayed.
    std::vector<Problem> problems;
    DataSurvey survey;
    bool hasOwnSplit = true;  ///< False if Headroom has chosen the validation images.
    Bytes readingBytes = 0;   ///< Transient memory that reading a large label file took.
    bool lacksVideos = false; ///< Labels are left out until the user says where their frames are.

    /// Indexes `samples` followed by `excluded`.
    const Sample& at(int index) const
    {
        return index < std::ssize(samples) ? samples[index] : excluded[index - samples.size()];
    }
    int sizeWithExcluded() const { return static_cast<int>(samples.size() + excluded.size()); }
    bool hasValidationSet() const { return !validationRoot.isEmpty(); }
    /// Returns a sample's name in the settings: its location within its dataset, with the prefix "val:" if it
    /// is in a separate validation set.
    QString keyOf(const Sample& sample) const;
    /// Strips the dataset's folder from a path, for display.
    QString shortened(const QString& path) const;

    std::vector<int> indicesIn(Split split) const;
    /// Returns Val, or Test if the dataset has no Val samples.
    Split validationSplit() const;
    /// Counts images, pixels, boxes or keypoints by class index, in one split or by default in all.
    std::vector<std::int64_t> classCounts(std::optional<Split> split = {}) const;
};

/// A sample's annotations at `size`, with its mask decoded. Throws InputError.
Annotations readAnnotations(const Sample& sample, const DataProfile& profile, cv::Size size);

} // namespace headroom
