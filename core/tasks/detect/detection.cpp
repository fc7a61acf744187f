#include "core/tasks/detect/detection.h"

#include "core/base/text.h"
#include "core/tasks/detect/box_scorer.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/detect/candidates.h"
#include "core/tasks/detect/concerns.h"
#include "core/tasks/detect/models.h"
#include "core/tasks/reviewer.h"

namespace headroom {
namespace {

class BoxReviewer final : public Reviewer {
public:
    int defaultThreshold() const override { return 50; }

    /// The error score counts false negatives and false positives. A box of the wrong class counts as both.
    void judge(ReviewCase& reviewed, const Sample& sample, const Annotations& /*groundTruth*/,
               Prediction& /*prediction*/, Curves& curves) const override
    {
        addMatches(entriesOf(reviewed, sample, 0), curves);
        const ConfusionEntries entries = entriesOf(reviewed, sample, defaultThreshold());
        reviewed.errorScore =
            countWrong(entries, &ConfusionEntry::truth) + countWrong(entries, &ConfusionEntry::predicted);
    }

    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        return matchBoxes(sample.annotations.boxes(), reviewed.predictedAt(threshold).boxes());
    }

    QString describe(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        const ConfusionEntries entries = entriesOf(reviewed, sample, threshold);
        return fill(
            Tr::tr("%1 right, %2 missed, %3 false"), std::ranges::count_if(entries, &ConfusionEntry::isRight),
            countWrong(entries, &ConfusionEntry::truth), countWrong(entries, &ConfusionEntry::predicted));
    }

private:
    /// Counts the wrong entries that have a class on this side.
    static int countWrong(const ConfusionEntries& entries, int ConfusionEntry::* side)
    {
        return static_cast<int>(std::ranges::count_if(entries, [&](const ConfusionEntry& entry) {
            return !entry.isRight() && entry.*side != ConfusionEntry::nothing;
        }));
    }
};

class Detection final : public Task {
public:
    // Two stages are frozen, as in torchvision. They find edges and textures, which all photographs share.
    Detection()
        : Task({.name = "detect",
                .labelKind = LabelKind::Boxes,
                .score = {"map"},
                .frozenStages = 2,
                .needsWholeObjects = true,
                .tunedKey = "mosaic"},
               {
                   {fasterRcnnArchitecture(), makeFasterRcnnHead},
                   {ssdArchitecture(), makeSsdHead},
               })
    {
    }

    std::vector<Parameter> parameters() const override { return boxKeys(); }

    std::vector<Candidate> candidates(const Dataset& dataset) const override
    {
        return detectorCandidates(dataset);
    }

    std::vector<Suggestion> augmentationFor(const Dataset& dataset) const override
    {
        std::vector<Suggestion> all = Task::augmentationFor(dataset);
        if (const std::optional<Suggestion> mosaic = mosaicFor(dataset))
            all.push_back(*mosaic);
        return all;
    }

    void inherit(Settings& settings, const Settings& origin) const override
    {
        auto& own = settings.ofTask<BoxSettings>();
        const auto& earlier = origin.ofTask<BoxSettings>();
        own.proposals.inherit(earlier.proposals);
        // Anchors belong to a resolution. At another, they are fitted anew.
        if (settings.resolution.isAuto()) {
            settings.resolution = origin.resolution;
            settings.maxSide.inherit(origin.maxSide);
        }
        if (origin.resolution.isAuto() || origin.resolution == settings.resolution) {
            own.anchorScales.inherit(earlier.anchorScales);
            own.anchorRatios.inherit(earlier.anchorRatios);
        }
    }

    void resolveModel(Settings& settings, const Dataset& /*dataset*/) const override
    {
        if (settings.backbone == nn::Backbone::ResNet50 || settings.backbone == nn::Backbone::ResNet101)
            settings.filters.resolve(2 * (*settings.model)->filters);
    }

    void resolve(Recipe& recipe, const Dataset& dataset) const override { resolveBoxes(recipe, dataset); }

    QString follow(const Settings& before, Settings& after, const Dataset& dataset) const override
    {
        return rescaleAnchors(before, after, dataset);
    }

    void configure(nn::NetworkSpec& spec, const Recipe& recipe) const override
    {
        spec.anchors = anchorsOf(recipe);
    }
    using Task::configure;

    QStringList outputNames(const Recipe& recipe) const override
    {
        return QStringList{QString()} + recipe.profile.classes; // The background comes first.
    }

    std::vector<Suggestion> concerns(const Settings& settings, const Recipe& recipe,
                                     const Dataset& dataset) const override
    {
        return concernsAboutBoxes(settings, recipe, dataset);
    }

    std::vector<Suggestion> memorySavings(const Recipe& recipe) const override
    {
        std::vector<Suggestion> savings;
        for (const int rois : {2048, 1024, 512, 256, 128, 64, 32}) {
            if (recipe.model().has(Capability::RegionHead) &&
                rois < *recipe.settings.ofTask<BoxSettings>().rois)
                savings.push_back(
                    {fill(
                         Tr::tr(
                             "Learn from %1 regions of each image. Crowded images take more steps to learn."),
                         rois),
                     {{"rois", QString::number(rois)}}});
        }
        return savings;
    }

    std::vector<std::pair<QString, QString>> metrics() const override
    {
        return {{"map", Tr::tr("mAP")},
                {"map50", Tr::tr("mAP50")},
                {"map75", Tr::tr("mAP75")},
                {"ap", Tr::tr("AP")},
                {"ap50", Tr::tr("AP50")}};
    }

    std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const override
    {
        return std::make_unique<BoxScorer>(recipe.profile.classes);
    }

    std::unique_ptr<Reviewer> createReviewer(const Recipe& /*recipe*/) const override
    {
        return std::make_unique<BoxReviewer>();
    }

    QString summaryOf(const Prediction& prediction, const Recipe& /*recipe*/) const override
    {
        return fill(Tr::tr("objects: %1"),
                    std::ranges::count_if(prediction.labels.instances,
                                          [](const Instance& each) { return each.score >= confidentScore; }));
    }

    QString doubtAbout(const Annotations& predicted, const Recipe& recipe) const override
    {
        const int limit = *recipe.settings.ofTask<BoxSettings>().maxBoxes;
        const bool isFull =
            std::ssize(predicted.instances) >= limit && predicted.instances.back().score >= confidentScore;
        return isFull ? fill(Tr::tr("may hold more objects than max_boxes=%1 lets through"), limit)
                      : QString();
    }
};

} // namespace

std::unique_ptr<Task> makeDetection()
{
    return std::make_unique<Detection>();
}

} // namespace headroom
