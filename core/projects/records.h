#pragma once

#include "core/projects/image_labels.h"

/// How a project stores its labels: as small records, so that an edit and its undo rewrite only what has
/// changed. docs/project-format.md describes them. Those that read throw InputError for an invalid one.
namespace headroom {

enum class RecordKind : std::uint8_t {
    Schema,   ///< The one record that belongs to no image.
    State,    ///< An image's tag, and what is complete or dismissed in it.
    Object,   ///< One instance.
    Tile,     ///< A square of the mask.
    Imported, ///< A digest of the labels that the source dataset had when it was last read.
    Conflict, ///< The source dataset's labels, where both they and the project's have changed.
};

QString nameOf(RecordKind kind);
RecordKind recordKindNamed(const QString& name);

struct RecordKey {
    ImageId image;
    RecordKind kind{};
    std::int64_t number = 0; ///< Tells an image's objects and tiles apart.

    auto operator<=>(const RecordKey&) const = default;
};

/// An empty value stands for a record that does not exist, or is to be deleted.
using Records = std::map<RecordKey, QByteArray>;

/// Throws the error for a damaged record, unless `isValid`.
void checkRecord(bool isValid);

QByteArray recordOf(const ProjectSchema& schema);
ProjectSchema schemaFrom(const QByteArray& record);

QByteArray recordOf(const Instance& object);
QByteArray stateRecordOf(const ImageLabels& labels);
/// The tiles of `mask` that `area` touches.
Records tilesOf(ImageId image, const cv::Mat& mask, cv::Rect area);
Records recordsOf(ImageId image, const ImageLabels& labels);
/// What turns the labels in `present` into `labels`. Other kinds of record stay.
Records replacing(const Records& present, ImageId image, const ImageLabels& labels);

/// Changes `labels` as the records of one image say.
void applyRecords(ImageLabels& labels, const Records& records, const ProjectSchema& schema, cv::Size image);
ImageLabels labelsFrom(const Records& records, const ProjectSchema& schema, cv::Size image);

} // namespace headroom
