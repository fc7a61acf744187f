#include "core/tasks/segment/segmentation.h"

#include "core/base/text.h"
#include "core/tasks/recipe.h"
#include "core/tasks/reviewer.h"
#include "core/tasks/segment/candidates.h"
#include "core/tasks/segment/mask_scorer.h"
#include "core/tasks/segment/unet.h"

#include <QLocale>

namespace headroom {
namespace {

/// Counts the pixels for each pair of true and predicted class. Both masks are CV_8U and of one size.
ConfusionEntries pixelConfusion(const cv::Mat& groundTruth, const cv::Mat& predicted, int classes)
{
    std::vector<std::int64_t> counts(std::size_t{1} * classes * classes);
    for (int y = 0; y < groundTruth.rows; ++y) {
        for (int x = 0; x < groundTruth.cols; ++x) {
            if (const int label = groundTruth.at<uchar>(y, x); label != ignoredPixel)
                ++counts[label * classes + predicted.at<uchar>(y, x)];
        }
    }
    ConfusionEntries entries;
    for (int cell = 0; cell < std::ssize(counts); ++cell) {
        if (counts[cell] > 0)
            entries.push_back({cell / classes, cell % classes, counts[cell]});
    }
    return entries;
}

class MaskReviewer final : public Reviewer {
public:
    explicit MaskReviewer(QStringList classes) : m_classes(std::move(classes)) {}

    int defaultThreshold() const override { return isBinary() ? 50 : 0; }

    void judge(ReviewCase& reviewed, const Sample& /*sample*/, const Annotations& groundTruth,
               Prediction& prediction, Curves& curves) const override
    {
        cv::Mat& mask = prediction.labels.mask;
        reviewed.entries = pixelConfusion(groundTruth.mask, mask, static_cast<int>(curves.size()));
        ClassTally tally(m_classes);
        for (const ConfusionEntry& entry : reviewed.entries) {
            tally.addMany(entry.truth, entry.predicted, entry.count);
            curves[entry.truth].addLabels(entry.count);
        }
        reviewed.errorScore = reviewed.entries.empty() ? 0 : 1 - meanOf(tally.byClass(ClassTally::iou));

        // With two classes, the confidence in one gives that in the other, so a threshold can also be below
        // 50%. What is kept is then the foreground everywhere, with its confidence.
        const auto complement = [](int percent) { return std::max(99 - percent, 0); };
        cv::Mat_<uchar> percents = prediction.percents.clone();
        for (int y = 0; y < mask.rows; ++y) {
            for (int x = 0; x < mask.cols; ++x) {
                const int label = groundTruth.mask.at<uchar>(y, x);
                const int predicted = mask.at<uchar>(y, x);
                if (label != ignoredPixel)
                    curves[predicted].addPrediction(percents(y, x), predicted == label);
                if (label != ignoredPixel && isBinary())
                    curves[1 - predicted].addPrediction(complement(percents(y, x)), predicted != label);
                if (isBinary() && predicted == 0)
                    percents(y, x) = static_cast<uchar>(complement(percents(y, x)));
            }
        }
        prediction.percents = percents;
        if (isBinary())
            mask = cv::Mat(mask.size(), CV_8U, cv::Scalar(1));
    }

    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& /*sample*/,
                               int /*threshold*/) const override
    {
        return reviewed.entries;
    }

    QString describe(const ReviewCase& reviewed, const Sample& /*sample*/, int /*threshold*/) const override
    {
        return fill(Tr::tr("IoU with background %1"), QLocale().toString(1 - reviewed.errorScore, 'f', 3));
    }

private:
    bool isBinary() const { return m_classes.size() == 2; }

    QStringList m_classes;
};

class Segmentation final : public Task {
public:
    Segmentation()
        : Task({.name = "segment", .labelKind = LabelKind::Mask, .score = {"foreground_iou"}},
               {
                   {uNetArchitecture(), makeSegmentationHead},
                   {backboneUNetArchitecture(), makeSegmentationHead},
               })
    {
    }

    std::vector<Candidate> candidates(const Dataset& dataset) const override
    {
        return segmenterCandidates(dataset);
    }

    std::vector<std::pair<QString, QString>> metrics() const override
    {
        return {{"foreground_iou", Tr::tr("Foreground IoU")},
                {"foreground_dice", Tr::tr("Foreground Dice")},
                {"miou", Tr::tr("IoU with background")},
                {"dice", Tr::tr("Dice with background")},
                {"iou", Tr::tr("IoU")},
                {"pixel_accuracy", Tr::tr("Pixel accuracy")}};
    }

    std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const override
    {
        return std::make_unique<MaskScorer>(recipe.profile.classes);
    }

    std::unique_ptr<Reviewer> createReviewer(const Recipe& recipe) const override
    {
        return std::make_unique<MaskReviewer>(recipe.profile.classes);
    }
};

} // namespace

std::unique_ptr<Task> makeSegmentation()
{
    return std::make_unique<Segmentation>();
}

} // namespace headroom
