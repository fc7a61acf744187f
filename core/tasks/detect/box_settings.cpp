#include "core/tasks/detect/box_settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tasks/detect/anchor_fit.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

nn::Anchors anchorsOf(const Recipe& recipe)
{
    const auto& own = recipe.settings.ofTask<BoxSettings>();
    return {own.anchorScales.valueOr({}), own.anchorRatios.valueOr({})};
}

nn::AnchorRule anchorRuleOf(const Recipe& recipe)
{
    return recipe.model().anchorRule(*recipe.settings.backbone);
}

DetectorSpec detectorSpecOf(const Recipe& recipe)
{
    constexpr int pixelsPerObject = 128; // About the area of the smallest object that can be detected.
    const auto& own = recipe.settings.ofTask<BoxSettings>();
    const int tile = recipe.framing.tile;
    const int maxPerTile = std::max(tile * tile / pixelsPerObject, 100);
    return {.levels = anchorRuleOf(recipe).levelsOf(anchorsOf(recipe)),
            .maxDetections = tile > 0 ? std::min(*own.maxBoxes, maxPerTile) : *own.maxBoxes,
            .finestStride = anchorRuleOf(recipe).finestStride,
            .rois = *own.rois,
            .proposals = *own.proposals};
}

Boxes objectsAtTrainingSize(const Dataset& dataset, const Framing& framing)
{
    constexpr std::int64_t enough = 30'000;
    const std::vector<std::int64_t> counts = dataset.classCounts();
    const std::int64_t enoughOfEach = divideUp(enough, std::max<std::int64_t>(std::ssize(counts), 10));
    std::vector<std::int64_t> seen(counts.size());
    Boxes objects;
    for (const Sample& sample : dataset.samples) {
        if (sample.split != Split::Train)
            continue;
        const cv::Size scaled = framing.scaledSize(sample.image.size);
        const Extent window = extentOf(framing.windowWithin(scaled));
        for (Box box : sample.annotations.boxes()) {
            if (!box.isObject())
                continue;
            const std::int64_t indexInClass = seen[box.classIndex]++;
            if (indexInClass % divideUp(counts[box.classIndex], enoughOfEach) != 0)
                continue;
            box.bounds = box.bounds.resized(extentOf(sample.image.size), extentOf(scaled));
            box.bounds = box.bounds.within(Bounds::of(window).moved(box.bounds.left, box.bounds.top));
            if (box.bounds.hasArea())
                objects.push_back(box);
        }
    }
    return objects;
}

void resolveBoxes(Recipe& recipe, const Dataset& dataset)
{
    auto& settings = recipe.settings.ofTask<BoxSettings>();
    const Boxes objects = objectsAtTrainingSize(dataset, recipe.framing);
    if (objects.empty())
        throw InputError(
            fill(Tr::tr("%1: no training image has a box, so there is nothing to learn"), dataset.root));
    if (settings.anchorScales.isAuto() || settings.anchorRatios.isAuto()) {
        const nn::Anchors fitted = fitAnchors(objects);
        settings.anchorScales.resolve(fitted.scales);
        settings.anchorRatios.resolve(fitted.ratios);
    }

    std::size_t maxBoxesPerImage = 0;
    for (const Sample& sample : dataset.samples)
        maxBoxesPerImage = std::max(maxBoxesPerImage, sample.annotations.instances.size());
    settings.maxBoxes.resolve(static_cast<int>(std::clamp<std::size_t>(2 * maxBoxesPerImage, 100, 100'000)));
    settings.rois.resolve(128);
    settings.proposals.resolve(0);
}

QString rescaleAnchors(const Settings& before, Settings& after, const Dataset& dataset)
try {
    const Auto<std::vector<double>> given = std::as_const(after).ofTask<BoxSettings>().anchorScales;
    if (given.isAuto() || given != before.ofTask<BoxSettings>().anchorScales)
        return {};
    const auto sideOf = [&, typical = typicalSize(dataset)](const Settings& settings) {
        return extentOf(makeRecipe(settings, dataset).framing.scaledSize(typical)).side();
    };
    const double factor = sideOf(after) / sideOf(before);
    std::vector<double> scales = *given;
    for (double& scale : scales)
        scale = std::clamp(std::round(10 * scale * factor) / 10, minAnchorScale, maxAnchorScale);
    scales.erase(std::unique(scales.begin(), scales.end()), scales.end());
    if (factor == 1 || scales == *given)
        return {};
    after.ofTask<BoxSettings>().anchorScales = scales;
    return fill(Tr::tr("The anchors follow the resolution: anchor_scales=%1."),
                parameter("anchor_scales").text(after));
} catch (const InputError&) {
    return {}; // Whoever uses the settings says what is wrong with them.
}

} // namespace headroom
