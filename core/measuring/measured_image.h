#pragma once

#include "core/base/progress_monitor.h"
#include "core/measuring/measures.h"
#include "core/media/pixel_size.h"

#include <QJsonObject>

namespace headroom {

/// One of the `objects` of a line of predictions.jsonl.
struct MeasuredObject {
    QString className;
    double score = 0;
    Bounds bounds;
    Measures measures;
    int number = 0; ///< Its value in the label image.

    QJsonObject toJson() const;
};

/// A line of predictions.jsonl that has objects.
struct MeasuredImage {
    QString path;
    std::optional<std::int64_t> frame;
    QString mask; ///< The absolute path of the label image.
    PixelSize pixelSize;
    std::vector<MeasuredObject> objects;
};

/// The predictions.jsonl in `folder`, and that of each video in it. Throws InputError if there is none.
QStringList predictionFilesIn(const QString& folder);

/// Reads the predictions in `folder`, and those of each video in it, one image at a time. Throws InputError
/// and Cancelled.
void forEachMeasuredImage(const QString& folder, const ProgressMonitor& monitor,
                          const std::function<void(MeasuredImage)>& take);

} // namespace headroom
