#include "core/base/text.h"
#include "core/datasets/duplicates.h"
#include "core/datasets/problem_notices.h"
#include "core/datasets/range_guard.h"
#include "core/datasets/validation_split.h"
#include "core/inference/inference.h"
#include "core/inference/trained_model.h"
#include "core/inference/validator.h"
#include "core/runs/caveats.h"
#include "core/runs/label_snapshot.h"
#include "core/runs/split_manifest.h"
#include "core/runs/training_images.h"
#include "core/tasks/data_source.h"

#include <numeric>
#include <ranges>

namespace headroom {
namespace {

/// The data that an evaluation reads.
struct Source {
    Dataset dataset;
    bool isRunsDataset = true;
    QString changes; ///< How the data has changed since the run began. Empty if it has not.
};

Source otherDataset(Dataset dataset, const Settings& settings, const ModelChoice& choice,
                    const Subset& subset, const ProgressMonitor& monitor)
{
    // A split that is asked for by name is the one that `inspect` shows.
    const bool needsSplit = subset.split == Split::Train || subset.split == Split::Val;
    if (needsSplit && !choice.sets("val") && dataset.indicesIn(dataset.validationSplit()).empty()) {
        computeFingerprints(dataset.samples, monitor);
        splitValidation(dataset.samples, settings.valFraction);
    }
    return {std::move(dataset), false};
}

Source sourceFor(const Run& run, const TrainingImages& trained, const ModelChoice& choice,
                 const Subset& subset, const ProgressMonitor& monitor)
{
    const Settings& settings = run.recipe.settings;
    const DataSource source = dataSourceOf(settings);
    const bool namesData = choice.sets("data") || choice.sets("val");
    if (!namesData)
        checkDataIsThere(run);
    Dataset dataset = namesData
                          ? openDatasetFor(run.recipe.profile,
                                           choice.sets("val") ? settings.val : settings.data, source, monitor)
                          : openDataOf(run, monitor);
    if (choice.sets("val") || (choice.sets("data") && !trained.areIn(dataset)))
        return otherDataset(std::move(dataset), settings, choice, subset, monitor);

    // The split manifest lists only training and validation images, so others are chosen from the dataset.
    if (subset.isAll || subset.split == Split::Test) {
        for (Sample& sample : dataset.samples) // The splits are assigned as they were in training.
            sample.split = sample.split == Split::Val && !settings.val.isEmpty() ? Split::Test : sample.split;
        applySampleEdits(dataset, source.edits);
        return {std::move(dataset)};
    }
    ReopenedDataset reopened = reopenDataset(run, Purpose::Scoring, monitor, std::move(dataset));
    return {std::move(reopened.dataset), true, reopened.changes};
}

std::set<int> trainedOnAmong(const std::vector<int>& samples, const Source& source,
                             const TrainingImages& trained, const ProgressMonitor& monitor)
{
    const Dataset& dataset = source.dataset;
    std::set<int> trainedSamples;
    for (std::int64_t done = 0; const int index : samples) {
        monitor.report(done++, std::ssize(samples));
        const Sample& sample = dataset.samples[index];
        const bool isInOwnFolder =
            source.isRunsDataset && (!dataset.hasValidationSet() || sample.split != Split::Val);
        if ((isInOwnFolder && trained.haveNameOf(dataset.root, sample)) ||
            trained.haveContentOf(sample.image))
            trainedSamples.insert(index);
    }
    return trainedSamples;
}

Notices caveatsOn(const Source& source, const Run& run, const Run& asTrained)
{
    // Problems of the run's own data say nothing about a score on other data.
    Notices caveats = source.isRunsDataset ? run.caveats : Notices();
    for (const Notice& caveat : caveatsOf(source.dataset, run.recipe.settings)) {
        if (!source.isRunsDataset || std::ranges::count(run.caveats, caveat.kind, &Notice::kind) == 0)
            caveats.push_back(caveat);
    }
    if (!source.changes.isEmpty())
        caveats.push_back({Notice::Kind::DataChanged, source.changes});
    if (const int tile = run.recipe.framing.tile; tile != asTrained.recipe.framing.tile)
        caveats.push_back(
            {Notice::Kind::Tiles, fill(Tr::tr("These scores are with tile=%1, and the model was "
                                              "trained with tile=%2, which may score differently."),
                                       tile, asTrained.recipe.framing.tile)});
    return caveats;
}

std::vector<int> samplesIn(const Dataset& dataset, const Subset& subset)
{
    if (!subset.isAll)
        return subset.split ? dataset.indicesIn(*subset.split) : samplesToScore(dataset);
    std::vector<int> all(dataset.samples.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Returns the highest memory demand for each image size.
std::vector<ImageDemand> demandsOf(const Evaluator& evaluator, bool isObserved)
{
    std::map<std::pair<int, int>, ImageDemand> bySize;
    for (const int index : evaluator.samples) {
        const Sample& sample = evaluator.dataset->samples[index];
        const cv::Size size = sample.image.size;
        const cv::Size scaled = evaluator.trainingRun.recipe.framing.scaledSize(size);
        // An observer gets the confidence of each pixel. The image being scored also needs its mask at full
        // size, and two copies of that size for the observer.
        const Bytes forMasks = sample.mask ? pixelCount(size) : 0;
        const ImageDemand demand{
            size, exampleBytes(*evaluator.dataset, index, scaled) + (isObserved ? forMasks : 0),
            decodingBytes(sample, scaled) + (isObserved ? 3 : 1) * forMasks, sample.image.location()};
        ImageDemand& worst = bySize[{size.width, size.height}];
        if (demand.perImage + demand.once > worst.perImage + worst.once)
            worst = demand;
    }
    const auto demands = bySize | std::views::values;
    return {demands.begin(), demands.end()};
}

} // namespace

Evaluator Evaluator::prepare(const ModelChoice& choice, const Subset& subset, const ProgressMonitor& monitor)
{
    Evaluator evaluator{openForUse(choice)};
    const Run asTrained = Run::open(choice.runFolder, ignoreWarning);
    const TrainingImages trained(asTrained);
    Source source = sourceFor(evaluator.trainingRun, trained, choice, subset, monitor);
    evaluator.samples = samplesIn(source.dataset, subset);
    if (evaluator.samples.empty())
        throw InputError(fill(Tr::tr("%1: has no images in the split “%2”"), source.dataset.root,
                              nameOf(subset.split.value_or(Split::Val))));
    // Training has not checked these images.
    if (!source.isRunsDataset || subset.isAll || subset.split == Split::Test)
        guardRanges(source.dataset, evaluator.samples, evaluator.trainingRun.recipe.settings.memory, monitor);
    evaluator.trainedOn = trainedOnAmong(evaluator.samples, source, trained, monitor);
    if (asTrained.recipe.hasLastFit())
        evaluator.inLastFit =
            trainedOnAmong(evaluator.samples, source, TrainingImages(asTrained, Split::Val), monitor);
    evaluator.caveats = caveatsOn(source, evaluator.trainingRun, asTrained);
    for (const Notice& notice : summaryOf(source.dataset.problems)) {
        if (notice.isWarning() && std::ranges::count(evaluator.caveats, notice) == 0)
            choice.warn(notice);
    }
    evaluator.dataset = std::make_shared<Dataset>(std::move(source.dataset));
    return evaluator;
}

Evaluation Evaluator::run(const ModelChoice& choice, const ProgressMonitor& monitor,
                          const PredictionObserver& observe) const
{
    ModelChoice scored = choice;
    if (choice.checkpoint.kind == CheckpointChoice::Kind::Auto && !inLastFit.empty()) {
        scored.checkpoint = {CheckpointChoice::Kind::Best};
        choice.warn(Notice::info(Tr::tr("The last fit has learned from these images, so the scores are those "
                                        "of the best checkpoint before it.")));
    }
    TrainedModel trained(scored, trainingRun);
    trained.planFor(demandsOf(*this, observe != nullptr));

    const bool isSeparate =
        dataset->hasValidationSet() && dataset->samples[samples.front()].split == Split::Val;
    Evaluation evaluation{.caveats = caveats,
                          .source = isSeparate ? dataset->validationRoot : dataset->root,
                          .device = trained.deviceProfile().name};
    const auto measure = [&] {
        evaluation.residentBytes =
            std::max(evaluation.residentBytes, Sensors::local().machine().residentBytes());
    };
    const ProgressMonitor measuring{monitor.stop, [&](std::int64_t done, std::int64_t total) {
                                        measure();
                                        monitor.report(done, total);
                                    }};
    ExampleCache noCache(*dataset, trainingRun.recipe.framing, 0);
    UnreadableSamples unreadable(*dataset, choice.warn);
    const auto predict = [&](std::span<const InferenceInput> inputs) {
        return trained.predict(inputs, monitor.stop);
    };
    evaluation.validation = Validator{.recipe = trained.run().recipe,
                                      .dataset = *dataset,
                                      .cache = noCache,
                                      .unreadable = unreadable,
                                      .predict = predict,
                                      .imagesAtOnce = trained.imagesAtOnce(),
                                      .observe = observe}
                                .score(samples, measuring);
    evaluation.validation.step = trained.step();
    const auto isScored = [&](int sample) { return !unreadable.contains(sample); };
    evaluation.images = std::ranges::count_if(samples, isScored);
    std::set<int> learned = trainedOn;
    if (trainingRun.recipe.isLastFit(trained.step()))
        learned.insert(inLastFit.begin(), inLastFit.end());
    evaluation.trainedOn = std::ranges::count_if(learned, isScored);
    if (const std::optional<Notice> gaps = unreadable.caveat())
        addCaveat(evaluation.caveats, *gaps);
    if (evaluation.trainedOn > 0)
        evaluation.caveats.push_back(
            {Notice::Kind::TrainedOn,
             fill(Tr::tr("The model was trained on %1 of these %2 images, so the scores "
                         "are better than they will be on new ones."),
                  formatCount(evaluation.trainedOn), formatCount(evaluation.images))});
    measure();
    return evaluation;
}

Evaluation evaluate(const ModelChoice& choice, const ProgressMonitor& monitor, const Subset& subset)
{
    return Evaluator::prepare(choice, subset, monitor).run(choice, monitor);
}

} // namespace headroom
