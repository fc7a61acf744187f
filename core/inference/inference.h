#pragma once

#include "core/base/monitor.h"
#include "core/runs/run_folder.h"

namespace headroom {

/// A trained model to use.
struct ModelChoice {
    QString runFolder;
    CheckpointChoice checkpoint;
    QStringList overrides; ///< "key=value", for the data and the machine.
    std::function<void(const QString&)> warn;
    double leastScore = 0; ///< Of the boxes that predict() writes.
};

struct Evaluation {
    Validation validation; ///< Its step is the checkpoint's.
    std::int64_t images = 0;
};

/// Scores the model on the run's own validation images; or, with `data=` among the overrides, on that
/// dataset's validation split, or on all of it if it has none. Throws InputError, Error and Cancelled.
Evaluation evaluate(const ModelChoice& choice, const Monitor& monitor);

struct PredictionSummary {
    QString file; ///< predictions.jsonl
    std::int64_t predictions = 0;
    std::vector<Problem> problems; ///< Files that could not be read.
    QString table;                 ///< predictions.csv, for poses.
};

/// Predicts for an image, every image below a folder, or every frame of a video or of LEAP's HDF5. Results
/// are written as they come. Throws InputError, Error and Cancelled.
PredictionSummary predict(const ModelChoice& choice, const QString& input, const QString& outputFolder,
                          const Monitor& monitor);

} // namespace headroom
