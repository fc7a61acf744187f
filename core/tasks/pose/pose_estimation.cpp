#include "core/tasks/pose/pose_estimation.h"

#include "core/base/text.h"
#include "core/tasks/pose/candidates.h"
#include "core/tasks/pose/models.h"
#include "core/tasks/pose/point_scorer.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tasks/reviewer.h"

#include <QLocale>

namespace headroom {
namespace {

constexpr const char* meanErrorKey = "pixel_error";

PointScorer scorerFor(const Recipe& recipe)
{
    return {recipe.profile.classes, recipe.settings.ofTask<PoseSettings>().trainsOnHiddenPoints};
}

class PoseReviewer final : public Reviewer {
public:
    explicit PoseReviewer(const Recipe& recipe)
        : m_emptyScorer(scorerFor(recipe)),
          m_countsHidden(recipe.settings.ofTask<PoseSettings>().trainsOnHiddenPoints)
    {
    }

    void judge(ReviewCase& reviewed, const Sample& sample, const Annotations& groundTruth,
               Prediction& prediction, Curves& curves) const override
    {
        addMatches(entriesOf(reviewed, sample, 0), curves);
        PointScorer scorer = m_emptyScorer;
        scorer.add(groundTruth, prediction);
        const double error = scorer.metrics().overall.at(meanErrorKey);
        reviewed.errorScore = std::isnan(error) ? 0 : error; // The error is NaN if all keypoints are hidden.
    }

    /// A keypoint is correct within 1% of the image's diagonal, or two pixels if that is more.
    ConfusionEntries entriesOf(const ReviewCase& reviewed, const Sample& sample, int threshold) const override
    {
        const Extent image = extentOf(sample.image.size);
        Annotations predicted = reviewed.predictedAt(threshold);
        predicted.forEachKeypoint([](Keypoint& point) { point = point.isHidden ? Keypoint() : point; });
        return matchKeypoints(sample.annotations.poses(), predicted.instances.front().keypoints(),
                              std::max(std::hypot(image.width, image.height) / 100, 2.0F), m_countsHidden);
    }

    QString describe(const ReviewCase& reviewed, const Sample& /*sample*/, int /*threshold*/) const override
    {
        return fill(Tr::tr("Mean error %1 px"), QLocale().toString(reviewed.errorScore, 'f', 1));
    }

private:
    PointScorer m_emptyScorer;
    bool m_countsHidden;
};

class PoseEstimation final : public Task {
public:
    PoseEstimation()
        : Task({.name = "pose",
                .labelKind = LabelKind::Keypoints,
                .score = {meanErrorKey, true},
                .previewsWholeImages = true,
                .tunedKey = "sigma"},
               {
                   {hourglassArchitecture(), makeHeatmapHead},
                   {leapArchitecture(), makeHeatmapHead},
                   {backbonePoseArchitecture(), makeHeatmapHead},
               })
    {
    }

    std::vector<Parameter> parameters() const override { return keypointKeys(); }

    std::vector<Candidate> candidates(const Dataset& dataset) const override
    {
        return poseCandidates(dataset);
    }
    std::vector<Suggestion> augmentationFor(const Dataset& dataset) const override
    {
        return poseAugmentation(dataset);
    }

    /// Keypoints that are named after a side are no reason not to flip, since a flip exchanges them.
    void resolveModel(Settings& settings, const Dataset& /*dataset*/) const override
    {
        settings.flip.resolve(traits().flip);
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
    }

    std::vector<Suggestion> concerns(const Settings& settings, const Recipe& recipe,
                                     const Dataset& /*dataset*/) const override
    {
        std::vector<Suggestion> concerns;
        for (const Notice& notice : severalAnimalsNotices(recipe.profile.skeleton.maxAnimals))
            concerns.push_back({.text = notice.text, .kind = notice.kind});
        if (recipe.settings.ofTask<PoseSettings>().flipPairs.isAuto() &&
            settings.flip.valueOr(Flip::None) != Flip::None)
            concerns.push_back(
                {Tr::tr("Flipping stays off, since the names do not tell which keypoints are left and right. "
                        "Name them with flip_pairs, or set flip_pairs=none if no keypoint has a side.")});
        return concerns;
    }

    std::vector<std::pair<QString, QString>> metrics() const override
    {
        return {{meanErrorKey, Tr::tr("Mean error (px)")},
                {"median_pixel_error", Tr::tr("Median error (px)")},
                {"rms_pixel_error", Tr::tr("RMS error (px)")},
                {"missed_animals", Tr::tr("Fraction of animals missed")},
                {"mixed_answers", Tr::tr("Fraction of predictions that mix animals")},
                {"keypoint_error", Tr::tr("Mean (px)")},
                {"median_keypoint_error", Tr::tr("Median (px)")}};
    }

    std::unique_ptr<Scorer> createScorer(const Recipe& recipe) const override
    {
        return std::make_unique<PointScorer>(scorerFor(recipe));
    }

    std::unique_ptr<Reviewer> createReviewer(const Recipe& recipe) const override
    {
        return std::make_unique<PoseReviewer>(recipe);
    }

    Notices caveats(const Dataset& dataset) const override
    {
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
