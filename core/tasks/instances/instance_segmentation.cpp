#include "core/tasks/instances/instance_segmentation.h"

#include "core/base/text.h"
#include "core/tasks/instances/candidates.h"
#include "core/tasks/instances/decoding.h"
#include "core/tasks/instances/models.h"
#include "core/tasks/instances/object_reviewer.h"
#include "core/tasks/instances/object_scorer.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/recipe.h"

namespace headroom {
namespace {

class InstanceSegmentation final : public Task {
public:
    InstanceSegmentation()
        : Task({.name = "instances",
                .labelKind = LabelKind::Regions,
                .score = {"panoptic_quality"},
                .minNormGroup = 4,
                .needsWholeObjects = true,
                .toleratesBf16 = true,
                .fittedKeys = {"min_score", "min_area"}},
               {{flowUNetArchitecture(), makeFlowHead}, {backboneFlowUNetArchitecture(), makeFlowHead}})
    {
    }

    std::vector<Parameter> parameters() const override { return objectKeys(); }

    std::vector<Candidate> candidates(const Dataset& dataset) const override
    {
        return flowCandidates(dataset);
    }

    std::vector<Suggestion> augmentationFor(const Dataset& dataset) const override
    {
        std::vector<Suggestion> all = Task::augmentationFor(dataset);
        for (Suggestion& flipping : all)
            flipping.changes["rotate"] = "180";
        if (const std::optional<Suggestion> mosaic = mosaicOfPhotographs(dataset))
            all.push_back(*mosaic);
        return all;
    }

    void inherit(Settings& settings, const Settings& origin) const override
    {
        if (settings.resolution.isAuto()) { // The weights know their objects at one scale.
            settings.resolution = origin.resolution;
            settings.tile.inherit(origin.tile);
            settings.crop.inherit(origin.crop);
        }
    }

    void resolveModel(Settings& settings, const Dataset& dataset) const override
    {
        if (settings.resolution.isAuto()) {
            const Settings fitted = withChanges({}, framingOfObjects(dataset).changes);
            settings.resolution = fitted.resolution;
            settings.tile.inherit(fitted.tile);
            settings.crop.inherit(fitted.crop);
        }
        settings.crop.resolve(0);
        settings.zoom.resolve(0.4);
        settings.brightness.resolve(0.3);
    }

    void configure(nn::NetworkSpec& spec, const Recipe& /*recipe*/) const override
    {
        spec.classes = flowChannelsFor(spec.classes);
    }

    void configure(Augmentation& augmentation, const Recipe& /*recipe*/) const override
    {
        augmentation.variesLight = true;
    }

    QStringList outputNames(const Recipe& recipe) const override
    {
        const QStringList& classes = recipe.profile.classes;
        return QStringList{"\nforeground", "\nflow x", "\nflow y"} +
               (classes.size() > 1 ? classes : QStringList());
    }

    std::vector<Suggestion> memorySavings(const Recipe& recipe) const override
    {
        std::vector<Suggestion> savings;
        const cv::Size canvas = recipe.framing.canvas;
        for (const int crop : {384, 256, 192, 128, 96, 64}) {
            if (crop < std::max(canvas.width, canvas.height))
                savings.push_back(
                    {fill(Tr::tr("Train on crops of %1 pixels. Larger objects are then never seen whole."),
                          crop),
                     {{"crop", QString::number(crop)}}});
        }
        return savings;
    }

    std::vector<std::pair<QString, QString>> metrics() const override
    {
        return {{"panoptic_quality", Tr::tr("Panoptic quality")},
                {"object_accuracy", Tr::tr("TP / (TP + FP + FN)")},
                {"f1", Tr::tr("F1")},
                {"miscount", Tr::tr("Count error")},
                {"mask_map50", Tr::tr("Mask mAP50")},
                {"mask_map", Tr::tr("Mask mAP")},
                {"mask_map75", Tr::tr("Mask mAP75")},
                {"object_accuracy75", Tr::tr("TP / (TP + FP + FN) at IoU 0.75")},
                {"mean_object_accuracy", Tr::tr("TP / (TP + FP + FN) over IoUs")},
                {"mean_f1", Tr::tr("F1 over IoUs")},
                {"min_score", Tr::tr("Lowest score")},
                {"min_area", Tr::tr("Smallest area")},
                {"class_f1", Tr::tr("F1")},
                {"mask_ap", Tr::tr("AP")},
                {"mask_ap50", Tr::tr("AP50")}};
    }

    std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const override
    {
        return std::make_unique<ObjectScorer>(recipe.profile.classes,
                                              recipe.settings.ofTask<ObjectSettings>());
    }

    std::unique_ptr<Reviewer> createReviewer(const Recipe& recipe) const override
    {
        return makeObjectReviewer(filterOf(recipe).minScore);
    }

    ObjectFilter filterOf(const Recipe& recipe) const override
    {
        const auto& own = recipe.settings.ofTask<ObjectSettings>();
        return {own.minScore.valueOr(0), own.minArea.valueOr(0)};
    }

    QString summaryOf(const Prediction& prediction, const Recipe& /*recipe*/) const override
    {
        return fill(Tr::tr("objects: %1"), prediction.labels.instances.size());
    }
};

} // namespace

std::unique_ptr<Task> makeInstanceSegmentation()
{
    return std::make_unique<InstanceSegmentation>();
}

} // namespace headroom
