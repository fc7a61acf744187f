#pragma once

#include "core/formats/open_dataset.h"
#include "core/runs/run_folder.h"

/// A run on a label project keeps a copy of the labels as they were when it began, and never reads them
/// elsewhere.
namespace headroom {

struct OpenedData {
    Dataset dataset;
    QJsonObject splitManifest;
    QByteArray snapshot; ///< The database that `dataset` was read from, if the data is a label project.
};

/// Does what openDataset() does, and leaves the split manifest to the caller.
OpenedData openForTraining(const DataSource& source, const ProgressMonitor& monitor);

/// Opens the run's own training data for its model, without its split manifest. Throws as openDatasetFor()
/// does.
Dataset openDataOf(const Run& run, const ProgressMonitor& monitor);

bool hasSnapshot(const Run& run);

} // namespace headroom
