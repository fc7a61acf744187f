#pragma once

#include "core/inference/inference.h"
#include "core/tasks/reviewer.h"

#include <QImage>

class QTemporaryDir;

namespace headroom {

/// A sparse confusion matrix, with the cases that fall into each cell.
struct Confusion {
    /// The true class and the predicted class. Either may be ConfusionEntry::nothing.
    using Place = std::pair<int, int>;
    struct Cell {
        std::int64_t count = 0;
        std::vector<int> cases; ///< Indices into Review::cases, the worst first.
    };

    std::map<Place, Cell> cells; ///< The cells that are not empty.
    int threshold = 0;

    std::int64_t countAt(Place place) const;
    /// Returns the total of each true class, followed by that of the false positives.
    std::vector<std::int64_t> rowSums(int classes) const;
    /// Whether any label or prediction is unmatched, so that the matrix needs a row and column for "nothing".
    bool hasUnmatched() const;
};

/// A model's predictions for labelled images, kept for error analysis. Thresholds are in percent.
struct Review {
    /// One case at the size at which it is shown.
    struct View {
        cv::Mat image;
        Annotations truth;
        Annotations predicted;
        cv::Mat percents; ///< CV_8U: the model's confidence in each pixel of the mask.

        /// Returns the prediction without the boxes and mask pixels that score below `threshold`, and with
        /// such keypoints hidden.
        Annotations predictedAt(int threshold) const;
    };

    Run run;
    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const Reviewer> reviewer;
    Evaluation evaluation;
    std::vector<ReviewCase> cases; ///< One case per image, from the worst to the best.
    Reviewer::Curves curves;
    std::shared_ptr<QTemporaryDir> masks;
    int minArea = 0; ///< Smaller outlined objects do not count as predicted.

    const DataProfile& profile() const { return run.recipe.profile; }
    const Sample& sampleOf(int index) const { return dataset->samples[cases[index].sample]; }
    int defaultThreshold() const { return reviewer->defaultThreshold(); }

    Confusion confusionAt(int threshold) const;
    /// Returns the evaluation's metrics, with each class's precision and recall computed from `confusion`.
    /// Scores that depend on a threshold are those at the one of `confusion`.
    Metrics metricsWith(const Confusion& confusion) const;
    /// The same review with another `minArea`. The network does not run again.
    Review withMinArea(int area) const;
    /// The number of labelled and of predicted objects in a case.
    std::pair<int, int> countsOf(int index, int threshold) const;
    /// Returns a caption for a case, such as "cat, taken for dog (93%)".
    QString describe(int index, int threshold) const
    {
        return reviewer->describe(cases[index], sampleOf(index), threshold);
    }
    /// Loads a case so that its longer side has at most `side` pixels. Throws InputError.
    View viewOf(int index, int side) const;
};

/// Runs evaluate() and keeps each prediction. Throws what evaluate() throws.
Review review(const ModelChoice& choice, const Subset& subset, const ProgressMonitor& monitor);

} // namespace headroom
