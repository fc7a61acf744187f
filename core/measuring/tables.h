#pragma once

#include "core/measuring/quantities.h"

namespace headroom {

struct MeasurementTables {
    QString objects; ///< The path of the table with a row for each object.
    QString images;  ///< The same for each image and class.
    QString folders; ///< The same for each folder and class.
    std::int64_t objectCount = 0;
    std::int64_t imageCount = 0;
};

/// Writes CSV tables of the predictions in `folder`. That of the objects goes to `objectsPath`, and
/// images.csv and folders.csv beside it. Throws InputError, Error and Cancelled.
MeasurementTables writeMeasurements(const QString& folder, const Selection& selection,
                                    const QString& objectsPath, const ProgressMonitor& monitor);

} // namespace headroom
