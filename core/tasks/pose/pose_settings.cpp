#include "core/tasks/pose/pose_settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tasks/pose/animal_labels.h"
#include "core/tasks/pose/centre_maps.h"
#include "core/tasks/pose/flip_pairs.h"

namespace headroom {

namespace {

void checkNames(const char* key, const QStringList& names, const QStringList& keypoints)
{
    for (const QString& name : names) {
        if (!keypoints.contains(name))
            throw InputError(fill(Tr::tr("%1 names “%2”, which is no keypoint. The nearest is “%3”."), key,
                                  name, nearest(name, keypoints)));
        if (names.count(name) > 1)
            throw InputError(fill(Tr::tr("%1 names “%2” twice."), key, name));
    }
}

/// Sigma grows with the image, in steps of half a pixel.
/// Wider Gaussians blur neighbouring keypoints into one.
double defaultSigma(cv::Size scaled, HeatmapLoss loss)
{
    constexpr double fractionOfSide = 1.0 / 160;
    // With a squared error, a narrower Gaussian is lost among the zeros.
    const double minSigma = loss == HeatmapLoss::SquaredError ? 1.5 : 1;
    return std::clamp(std::round(2 * fractionOfSide * extentOf(scaled).side()) / 2, minSigma, 5.0);
}

} // namespace

HeatmapStyle heatmapStyleOf(const Recipe& recipe)
{
    const auto& own = recipe.settings.ofTask<PoseSettings>();
    return {own.heatmapLoss, static_cast<float>(*own.sigma)};
}

bool findsSeveralAnimals(const Settings& resolved)
{
    return (*resolved.model)->has(Capability::Grouping);
}

void resolvePose(Recipe& recipe, const Dataset& dataset)
{
    auto& settings = recipe.settings.ofTask<PoseSettings>();
    const QStringList& keypoints = recipe.profile.classes;
    if (findsSeveralAnimals(recipe.settings)) {
        settings.sigma.resolve(centre_maps::stride); // The offsets give the precision, not a narrow peak.
        checkNames("landmarks", settings.landmarks.resolve(landmarksOf(dataset)), keypoints);
    }
    settings.sigma.resolve(
        defaultSigma(recipe.framing.scaledSize(typicalSize(dataset)), settings.heatmapLoss));

    const std::optional<std::vector<KeypointPair>>& declared = recipe.profile.skeleton.flipPairs;
    if (const auto known = declared ? declared : guessFlipPairs(keypoints)) {
        NamePairs pairs;
        for (const auto& [left, right] : *known)
            pairs.emplace_back(keypoints[left], keypoints[right]);
        settings.flipPairs.resolve(pairs);
    }
    if (settings.flipPairs.isAuto())
        recipe.settings.flip = Flip::None;
    QStringList paired;
    for (const auto& [left, right] : settings.flipPairs.valueOr({}))
        paired << left << right;
    checkNames("flip_pairs", paired, keypoints);
}

Notices severalAnimalsNotices(int maxAnimals)
{
    if (maxAnimals < 2)
        return {};
    return {
        {Notice::Kind::SeveralAnimals,
         fill(Tr::tr("The labelled frames show up to %1 animals, and the model predicts one. It misses the "
                     "others, and its prediction may mix animals. The errors count both. To find them all, "
                     "train with model=auto."),
              maxAnimals)}};
}

} // namespace headroom
