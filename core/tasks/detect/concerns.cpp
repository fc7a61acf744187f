#include "core/tasks/detect/concerns.h"

#include "core/base/text.h"
#include "core/tasks/detect/anchor_fit.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {
namespace {

struct ClassFraction {
    int index = 0;
    double fraction = 0;
};

/// The class with the largest fraction of objects for which `holds` is true.
ClassFraction worstClass(const std::vector<bool>& holds, const Boxes& objects, const Recipe& recipe)
{
    const auto fractions = fractionByClass(holds, objects, static_cast<int>(recipe.profile.classes.size()));
    const auto worst = std::ranges::max_element(fractions);
    return {static_cast<int>(worst - fractions.begin()), worst->value_or(0)};
}

/// Settings under which objects that measure `side` pixels now get at least `wantedSide`.
Suggestion magnifying(float side, float wantedSide, const Settings& settings, const Recipe& recipe,
                      const Dataset& dataset)
{
    constexpr int tile = 512;
    const cv::Size original = typicalSize(dataset);
    const cv::Size scaled = recipe.framing.scaledSize(original);
    const int native = std::min(original.width, original.height);
    const auto needed =
        static_cast<int>(static_cast<float>(std::min(scaled.width, scaled.height)) * wantedSide / side);
    const bool nativeSuits = needed <= native && 3 * needed > native;
    const int shorterSide = nativeSuits ? native : std::min({roundUp(needed * 3 / 2, 32), 4 * native, 16384});

    Suggestion suggestion{.changes = {{"resolution", nativeSuits ? "native" : QString::number(shorterSide)}}};
    if (!nativeSuits && !settings.maxSide.isAuto())
        suggestion.changes["max_side"] = "auto";
    if (recipe.framing.tile == 0 && shorterSide > tile * 3 / 2) {
        suggestion.changes["tile"] = QString::number(tile);
        suggestion.text = Tr::tr("Tiles keep them large without more memory for the network.");
    } else {
        suggestion.text = Tr::tr("A higher resolution keeps them large; add tiles if it does not fit.");
    }
    return suggestion;
}

std::optional<Suggestion> smallObjects(const Boxes& objects, const Settings& settings, const Recipe& recipe,
                                       const Dataset& dataset)
{
    const auto wantedSide = static_cast<float>(std::min(2 * anchorRuleOf(recipe).finestStride, 16));
    std::vector<bool> isSmall;
    for (const Box& object : objects)
        isSmall.push_back(object.bounds.size().side() < wantedSide);
    const ClassFraction worst = worstClass(isSmall, objects, recipe);
    if (worst.fraction < 0.2)
        return std::nullopt;

    std::vector<float> sides;
    for (const Box& object : objects) {
        if (object.classIndex == worst.index)
            sides.push_back(object.bounds.size().side());
    }
    std::ranges::sort(sides);
    Suggestion suggestion = magnifying(sides[sides.size() / 10], wantedSide, settings, recipe, dataset);
    suggestion.text =
        fill(Tr::tr("%1% of the objects of “%2” are under %3 pixels at this resolution, which is "
                    "too small to find."),
             qRound(100 * worst.fraction), recipe.profile.classes[worst.index], wantedSide) +
        ' ' + suggestion.text;
    return suggestion;
}

std::optional<Suggestion> missedObjects(const Boxes& objects, const Recipe& recipe)
{
    const auto missedBy = [&](const nn::Anchors& anchors) {
        std::vector<bool> isMissed = coveredBy(anchorRuleOf(recipe).levelsOf(anchors), objects);
        isMissed.flip();
        return worstClass(isMissed, objects, recipe);
    };
    constexpr double noticeable = 0.3;
    const ClassFraction worst = missedBy(anchorsOf(recipe));
    if (worst.fraction < noticeable)
        return std::nullopt;
    const nn::Anchors fitted = fitAnchors(objects);
    if (worst.fraction - missedBy(fitted).fraction < noticeable / 2)
        return std::nullopt;

    Settings settings;
    settings.ofTask<BoxSettings>() = {fitted.scales, fitted.ratios};
    Suggestion suggestion{
        fill(Tr::tr("The anchors cover only %1% of the objects of “%2”. Fit them to the data."),
             qRound(100 * (1 - worst.fraction)), recipe.profile.classes[worst.index])};
    for (const char* const key : {"anchor_scales", "anchor_ratios"})
        suggestion.changes[key] = parameter(key).text(settings);
    return suggestion;
}

} // namespace

std::vector<Suggestion> concernsAboutBoxes(const Settings& settings, const Recipe& recipe,
                                           const Dataset& dataset)
{
    std::vector<Suggestion> concerns;
    const Boxes objects = objectsAtTrainingSize(dataset, recipe.framing);
    if (std::optional<Suggestion> small = smallObjects(objects, settings, recipe, dataset)) {
        small->changes = withFollowingChanges(small->changes, settings, dataset);
        concerns.push_back(*small);
    }
    if (const std::optional<Suggestion> missed = missedObjects(objects, recipe))
        concerns.push_back(*missed);
    return concerns;
}

} // namespace headroom
