#pragma once

#include "core/base/monitor.h"
#include "core/inference/model_use.h"
#include "core/inference/output_format.h"

#include <set>

namespace headroom {

/// Which images are scored. By default: the run's own validation images; or, with `data=` among the
/// overrides, that dataset's validation split, or all of it if it has none.
struct Subset {
    std::optional<Split> split;
    bool isAll = false;
};

struct Evaluation {
    Validation validation; ///< Its step is the checkpoint's.
    std::int64_t images = 0;
    QString source; ///< The dataset.
    QString device;
    Bytes residentBytes = 0; ///< The most that the process held between two images.
};

/// A run and the images to score it on. Its functions throw InputError, NoRoom, Error and Cancelled.
struct Exam {
    Run run;
    std::shared_ptr<const Dataset> dataset;
    std::vector<int> samples;

    static Exam prepare(const ModelChoice& choice, const Subset& subset, const Monitor& monitor);
    Evaluation take(const ModelChoice& choice, const Monitor& monitor,
                    const AnswerObserver& observe = {}) const;
};

/// One after the other.
Evaluation evaluate(const ModelChoice& choice, const Monitor& monitor, const Subset& subset = {});

struct PredictionRequest {
    QString input; ///< An image, a folder of them, a video or LEAP's HDF5.
    QString outputFolder;
    double leastScore = 0; ///< Of the boxes.
    std::set<OutputFormat> formats;
};

struct PredictionSummary {
    QString file; ///< predictions.jsonl
    std::int64_t predictions = 0;
    std::vector<Problem> problems;           ///< Files that could not be read.
    std::map<OutputFormat, QString> written; ///< The file or folder of each further format.
};

/// Results are written as they come, and are whole so far when it is cancelled. Throws InputError, NoRoom,
/// Error and Cancelled.
PredictionSummary predict(const ModelChoice& choice, const PredictionRequest& request,
                          const Monitor& monitor);

} // namespace headroom
