#include "core/tasks/pose/pose_estimation.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/pose/animal_scorer.h"
#include "core/tasks/pose/candidates.h"
#include "core/tasks/pose/models.h"
#include "core/tasks/pose/point_scorer.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tasks/pose/reviewers.h"

namespace headroom {
namespace {

class PoseEstimation final : public Task {
public:
    PoseEstimation()
        : Task({.name = "pose",
                .labelKind = LabelKind::Keypoints,
                .score = {"pixel_error", true},
                .previewsWholeImages = true,
                .tunedKey = "sigma"},
               {
                   {hourglassArchitecture(), makeHeatmapHead},
                   {leapArchitecture(), makeHeatmapHead},
                   {backbonePoseArchitecture(), makeHeatmapHead},
                   {centreNetArchitecture(), makeCentreHead},
                   {backboneCentreNetArchitecture(), makeCentreHead},
               })
    {
    }

    std::vector<Parameter> parameters() const override { return keypointKeys(); }

    bool suits(const ModelType& model, const DataProfile& profile) const override
    {
        return model.has(Capability::Grouping) == (profile.skeleton.maxAnimals > 1);
    }

    std::vector<Candidate> candidates(const Dataset& dataset) const override
    {
        return poseCandidates(dataset);
    }
    std::vector<Suggestion> augmentationFor(const Dataset& dataset) const override
    {
        return poseAugmentation(dataset);
    }

    void inherit(Settings& settings, const Settings& origin) const override
    {
        if (findsSeveralAnimals(settings) && settings.resolution.isAuto()) { // The weights know one scale.
            settings.resolution = origin.resolution;
            settings.crop.inherit(origin.crop);
        }
    }

    void resolveModel(Settings& settings, const Dataset& dataset) const override
    {
        // Keypoints that are named after a side are no reason not to flip, since a flip exchanges them.
        settings.flip.resolve(traits().flip);
        if (!findsSeveralAnimals(settings))
            return;
        const Settings fitted = withChanges({}, framingOfAnimals(dataset).changes);
        if (settings.resolution.isAuto()) {
            settings.resolution = fitted.resolution;
            settings.tile.inherit(fitted.tile);
        }
        settings.crop.inherit(fitted.crop);
        settings.zoom.resolve(0.2);
        settings.brightness.resolve(0.2);
        settings.elastic.resolve(0.05);
        // Pasting needs a plain floor, as under animals that are seen from above and so may face any way.
        if (settings.rotate.valueOr(0) >= 180)
            settings.copyPaste.resolve(0.5);
    }

    void resolve(Recipe& recipe, const Dataset& dataset) const override { resolvePose(recipe, dataset); }

    void configure(nn::NetworkSpec& spec, const Recipe& recipe) const override
    {
        spec.heatmapLoss = recipe.settings.ofTask<PoseSettings>().heatmapLoss;
    }

    void configure(Augmentation& augmentation, const Recipe& recipe) const override
    {
        const QStringList& keypoints = recipe.profile.classes;
        for (const auto& [left, right] : recipe.settings.ofTask<PoseSettings>().flipPairs.valueOr({}))
            augmentation.flipPairs.emplace_back(keypoints.indexOf(left), keypoints.indexOf(right));
        augmentation.elastic = *recipe.settings.elastic;
        if (!findsSeveralAnimals(recipe.settings))
            return;
        augmentation.copyPaste = *recipe.settings.copyPaste;
        // A crop loses no corners, and resting animals differ only by their warps.
        if (recipe.framing.crop > 0)
            augmentation.warpedShare = 0.9;
        augmentation.inset = 0.25;
        // The labelled frames often come from one video, and the next is lit differently.
        augmentation.variesLight = true;
    }

    std::vector<Suggestion> concerns(const Settings& settings, const Recipe& recipe,
                                     const Dataset& /*dataset*/) const override
    {
        std::vector<Suggestion> concerns;
        if (!findsSeveralAnimals(recipe.settings)) {
            for (const Notice& notice : severalAnimalsNotices(recipe.profile.skeleton.maxAnimals))
                concerns.push_back({.text = notice.text, .kind = notice.kind});
        } else if (const QStringList landmarks = AnimalLabels(recipe).landmarks();
                   !landmarks.isEmpty() && settings.ofTask<PoseSettings>().landmarks.isAuto()) {
            concerns.push_back({fill(Tr::tr("These keypoints are never labelled on an animal, so they are "
                                            "taken for landmarks of the arena and are not learned: %1."),
                                     landmarks.join(", "))});
        }
        if (recipe.settings.ofTask<PoseSettings>().flipPairs.isAuto() &&
            settings.flip.valueOr(Flip::None) != Flip::None)
            concerns.push_back(
                {Tr::tr("Flipping stays off, since the names do not tell which keypoints are left and right. "
                        "Name them with flip_pairs, or set flip_pairs=none if no keypoint has a side.")});
        return concerns;
    }

    ScoreRule scoreFor(const Settings& resolved) const override
    {
        return findsSeveralAnimals(resolved) ? ScoreRule{"oks_map"} : traits().score;
    }

    std::vector<std::pair<QString, QString>> metrics() const override
    {
        return {{"oks_map", Tr::tr("OKS mAP")},
                {"pixel_error", Tr::tr("Mean error (px)")},
                {"median_pixel_error", Tr::tr("Median error (px)")},
                {"rms_pixel_error", Tr::tr("RMS error (px)")},
                {"missed_animals", Tr::tr("Fraction of animals missed")},
                {"false_animals", Tr::tr("Fraction of predictions that are no animal")},
                {"mixed_answers", Tr::tr("Fraction of predictions that mix animals")},
                {"oks_map50", Tr::tr("OKS mAP50")},
                {"oks_map75", Tr::tr("OKS mAP75")},
                {"keypoint_error", Tr::tr("Mean (px)")},
                {"median_keypoint_error", Tr::tr("Median (px)")}};
    }

    std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const override
    {
        if (findsSeveralAnimals(recipe.settings))
            return std::make_unique<AnimalScorer>(recipe);
        return std::make_unique<PointScorer>(recipe.profile.classes,
                                             recipe.settings.ofTask<PoseSettings>().trainsOnHiddenPoints);
    }

    std::unique_ptr<Reviewer> createReviewer(const Recipe& recipe) const override
    {
        return findsSeveralAnimals(recipe.settings) ? makeAnimalReviewer(recipe) : makePoseReviewer(recipe);
    }

    QString summaryOf(const Prediction& prediction, const Recipe& recipe) const override
    {
        return findsSeveralAnimals(recipe.settings)
                   ? fill(Tr::tr("animals: %1"), prediction.labels.instances.size())
                   : QString();
    }

    Notices caveats(const Settings& settings, const Dataset& dataset) const override
    {
        if (settings.model.isAuto() || findsSeveralAnimals(settings))
            return {};
        int maxAnimals = 0;
        for (const Sample& sample : dataset.samples)
            maxAnimals = std::max(maxAnimals, countAnimals(sample.annotations.poses()));
        return severalAnimalsNotices(maxAnimals);
    }
};

} // namespace

std::unique_ptr<Task> makePoseEstimation()
{
    return std::make_unique<PoseEstimation>();
}

} // namespace headroom
