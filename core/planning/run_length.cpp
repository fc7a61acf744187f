#include "core/planning/run_length.h"

#include "core/base/text.h"
#include "core/pipeline/sampler.h"

#include <ranges>

namespace headroom {
namespace {

/// Whether the images that Headroom has held back would add noticeably to those that are learned from.
bool wouldGainFromLastFit(const Settings& given, const Dataset& dataset)
{
    const std::int64_t few = std::max<std::int64_t>(
        200, traitsOf(dataset.profile.labelKind).isSpatial ? 0 : 30 * dataset.profile.classes.size());
    return !dataset.hasOwnSplit && given.toVal.isEmpty() && given.patience == 0 &&
           !dataset.indicesIn(Split::Val).empty() && std::ssize(dataset.indicesIn(Split::Train)) <= few;
}

/// The share of the steps that goes to a last fit.
double shareOfLastFit(const Recipe& recipe, const Dataset& dataset)
{
    constexpr double usual = 0.25;
    constexpr double most = 0.6;
    if (recipe.cachedViews() > 0) // Steps on cached features cost next to nothing.
        return 0.5;
    if (!recipe.labels().classesAreKeypoints || recipe.framing.crop == 0)
        return usual;
    // The validation frames are the end of a video, and may be the only ones in which the animals move.
    const auto examplesIn = [&](bool includesValidation) {
        return static_cast<double>(
            Sampler(dataset, recipe.framing, {0, includesValidation, recipe.settings.balance}).epochLength());
    };
    return std::clamp(1 - examplesIn(false) / examplesIn(true), usual, most);
}

/// The largest of 1 to `most` for which `holds` is true, or 0. It must be true up to some value, and then
/// false.
int largestThat(int most, const std::function<bool(int)>& holds)
{
    const auto values = std::views::iota(1, most + 1);
    return static_cast<int>(std::ranges::partition_point(values, holds) - values.begin());
}

} // namespace

RunLength fitRunLength(const Settings& given, Recipe recipe, const Dataset& dataset, const Plan& plan,
                       const TimeBudget& budget)
{
    const TimePlan timePlan(recipe, dataset, plan);
    Settings& settings = recipe.settings;
    const bool cachesFeatures = recipe.cachedViews() > 0;
    const bool addsLastFit =
        budget.mayAddLastFit && given.lastFit.isAuto() && wouldGainFromLastFit(given, dataset);
    const double lastFitShare = addsLastFit ? shareOfLastFit(recipe, dataset) : 0;
    // Validations may take a twentieth of the time. Twenty of them draw a curve well enough.
    const double each = budget.speed.secondsFor(timePlan.validation) + budget.speed.secondsFor(timePlan.save);
    const int validations =
        cachesFeatures ? 1 : static_cast<int>(std::clamp(budget.seconds / 20 / each, 1.0, 20.0));

    const auto setSteps = [&](int steps) {
        settings.steps = steps;
        if (addsLastFit)
            settings.lastFit = steps - static_cast<int>(lastFitShare * steps);
        if (given.validateEvery.isAuto())
            settings.validateEvery =
                static_cast<int>(divideUp<std::int64_t>(recipe.lastValidatedStep(), validations));
        return timePlan.secondsFor(recipe, budget.speed) <= budget.seconds;
    };
    const auto setViews = [&](int views) {
        constexpr std::int64_t enoughSteps = 2000;
        constexpr int passes = 6;
        settings.views = given.views.valueOr(views);
        return setSteps(static_cast<int>(
            std::max(enoughSteps, passes * recipe.epochLength * *settings.views / *settings.batch)));
    };
    constexpr int maxViews = 32;
    const int found = cachesFeatures ? largestThat(maxViews, setViews)
                                     : largestThat(static_cast<int>(budget.maxSteps), setSteps);
    if (cachesFeatures)
        setViews(std::max(found, 1));
    else
        setSteps(std::max(found, 1));

    Suggestion length{Tr::tr("There is time for %Ln steps.", nullptr, settings.steps),
                      {{"steps", QString::number(settings.steps)},
                       {"validate_every", QString::number(*settings.validateEvery)}}};
    if (cachesFeatures) {
        length.text = fill(Tr::tr("There is time for the features of each image, in this many views: %1."),
                           *settings.views);
        length.changes["views"] = QString::number(*settings.views);
    }
    RunLength result{found > 0 ? settings.steps : 0, {length}};
    if (addsLastFit && recipe.hasLastFit())
        result.choices.push_back({fill(Tr::tr("Labels are few, so the model is scored at step %1, and then "
                                              "learns from the validation images too."),
                                       formatCount(*settings.lastFit)),
                                  {{"last_fit", QString::number(*settings.lastFit)}}});
    return result;
}

double defaultSecondsFor(const Dataset& dataset)
{
    constexpr double least = 600;
    // Tiny images, such as MNIST's, get small networks, whose cost goes by the pixels.
    constexpr double fullArea = 96 * 96;
    const double perImage = 0.5 * std::min(1.0, cv::Size2d(typicalSize(dataset)).area() / fullArea);
    return std::max(least, perImage * static_cast<double>(dataset.indicesIn(Split::Train).size()));
}

} // namespace headroom
