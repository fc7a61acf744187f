#include "core/planning/time_plan.h"

#include "core/base/evenly_spaced.h"
#include "core/formats/open_dataset.h"
#include "core/pipeline/example_cache.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/pose/search_areas.h"

#include <numeric>

namespace headroom {
namespace {

Pass passOver(cv::Size size, double images, const Recipe& recipe)
{
    return {.image = {size.width, size.height},
            .images = images,
            .regions = recipe.settings.ofTask<BoxSettings>().rois.valueOr(0)};
}

Work workOfDecoding(const Dataset& dataset, const std::vector<int>& samples)
{
    Work work;
    for (const int index : samples) {
        const ImageRef& image = dataset.samples[index].image;
        if (!image.isInMemory())
            work[image.isJpeg ? Effort::JpegPixels : Effort::LosslessPixels] +=
                static_cast<double>(pixelCount(image.size));
    }
    return work;
}

/// The share of a typical image that lies within the bounds of its objects.
double shareOfObjects(const Dataset& dataset, const std::vector<int>& samples)
{
    constexpr std::size_t enough = 200;
    const std::vector<int> some = evenlySpaced(samples, enough);
    double sum = 0;
    for (const int index : some) {
        const Sample& sample = dataset.samples[index];
        for (const Instance& object : sample.annotations.instances)
            sum += object.bounds.area() / static_cast<double>(pixelCount(sample.image.size));
    }
    return sum / static_cast<double>(some.size());
}

/// The graph with only the layers that follow its frozen features.
nn::Graph lastLayerOf(const Recipe& recipe, const nn::Graph& graph)
{
    nn::Graph last(graph.frozenFeatures().value_or(nn::Value()).channels);
    last.linear("fc", last.input(), static_cast<int>(recipe.profile.classes.size()), nn::WeightInit::Linear);
    return last;
}

Work workOfStep(const Recipe& recipe, const nn::Graph& graph, cv::Size canvas,
                nn::MicroBatchPlan microBatching)
{
    const int microBatches = divideUp(*recipe.settings.batch, microBatching.microBatch);
    Pass pass = passOver(canvas, 1.0 * *recipe.settings.batch / microBatches, recipe);
    pass.isTraining = true;
    pass.normGroup = recipe.normGroup();
    pass.checkpointedBlocks = microBatching.checkpointedBlocks;
    return workOf(graph, pass) * microBatches;
}

/// A CenterNet looks at a window of about four crops around each animal, and the scan for them costs as much
/// as a fortieth of the frame. Returns how many such windows that makes, unless the whole tiles are searched.
std::optional<double> searchedWindowsIn(const Sample& sample, std::span<const cv::Rect> tiles,
                                        const Recipe& recipe)
{
    if (!recipe.model().has(Capability::Grouping) || !isWorthScanning(tiles.front().size(), recipe.framing))
        return std::nullopt;
    const double all = static_cast<double>(std::ssize(tiles) * pixelCount(tiles.front().size())) /
                       static_cast<double>(4 * pixelCount(recipe.framing.canvas));
    return std::min(all / 40 + countAnimals(sample.annotations.poses()), all);
}

Work workOfValidation(const Recipe& recipe, const nn::Graph& graph, const Dataset& dataset, int batch)
{
    std::map<std::pair<int, int>, double> windows; // by their size
    Work work;
    for (const int index : samplesToScore(dataset)) {
        const Sample& sample = dataset.samples[index];
        const std::vector<cv::Rect> tiles =
            recipe.framing.tilesOf(recipe.framing.scaledSize(sample.image.size));
        if (const std::optional<double> searched = searchedWindowsIn(sample, tiles, recipe)) {
            windows[{2 * recipe.framing.canvas.width, 2 * recipe.framing.canvas.height}] += *searched;
            continue;
        }
        // Sizes are rounded, so that a dataset with thousands of them is planned as quickly as any.
        const auto rounded = [](int side) { return side > 128 ? roundUp(side - 8, 16) : side; };
        windows[{rounded(tiles.front().width), rounded(tiles.front().height)}] +=
            static_cast<double>(tiles.size());
        if (sample.mask || recipe.labels().hasRegions)
            work[Effort::ScoredPixels] += static_cast<double>(pixelCount(sample.image.size));
    }
    // Without a set number, a detector takes the regions that are likely to hold an object.
    constexpr int typicalProposals = 400;
    const int given = recipe.settings.ofTask<BoxSettings>().proposals.valueOr(0);
    const double proposals = given > 0 ? given : typicalProposals;
    for (const auto& [size, count] : windows) {
        Pass pass = passOver({size.first, size.second}, batch, recipe);
        pass.regionPasses = proposals / std::max(pass.regions, 1);
        pass.decodesWholeMaps = !recipe.model().has(Capability::Grouping);
        work += workOf(graph, pass) * (count / batch);
    }
    if (recipe.labels().hasBoxes())
        work[Effort::ScoredImages] = static_cast<double>(samplesToScore(dataset).size());
    return work;
}

} // namespace

TimePlan::TimePlan(const Recipe& recipe, const Dataset& dataset, const Plan& plan)
    : m_validationImages(std::ssize(dataset.indicesIn(Split::Val)))
{
    const nn::Graph graph = recipe.graph();
    const cv::Size canvas = recipe.framing.canvas;
    const std::vector<int> training = dataset.indicesIn(Split::Train);
    const Work decodingTraining = workOfDecoding(dataset, training);
    const Work decodingValidation = workOfDecoding(dataset, samplesToScore(dataset));
    const bool cachesFeatures = recipe.cachedViews() > 0;
    const double uncached =
        cachesFeatures
            ? 1
            : 1 - std::min(1.0,
                           static_cast<double>(plan.cache) /
                               static_cast<double>(ExampleCache::bytesForAll(dataset, recipe.framing) + 1));

    const Augmentation limits = recipe.augmentation();
    Work example;
    const auto canvasPixels = static_cast<double>(pixelCount(canvas));
    // Pasting tries a few views, and then blends one.
    example[Effort::AugmentedValues] =
        (1 + 4 * limits.copyPaste) * canvasPixels * recipe.profile.pixels.channels;
    example[Effort::Pastes] = limits.copyPaste;
    if (recipe.labels().hasRegions)
        example[Effort::FlowPixels] = shareOfObjects(dataset, training) * canvasPixels;
    example += decodingTraining *
               (uncached * (1 + 3 * limits.mosaic + limits.copyPaste) / static_cast<double>(training.size()));
    const Recipe share = recipe.ofOneAmong(plan.ranks);
    if (cachesFeatures) {
        view = workOf(graph, passOver(canvas, 1, recipe));
        view += example;
        step = workOfStep(share, lastLayerOf(recipe, graph), {1, 1}, plan.microBatching);
    } else {
        step = workOfStep(share, graph, canvas, plan.microBatching);
        step += example * *share.settings.batch;
    }
    step[Effort::Updates] = static_cast<double>(nn::countParameters(graph, nn::Counted::Trainable));
    constexpr int operatorsOfTheLoop = 30;
    step[Effort::Operators] += operatorsOfTheLoop;

    validation = workOfValidation(recipe, graph, dataset, plan.inferenceBatch);
    validation += decodingValidation * uncached;

    const int moments = recipe.settings.optimizer == nn::OptimizerKind::Sgd ? 1 : 2;
    const auto parameters = static_cast<double>(nn::countParameters(graph));
    save[Effort::StoredValues] = parameters + moments * step[Effort::Updates];

    start[Effort::Starts] = 1;
    start[Effort::StoredValues] = parameters;
    start += decodingTraining * (1 - uncached);
    start += decodingValidation * (1 - uncached);
}

double TimePlan::secondsFor(const Recipe& recipe, const Speed& speed) const
{
    const std::int64_t steps = recipe.totalSteps();
    const bool hasLastFit = recipe.hasLastFit();
    const auto validations =
        divideUp<std::int64_t>(recipe.lastValidatedStep(), *recipe.settings.validateEvery);
    const std::int64_t images = recipe.epochLength + (hasLastFit ? m_validationImages : 0);
    const std::int64_t views = std::min(recipe.cachedViews() * images, steps * *recipe.settings.batch);
    const auto times = [&](std::int64_t count, const Work& work) {
        return static_cast<double>(count) * speed.secondsFor(work);
    };
    // A validation is nearly always followed by a save, since its score is the best or the last save is old.
    return times(1, start) + times(steps, step) + times(views, view) + times(validations, validation) +
           times(validations + (hasLastFit ? 1 : 0), save);
}

QJsonObject TimePlan::toJson() const
{
    return {{"start", start.toJson()},
            {"step", step.toJson()},
            {"validation", validation.toJson()},
            {"save", save.toJson()},
            {"view", view.toJson()}};
}

} // namespace headroom
