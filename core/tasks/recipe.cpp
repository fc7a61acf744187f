#include "core/tasks/recipe.h"

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/nn/backbones.h"
#include "core/pipeline/mosaic.h"
#include "core/pipeline/sampler.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/registry.h"

namespace headroom {

namespace {

/// A canvas with the 90th percentile of the widths and of the heights. Larger images are cropped at random in
/// training, so that one panorama does not multiply the cost of every step.
cv::Size commonCanvas(const Framing& framing, const Dataset& dataset)
{
    std::vector<int> widths;
    std::vector<int> heights;
    for (const int index : dataset.indicesIn(Split::Train)) {
        const cv::Size window = framing.cropFor(dataset.samples[index].image.size);
        widths.push_back(window.width);
        heights.push_back(window.height);
    }
    return {quantile(widths, 0.9), quantile(heights, 0.9)};
}

Framing resolveFraming(Settings& settings, const Dataset& dataset)
{
    const cv::Size typical = typicalSize(dataset);
    const int limit = (*settings.model)->shorterSide;
    const bool keepsSize = *settings.tile > 0 || std::min(typical.width, typical.height) <= limit;
    const auto isGiant = [&](const Sample& sample) {
        return pixelCount(sample.image.size) > 4 * pixelCount(typical);
    };
    Resolution chosen;
    if (!keepsSize || (*settings.tile == 0 && std::ranges::any_of(dataset.samples, isGiant))) {
        const int side = std::max(std::min({limit, typical.width, typical.height}), 4);
        chosen = {Resolution::Kind::ShorterSide, side, side};
    }
    const Resolution resolution = settings.resolution.resolve(chosen);
    settings.maxSide.resolve(
        resolution.kind == Resolution::Kind::ShorterSide ? std::min(4 * resolution.width, 16384) : 0);

    Framing framing = framingFor(settings, {});
    const bool stretches = std::exchange(framing.stretches, false);
    return framingFor(settings, stretches ? framing.scaledSize(typical) : commonCanvas(framing, dataset));
}

/// The default group size of ghost batch norm: the smallest divisor of the batch whose statistics rest on
/// enough samples and pixels.
int defaultNormGroup(const Recipe& recipe)
{
    constexpr std::int64_t enoughPixels = std::int64_t{2} * 256 * 256;
    const int batch = *recipe.settings.batch;
    int group = std::min(recipe.task().traits().minNormGroup, batch);
    while (group < batch && (batch % group != 0 || group * pixelCount(recipe.framing.canvas) < enoughPixels))
        ++group;
    return group;
}

/// With dark-field and bright-field images in one set, a batch's statistics tell which kinds it holds. A
/// U-Net from random weights learns to rely on that, and fails with the average statistics of prediction.
bool isMisledByBatchStatistics(const Recipe& recipe, const Dataset& dataset)
{
    constexpr double maxUnevenness = 2; // Photographs come to about 1.
    return recipe.labels().isPerPixel && !recipe.model().has(Capability::Backbone) &&
           dataset.survey.unevenness > maxUnevenness;
}

void resolveNetwork(Recipe& recipe, const Dataset& dataset)
{
    Settings& settings = recipe.settings;
    const cv::Size canvas = recipe.framing.canvas;
    settings.depth.resolve((*settings.model)->depth(std::min(canvas.width, canvas.height)));
    if ((*settings.model)->has(Capability::Stacks))
        settings.stacks.resolve(1);
    const int batch = settings.batch.resolve((*settings.model)->batch);
    settings.norm.resolve(batch > 1 && !isMisledByBatchStatistics(recipe, dataset) ? nn::Norm::Batch
                                                                                   : nn::Norm::Group);
    // A smaller batch cannot be split into norm groups, and is chosen where each image takes much memory.
    constexpr int enoughImages = 4;
    settings.freezeNorm.resolve(hasPretrainedBatchNorms(settings) &&
                                (*settings.freeze || batch < enoughImages));
    settings.normGroup.resolve(defaultNormGroup(recipe));
    if (batch % recipe.normGroup() != 0)
        throw InputError(fill(Tr::tr("norm_group=%1 does not divide batch=%2. Try norm_group=auto."),
                              recipe.normGroup(), batch));
}

/// An epoch's steps, or more if validating that often would be over a tenth of the work.
std::int64_t stepsBetweenValidations(const Recipe& recipe, const Dataset& dataset)
{
    // A training step is a forward pass, and a backward pass of twice the cost.
    constexpr std::int64_t trainingCostFactor = 3;
    std::int64_t examples = 0;
    for (const int index : dataset.indicesIn(dataset.validationSplit()))
        examples += recipe.framing.examplesPerEpoch(dataset.samples[index].image.size);
    if (recipe.framing.tile > 0)
        examples *= 2; // Tiles overlap.
    return divideUp<std::int64_t>(std::max(recipe.epochLength, 9 * examples / trainingCostFactor),
                                  *recipe.settings.batch);
}

int asSetting(std::int64_t value, int min, int max)
{
    return static_cast<int>(std::clamp<std::int64_t>(value, min, max));
}

void resolveLearning(Recipe& recipe, const Dataset& dataset)
{
    constexpr std::int64_t enoughSteps = 1000;
    constexpr int maxSteps = 1'000'000'000;
    Settings& settings = recipe.settings;
    settings.epochs.resolve(asSetting(divideUp(enoughSteps * *settings.batch, recipe.epochLength), 10, 300));
    const Architecture& model = **settings.model;
    const double baseLr = settings.optimizer == nn::OptimizerKind::Sgd ? model.sgdLr : model.adamLr;
    const bool needsLowerLr = freezesBatchNorms(settings) || settings.backbone == nn::Backbone::Vgg16 ||
                              (model.needsLowerLrWithoutNorm && settings.norm == nn::Norm::None);
    settings.learningRate.resolve(needsLowerLr ? std::round(1e6 * baseLr * model.frozenNormLrFactor) / 1e6
                                               : baseLr);
    settings.backboneLr.resolve(recipe.isPretrained() ? nn::traitsOf(*settings.backbone).lrFactor : 1);
    // AdamW's decoupled decay is a fraction of the learning rate, while the others add
    // theirs to the gradient.
    settings.weightDecay.resolve(settings.optimizer == nn::OptimizerKind::AdamW ? 0.01 : 1e-4);
    settings.warmup.resolve(asSetting(recipe.totalSteps() / 20, 0, 1000));
    // Validation runs the backbone, and cached steps do not.
    settings.validateEvery.resolve(recipe.cachedViews() > 0
                                       ? maxSteps
                                       : asSetting(stepsBetweenValidations(recipe, dataset), 1, maxSteps));
    const int lastFit = settings.lastFit.resolve(0);
    if (lastFit > 0 && (dataset.hasValidationSet() || dataset.indicesIn(Split::Val).empty()))
        throw InputError(fill(
            Tr::tr("%1: has no validation images of its own for a last fit. Set last_fit=0."), dataset.root));
}

void resolveAugmentation(Settings& settings)
{
    settings.shift.resolve(0.06);
    settings.zoom.resolve(0.1);
    settings.rotate.resolve(10);
    settings.brightness.resolve(0.1);
    settings.mosaic.resolve(0);
    settings.copyPaste.resolve(0);
    settings.elastic.resolve(0);
    settings.views.resolve(hasFrozenFeatures(settings) ? 4 : 0);
}

} // namespace

nn::Graph Recipe::graph() const
{
    const std::vector imageNetMean{0.485F, 0.456F, 0.406F};
    const std::vector imageNetDeviation{0.229F, 0.224F, 0.225F};
    // A grey image goes to all three inputs of a pretrained backbone. For other channel counts, the
    // backbone's first layer is adapted.
    const bool isLikeImageNet =
        isPretrained() && (profile.pixels.channels == 1 || profile.pixels.channels == 3);
    nn::NetworkSpec spec{.inputChannels = profile.pixels.channels,
                         .inputWidth = framing.canvas.width,
                         .inputHeight = framing.canvas.height,
                         .inputMean = isLikeImageNet ? imageNetMean : profile.mean,
                         .inputDeviation = isLikeImageNet ? imageNetDeviation : profile.deviation,
                         .classes = static_cast<int>(profile.classes.size()),
                         .filters = *settings.filters,
                         .depth = *settings.depth,
                         .stacks = settings.stacks.valueOr(1),
                         .norm = *settings.norm,
                         .backbone = *settings.backbone,
                         .dropout = settings.dropout,
                         .freezesBackbone = *settings.freeze,
                         .isPretrained = isPretrained(),
                         .frozenStages = settings.frozenStages.valueOr(0),
                         .freezesBatchNorms = freezesBatchNorms(settings),
                         .backboneLrFactor = settings.backboneLr.valueOr(1)};
    task().configure(spec, *this);
    nn::Graph graph = model().define(spec);
    if (spec.freezesBackbone && std::ranges::none_of(graph.nodes(), &nn::Node::isFrozen))
        throw InputError(fill(Tr::tr("The model “%1” has no backbone to freeze. Set freeze=off."),
                              QString::fromUtf8(model().name)));
    return graph;
}

double Recipe::learningRateAt(std::int64_t step) const
{
    const std::int64_t validated = lastValidatedStep();
    if (!isLastFit(step))
        return nn::LrSchedule{*settings.learningRate, *settings.warmup, validated, settings.schedule}
            .learningRateAt(step);
    // The schedule runs out before the last fit, so that the score is that of a finished model. The last fit
    // has a shorter and lower one of its own.
    const std::int64_t steps = totalSteps() - validated;
    return nn::LrSchedule{*settings.learningRate / 2, steps / 10, steps, settings.schedule}.learningRateAt(
        step - validated);
}

Augmentation Recipe::augmentation() const
{
    Augmentation limits{*settings.flip, *settings.shift, *settings.zoom, *settings.rotate,
                        *settings.brightness};
    if (labels().hasInstances) {
        for (const double mean : profile.mean)
            limits.padding.push_back(mean * (profile.pixels.isHighBitDepth ? 1 : 255));
    }
    if (labels().isPerPixel && settings.balance)
        limits.maskClasses = static_cast<int>(profile.classes.size());
    if (takesMosaics(labels()))
        limits.mosaic = *settings.mosaic;
    task().configure(limits, *this);
    return limits;
}

std::int64_t Recipe::totalSteps() const
{
    return settings.steps > 0 ? settings.steps
                              : divideUp<std::int64_t>(*settings.epochs * epochLength, *settings.batch);
}

std::int64_t Recipe::lastValidatedStep() const
{
    return hasLastFit() ? *settings.lastFit : totalSteps();
}

bool Recipe::isLastFit(std::int64_t step) const
{
    return *settings.lastFit > 0 && step > *settings.lastFit;
}

int Recipe::cachedViews() const
{
    return hasFrozenFeatures(settings) ? *settings.views : 0;
}

std::int64_t Recipe::epochOf(std::int64_t step) const
{
    return (step - 1) * *settings.batch / epochLength + 1;
}

int Recipe::normGroup() const
{
    return takesBatchStatistics(settings) ? *settings.normGroup : 1;
}

nn::BatchShare Recipe::shareOf(int rank, int ranks) const
{
    return nn::BatchShare::of(*settings.batch, normGroup(), rank, ranks);
}

Recipe Recipe::ofOneAmong(int ranks) const
{
    Recipe part = *this;
    part.settings.batch = shareOf(0, ranks).count;
    return part;
}

Recipe makeRecipe(const Settings& settings, const Dataset& dataset, nn::Precision fastest)
{
    Recipe recipe{
        .settings = settings, .profile = dataset.profile, .mayRaisePrecision = settings.precision.isAuto()};
    recipe.settings.precision.resolve(fastest);
    resolveModel(recipe.settings, dataset);
    recipe.score = recipe.task().scoreFor(recipe.settings);
    recipe.framing = resolveFraming(recipe.settings, dataset);
    recipe.epochLength = Sampler(dataset, recipe.framing, {}).epochLength();
    resolveNetwork(recipe, dataset);
    recipe.task().resolve(recipe, dataset);
    resolveAugmentation(recipe.settings);
    resolveLearning(recipe, dataset);
    return recipe;
}

QString followChanges(const Settings& before, Settings& after, const Dataset& dataset)
{
    // A run's settings hold the steps that its time became, which would outrank another time.
    if (after.time != before.time && after.time.count() > 0 && after.steps == before.steps) {
        after.steps = 0;
        for (const auto field : {&Settings::warmup, &Settings::validateEvery, &Settings::lastFit}) {
            if (before.steps > 0 && after.*field == before.*field)
                after.*field = {};
        }
    }
    return taskFor(after, dataset.profile.labelKind).follow(before, after, dataset);
}

Changes withFollowingChanges(Changes changes, const Settings& settings, const Dataset& dataset)
{
    const Settings changed = withChanges(settings, changes);
    Settings followed = changed;
    followChanges(settings, followed, dataset);
    if (followed != changed) {
        for (const Parameter* const each : differencesBetween(changed, followed))
            changes[each->key] = each->text(followed);
    }
    return changes;
}

cv::Size typicalSize(const Dataset& dataset)
{
    std::vector<int> sides;
    std::vector<double> aspects;
    for (const int index : dataset.indicesIn(Split::Train)) {
        const cv::Size size = dataset.samples[index].image.size;
        sides.push_back(std::min(size.width, size.height));
        aspects.push_back(size.aspectRatio());
    }
    const int side = quantile(sides, 0.5);
    const double aspect = quantile(aspects, 0.5);
    return aspect >= 1 ? cv::Size(cvRound(side * aspect), side) : cv::Size(side, cvRound(side / aspect));
}

int typicalShorterSide(const Dataset& dataset)
{
    const cv::Size typical = typicalSize(dataset);
    return std::min(typical.width, typical.height);
}

QString resolutionFor(double shorterSide, const Dataset& dataset)
{
    constexpr int stride = 32;
    return shorterSide > 0.8 * typicalShorterSide(dataset)
               ? "native"
               : QString::number(stride * std::max(cvRound(shorterSide / stride), 1));
}

Framing framingFor(const Settings& resolved, cv::Size canvas)
{
    const LabelTraits labels = (*resolved.task)->labels();
    return {*resolved.resolution,
            *resolved.maxSide,
            *resolved.tile,
            !labels.isSpatial,
            canvas,
            (*resolved.model)->has(Capability::Crops) ? *resolved.crop : 0};
}

} // namespace headroom
