#pragma once

#include "core/tasks/confusion_entry.h"
#include "core/tasks/precision_recall.h"

namespace headroom {

/// A model's prediction for one labelled image, kept for error analysis.
struct ReviewCase {
    int sample = 0;
    Annotations predicted; ///< The prediction without its mask, which is kept in a file.
    double confidence = 0;
    ConfusionEntries entries; ///< Entries that do not depend on a threshold, such as those of pixels.
    double errorScore = 0;    ///< Higher is worse. docs/results.md defines it for each task.

    std::vector<Instance> tooSmall; ///< The predicted objects that Review::minArea keeps out of `predicted`.

    /// The prediction without the boxes that score below `threshold` percent, and with such keypoints hidden.
    Annotations predictedAt(int threshold) const
    {
        return predicted.thresholded([&](float score) { return percentOf(score) < threshold; });
    }
};

/// A task's part in error analysis: what counts as right, and how bad a case is. Thresholds are in percent.
class Reviewer {
public:
    using Curves = std::vector<PrecisionRecall>; ///< One curve per class.

    virtual ~Reviewer() = default;

    virtual int defaultThreshold() const { return 0; }
    /// Sets a new case's error score, and adds it to the curves. The mask and the percents of `prediction`
    /// are kept as it leaves them.
    virtual void judge(ReviewCase& reviewed, const Sample& sample, const Annotations& groundTruth,
                       Prediction& prediction, Curves& curves) const = 0;
    virtual ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample,
                                       int threshold) const = 0;
    /// Returns a caption for a case, such as "cat, taken for dog (93%)".
    virtual QString describe(const ReviewCase& reviewed, const Sample& sample, int threshold) const = 0;

    /// Gives each wrong object the class of its fault, and returns the names of the faults. Those are
    /// numbered from `firstFault`. Without names, a task shows its cases as they are.
    virtual QStringList markFaults(Annotations& /*groundTruth*/, Annotations& /*predicted*/,
                                   int /*firstFault*/) const
    {
        return {};
    }

protected:
    /// Adds the labels and the predictions of matched instances to the curves.
    static void addMatches(const ConfusionEntries& entries, Curves& curves)
    {
        for (const ConfusionEntry& entry : entries) {
            if (entry.truth != ConfusionEntry::nothing)
                curves[entry.truth].addLabels(1);
            if (entry.predicted != ConfusionEntry::nothing)
                curves[entry.predicted].addPrediction(percentOf(entry.score), entry.isRight());
        }
    }
};

} // namespace headroom
