#pragma once

#include "core/base/progress_monitor.h"
#include "core/inference/model_use.h"
#include "core/inference/output_format.h"
#include "core/media/camera/live_meter.h"
#include "core/media/pixel_size.h"
#include "core/tracking/tracking_options.h"

#include <set>

namespace headroom {

/// Selects the images to score. The default is the run's own validation images. With `data=` among the
/// overrides, it is that dataset's validation split, or the whole dataset if it has none. The run's own
/// dataset keeps its split wherever it has moved.
struct Subset {
    std::optional<Split> split;
    bool isAll = false;
};

struct Evaluation {
    Validation validation;      ///< The scores, with the step of the checkpoint.
    std::int64_t images = 0;    ///< Number of images that were scored.
    std::int64_t trainedOn = 0; ///< Number of scored images that the model was trained on.
    Notices caveats;            ///< The warnings that qualify the scores.
    QString source;             ///< Path of the dataset.
    QString device;
    Bytes residentBytes = 0; ///< Peak resident memory of the process, sampled between batches.
};

/// A run and the images to score it on. prepare() and run() throw InputError, OutOfMemoryError,
/// Error and Cancelled.
struct Evaluator {
    Run trainingRun;
    std::shared_ptr<const Dataset> dataset;
    std::vector<int> samples;
    std::set<int> trainedOn; ///< The subset of `samples` that the model was trained on.
    std::set<int> inLastFit; ///< The subset that only the run's last fit has learned from.
    Notices caveats;

    static Evaluator prepare(const ModelChoice& choice, const Subset& subset, const ProgressMonitor& monitor);
    /// Loads the model and scores it. `observe` is called with the prediction for each image.
    Evaluation run(const ModelChoice& choice, const ProgressMonitor& monitor,
                   const PredictionObserver& observe = {}) const;
};

/// Calls Evaluator::prepare() and then Evaluator::run().
Evaluation evaluate(const ModelChoice& choice, const ProgressMonitor& monitor, const Subset& subset = {});

struct PredictionRequest {
    QString input; ///< Path of an image, a folder of images and videos, a video or a LEAP HDF5 file.
    QString outputFolder;
    /// Boxes that score less are dropped. If it is unset, formats without scores use `confidentScore`, and
    /// outlined objects the model's `min_score`.
    std::optional<double> scoreThreshold;
    std::set<OutputFormat> formats;

    /// A camera, which takes the place of `input`. Without `outputFolder`, its predictions are only shown.
    struct Live {
        CameraAddress camera;
        std::optional<std::int64_t> frames; ///< Without a limit, it goes on until it is stopped.
        /// Called for each frame with the rate, and with the class or the number of objects in words.
        std::function<void(const LiveRate& rate, const QString& answer)> onFrame;
    };
    std::optional<Live> live;
    std::optional<PixelSize> pixelSize; ///< For measuring objects. It overrules what the images say.
    /// If it is set, the instances are linked into tracks, and a folder of images counts as a video.
    std::optional<TrackingOptions> tracking;
};

struct PredictionSummary {
    QString file; ///< Path of predictions.jsonl. It is empty for a folder that has only videos.
    std::int64_t predictions = 0;
    std::vector<Problem> problems;           ///< Files that could not be read.
    std::map<OutputFormat, QString> written; ///< The file or folder of each further format.
    QStringList
        videos; ///< The output folder of each video in a folder, which is laid out as for that video alone.
    std::optional<LiveRate> liveRate;
    std::int64_t tracks = 0; ///< Their number in all videos together.
};

/// Writes results as they come into the subfolder "incomplete", and moves them out of it once all are there.
/// After a cancellation, the files in it are valid as far as they go, but a camera's output is then complete.
/// For a folder of videos, the same request again goes on with those that are not finished.
/// Throws InputError, OutOfMemoryError, Error and Cancelled.
PredictionSummary predict(const ModelChoice& choice, const PredictionRequest& request,
                          const ProgressMonitor& monitor);

/// Whether the request's output folder holds the unfinished work of this same request, with which predict()
/// would go on.
bool canResume(const ModelChoice& choice, const PredictionRequest& request);

} // namespace headroom
