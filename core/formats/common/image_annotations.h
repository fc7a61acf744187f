#pragma once

#include "core/formats/format.h"

namespace headroom {

/// The labels of one image, as a label file has them. Classes are indices in the reader's dataset.
struct ImageAnnotations {
    QString file;               ///< The label file, within the listing.
    int image = -1;             ///< An index in the listing's images, unless the image is `embedded`.
    std::optional<Split> split; ///< The split, or empty to take it from the image's folders.
    cv::Size declaredSize;      ///< The image size that the file states, or empty.
    bool isNormalized = false; ///< Whether coordinates are fractions of the image's sides rather than pixels.
    std::vector<int> tags;     ///< Classes of the whole image.
    std::vector<Instance> instances;
    std::vector<int> lines; ///< The line of each instance in the label file, if the format has lines.
    /// What is drawn but not yet part of an instance, in the order of painting. A shape belongs to the
    /// instance whose id is its group, and else to a new one.
    Shapes shapes;
    std::shared_ptr<const ImageRef> embedded;

    void add(Instance instance, int line);
    /// The instance with this id, which is added without a class if it is new or the id is -1.
    Instance& instanceWithId(int id);
};

/// Turns annotations into samples with the wanted kinds of label. It checks them against their images, and
/// reports what it repairs.
class SampleBuilder {
public:
    /// For masks, this adds the background to the dataset's classes. Throws InputError.
    SampleBuilder(const ReadRequest& request, Dataset& dataset);

    void add(ImageAnnotations annotated);
    /// Reports the problems that are stated once for the whole dataset.
    void finish();

private:
    bool isAsStored(const ImageAnnotations& annotated, const ImageRef& image);
    void attachMask(Sample& sample, ImageAnnotations& annotated, bool isAsStored);
    void tieShapes(ImageAnnotations& annotated);
    void addShape(Instance& instance, Shape shape);
    void tightenRegions(ImageAnnotations& annotated, const ImageRef& image);
    bool keepsRegions() const;

    void reportDuplicateBoxes(Boxes boxes, const ImageAnnotations& annotated, const ImageRef& image);
    void moveUpright(ImageAnnotations& annotated, const ImageRef& image, bool isAsStored);
    void sanitizeBoxes(ImageAnnotations& annotated, const ImageRef& image);
    Problem& report(Problem::Kind kind, const ImageAnnotations& annotated, const ImageRef& image,
                    const QString& message);
    QString nameOf(const ImageRef& image) const;

    const ReadRequest& m_request;
    Dataset& m_dataset;
    QStringList m_drawnClasses;          // Class names, by the annotations' class index.
    std::vector<MaskValue> m_maskValues; // Mask values, by the annotations' class index.
    QStringList m_ambiguouslyRotated;
    bool m_ignoresExif = false; // Whether some declared size shows that the labelling tool ignored EXIF.
    std::vector<Problem> m_looksNormalized;
    std::int64_t m_boxedShapes = 0;
    std::int64_t m_unboxedShapes = 0;
    std::int64_t m_filledBoxes = 0;
    std::int64_t m_boxesWithoutRegion = 0;
};

} // namespace headroom
