#pragma once

#include "core/base/progress_monitor.h"
#include "core/runs/run_folder.h"

#include <QJsonObject>

namespace headroom {

/// Returns the split manifest: the images that a run trains and validates on, in order, by their paths within
/// their datasets, with checksums of the labels and the pixels of each. Consecutive frames of one packed file
/// are a single entry, "file#first-last". Throws Cancelled.
QJsonObject splitManifestOf(const Dataset& dataset, const ProgressMonitor& monitor);

struct ReopenedDataset {
    Dataset dataset;
    QString changes; ///< A message on the images that are edited or missing. Empty if none are.
};

/// For scoring, the pixels of the training images are not compared, which spares reading them all.
enum class Purpose : std::uint8_t { Training, Scoring };

/// Opens a run's data again with the saved split manifest, so that images added since cannot move a training
/// image into validation. Throws InputError if the data is gone or has new classes, and Cancelled. `opened`
/// is what openDatasetFor() gives for the run's `data`, if the caller has that already.
ReopenedDataset reopenDataset(const Run& run, Purpose purpose, const ProgressMonitor& monitor,
                              std::optional<Dataset> opened = {});

/// Returns "data" or "val" if that folder is no longer where the settings say, and otherwise an empty string.
QString keyOfMovedData(const Settings& settings);
/// If the data has moved, throws InputError that asks for its new location.
void checkDataIsThere(const Run& run);

} // namespace headroom
