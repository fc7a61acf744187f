#include "core/labelling/learning.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/labelling/pacer.h"
#include "core/labelling/proposer.h"
#include "core/planning/auto_settings.h"
#include "core/runs/requests.h"
#include "core/runs/split_manifest.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/launch.h"
#include "core/training/launch_steps.h"

#include <QDir>

namespace headroom {
namespace {

/// Counts the training images, and their tags, objects, animals or pixels.
void countLabels(Round& round, const Dataset& dataset)
{
    for (const int index : dataset.indicesIn(Split::Train)) {
        const Sample& sample = dataset.samples[index];
        ++round.images;
        round.labels += sample.annotations.tags.size() +
                        std::ranges::count(sample.annotations.instances, Box::Role::Object,
                                           [](const Instance& each) { return each.role; });
        for (std::size_t each = 0; sample.mask && each < sample.mask->classPixels.size(); ++each)
            round.labels += sample.mask->classPixels[each];
    }
}

void checkLearnable(const Dataset& dataset, const QString& folder)
{
    const std::vector<std::int64_t> counts = dataset.classCounts(Split::Train);
    if (traitsOf(dataset.profile.labelKind).needsTwoClasses() &&
        std::ranges::count_if(counts, [](std::int64_t count) { return count > 0; }) < 2)
        throw InputError(
            fill(Tr::tr("%1: the training images show fewer than two classes. Label some of another, "
                        "or of the background."),
                 folder));
}

/// The network is chosen anew in each round, since the first labels say little about the objects' sizes and
/// number. If it stays the same, it starts from the last round's weights.
Settings continuing(const Settings& given, const Dataset& dataset, const Run& last,
                    const std::stop_token& stop)
{
    const DeviceProfile device = localDevice(given.device);
    Circumstances circumstances = Circumstances::of(given, device, stop);
    circumstances.mayDownload = false;
    Settings chosen = chooseSettings(given, dataset, circumstances).settings;
    const Settings fresh = makeRecipe(chosen, dataset).settings;
    const Settings& earlier = last.recipe.settings;
    if (std::tie(fresh.model, fresh.backbone) != std::tie(earlier.model, earlier.backbone) ||
        dataset.profile.pixels.channels != last.recipe.profile.pixels.channels)
        return given;
    chosen.weights = last.checkpoints().folderOf(last.checkpoints().steps().back());
    return chosen;
}

/// Passes the events on, and has a round with a `time` end on time. The clock starts now.
EventSink pacing(std::chrono::seconds time, const QString& folder, const EventSink& sink)
{
    constexpr double secondsToPrepare = 7;
    const auto seconds = static_cast<double>(time.count());
    return [=, start = Clock::steady().now(),
            pacer = std::optional<Pacer>()](const TrainingEvent& event) mutable {
        const double now = Clock::steady().now() - start;
        if (const auto* const run = std::get_if<RunStarted>(&event); run != nullptr && seconds > 0)
            pacer.emplace(run->recipe.totalSteps(), std::max(secondsToPrepare + seconds, now + seconds / 2));
        if (const auto* const done = std::get_if<StepDone>(&event); done != nullptr && pacer) {
            if (const std::optional<std::int64_t> steps = pacer->shortenedAfter(done->record.step, now))
                sendRequest(folder, {.assignments = {fill("steps=%1", *steps)}});
        }
        sink(event);
    };
}

void train(const Settings& settings, const QString& folder, const OpenedData& data, Round& round,
           const RunControl& control, const EventSink& sink)
{
    const Outcome outcome =
        launch(NewRun{settings, folder}, {.data = &data, .isRemembered = false}, control, sink);
    throwIfStopped(control.pause.get_token());
    if (outcome.status == Outcome::Status::OutOfMemory)
        throw OutOfMemoryError(outcome.error);
    if (outcome.status != Outcome::Status::Finished)
        throw Error(outcome.error + outcome.reason);
    round.metric = Run::open(folder, ignoreWarning).recipe.score.key;
    if (outcome.progress.latest && !data.dataset.indicesIn(data.dataset.validationSplit()).empty())
        round.score = outcome.progress.latest->score;
}

} // namespace

Round learnFrom(const LabelProject& project, const LearningRequest& request, const RunControl& control,
                const EventSink& sink)
{
    const FileLock lock((project.folder() + project_file::learningLock).toStdString());
    if (lock.failure() == std::errc::device_or_resource_busy)
        throw InputError(
            fill(Tr::tr("%1: a model is learning from this project already."), project.folder()));

    Settings settings = request.settings;
    settings.data = project.database().path(); // The rounds lie beside this file, and so outside the data.
    settings.lastFit = 0; // Later rounds must not inherit what the validation images show.
    settings.keep = 1;
    if (settings.time.count() == 0 && settings.steps == 0 && settings.epochs.isAuto())
        settings.time = roundTrainingTime;
    const std::vector<Round> earlier = roundsOf(project);
    Round round{earlier.empty() ? 1 : earlier.back().number + 1};
    const QString folder = runOfRound(project, round.number);
    const EventSink paced =
        pacing(settings.steps == 0 ? settings.time : std::chrono::seconds(0), folder, sink);

    const ProgressMonitor monitor = monitorFor(control, sink);
    DataSource source = dataSourceOf(settings);
    source.valFraction = 0; // No image changes its split, since the next round starts from these weights.
    OpenedData data = openForTraining(source, monitor);
    checkLearnable(data.dataset, project.folder());
    data.splitManifest = splitManifestOf(data.dataset, monitor);
    if (const QString last = lastRunOf(project); !last.isEmpty() && settings.weights.isAuto())
        settings = continuing(settings, data.dataset, Run::open(last, ignoreWarning), monitor.stop);

    countLabels(round, data.dataset);
    QDir(folder).removeRecursively(); // A round that was stopped has left it.
    train(settings, folder, data, round, control, paced);
    addRound(project, round);
    QDir(runOfRound(project, round.number - 2)).removeRecursively();

    ModelChoice model = lastModelOf(project);
    model.warn = sink;
    propose(project, model, {request.first, roundProposingTime}, {monitor.stop});
    return round;
}

ModelChoice lastModelOf(const LabelProject& project)
{
    const QString run = lastRunOf(project);
    if (run.isEmpty())
        throw InputError(fill(Tr::tr("%1: no model has learned from this project yet."), project.folder()));
    // So few validation images cannot tell which checkpoint is the best.
    return {run, {CheckpointChoice::Kind::Last}};
}

} // namespace headroom
