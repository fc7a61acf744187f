#include "core/sweeps/sweep_setup.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/planning/planned_run.h"
#include "core/planning/time_plan.h"
#include "core/runs/output_paths.h"
#include "core/system/disk.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {
namespace {

/// A trial whose length the user has left open is cut to this part of the sweep's time. That leaves room for
/// about twenty trials, and for two more seeds.
constexpr double maxShareOfTime = 1.0 / 8;
constexpr Bytes usualDiskLimit = 5 * GiB;

QString durationOf(double seconds)
{
    return formatDuration(std::chrono::duration<double>(seconds));
}

/// The trial in the middle of all variations stands for the others.
Settings middleOf(const SweepRequest& request)
{
    Settings settings = request.settings;
    for (const Variation& variation : request.variations)
        variation.parameter->assign(settings, variation.valueAt(0.49));
    return settings;
}

/// A parameter that has no effect would only have the sweep train the same run again and again.
void checkEffects(const SweepRequest& request, const Changes& shared, const Dataset& dataset)
{
    constexpr std::size_t pointsToTry = 30;
    Variations idle = request.variations;
    std::optional<InputError> refusal;
    bool hasRecipe = false;
    std::vector<Changes> points;
    while (!idle.empty() && points.size() < pointsToTry) {
        const std::optional<Changes> point = nextPoint(request.variations, points);
        if (!point)
            break;
        try {
            const Recipe recipe = makeRecipe(
                withChanges(withChanges(request.settings, shared), points.emplace_back(*point)), dataset);
            std::erase_if(idle,
                          [&](const Variation& each) { return each.parameter->appliesTo(recipe.settings); });
            hasRecipe = true;
        } catch (const InputError& error) {
            refusal = error;
        }
    }
    if (!hasRecipe && refusal)
        throw InputError(*refusal);
    if (!idle.empty())
        throw InputError(fill(Tr::tr("%1 has no effect on this model, so there is no use in varying it."),
                              idle.front().parameter->key));
}

void checkComparable(const Variations& variations, const Recipe& middle)
{
    constexpr int positions = 32; // More than any task has models.
    for (const Variation& variation : variations) {
        for (int index = 0; index < positions; ++index) {
            Settings varied = middle.settings;
            variation.parameter->assign(varied, variation.valueAt((index + 0.5) / positions));
            if (varied.model.isAuto())
                continue;
            if (const QString key = middle.task().scoreFor(varied).key; key != middle.score.key)
                throw InputError(fill(Tr::tr("Some of these trials would be scored by %1 and others by %2, "
                                             "so they cannot be compared. Vary among models of one kind."),
                                      key, middle.score.key));
        }
    }
}

/// Returns the steps of a trial that suit the sweep's time. Throws InputError if not even one trial does.
std::int64_t stepsWithin(double seconds, const SweepRequest& request, const PlannedRun& middle,
                         const Dataset& dataset, const std::stop_token& stop)
{
    const Settings& given = request.settings;
    const double planned =
        TimePlan(middle.recipe, dataset, middle.plan)
            .secondsFor(middle.recipe,
                        Circumstances::of(given, middle.deviceProfile, stop).speedOf(middle.recipe));
    const std::int64_t steps = middle.recipe.totalSteps();
    if (given.steps > 0 || !given.epochs.isAuto() || given.time.count() > 0) {
        if (planned > seconds)
            throw InputError(
                fill(Tr::tr("One trial takes about %1, and the whole sweep has only %2. Give it more "
                            "time, or the trials fewer steps."),
                     durationOf(planned), durationOf(seconds)));
        return steps;
    }
    if (planned <= maxShareOfTime * seconds)
        return steps;
    constexpr std::int64_t fewestSteps = 9; // one for the first rung
    return std::max<std::int64_t>(
        std::llround(static_cast<double>(steps) * maxShareOfTime * seconds / planned), fewestSteps);
}

} // namespace

Sweep createSweep(SweepRequest request, const Dataset& dataset, const Warn& report,
                  const std::stop_token& stop)
{
    const Settings& settings = request.settings;
    const QString folder = absolutePath(request.folder);
    checkOutputFolder(folder, {settings.data, settings.val, dataset.root, dataset.validationRoot});
    if (dataset.indicesIn(dataset.validationSplit()).empty())
        throw InputError(fill(
            Tr::tr("%1: has too few images to hold any back, so trials cannot be compared."), dataset.root));
    for (const Variation& each : request.variations) {
        if (std::ranges::count(request.variations, each.parameter, &Variation::parameter) > 1)
            throw InputError(
                fill(Tr::tr("%1 is varied twice. Give it one range, or one set."), each.parameter->key));
    }

    const PlannedRun middle = planRun(middleOf(request), dataset, localDevice(settings.device), stop);
    std::ranges::for_each(middle.chosen.warnings, report);
    if (request.variations.empty())
        request.variations = variationsFor(middle.recipe);
    Changes shared{{"task", middle.recipe.task().name()}};
    for (const Suggestion& choice : middle.chosen.choices)
        shared.insert(choice.changes.begin(), choice.changes.end());
    // A last fit would only learn from the images on which the trials are compared.
    shared["last_fit"] = "0";
    shared.erase("validate_every");
    shared.erase("warmup");
    const std::int64_t steps = request.seconds ? stepsWithin(*request.seconds, request, middle, dataset, stop)
                                               : middle.recipe.totalSteps();
    if (settings.epochs.isAuto() || settings.time.count() > 0)
        shared["steps"] = QString::number(steps);
    checkEffects(request, shared, dataset);
    checkComparable(request.variations, middle.recipe);
    Notices caveats;
    if (const std::int64_t usual = middle.recipe.totalSteps(); steps < usual)
        caveats.push_back(
            {Notice::Kind::Settings,
             fill(
                 Tr::tr(
                     "To fit in the time, a trial takes %1 steps in place of the usual %2. The best settings "
                     "for a longer run may differ."),
                 formatCount(steps), formatCount(usual))});
    std::ranges::for_each(caveats, report);

    makeFolder(folder);
    Sweep sweep{.folder = folder,
                .settings = settings,
                .shared = shared,
                .variations = request.variations,
                .seconds = request.seconds,
                .diskLimit = request.diskLimit.value_or(
                    std::min<Bytes>(usualDiskLimit, freeDiskBytes(folder.toStdString()) / 2)),
                .score = middle.recipe.score,
                .caveats = caveats};
    sweep.save();
    return sweep;
}

void amend(Sweep& sweep, const SweepRequest& request)
{
    QStringList keys;
    for (const Parameter* const changed : differencesBetween(sweep.settings, request.settings)) {
        if (changed->section != &sections::machine)
            keys.append(changed->key);
    }
    if (!request.variations.empty() && request.variations != sweep.variations)
        keys.append("--vary");
    if (!keys.isEmpty())
        throw InputError(
            fill(Tr::tr("%1: holds a sweep that differs in: %2. Repeat its command to go on with it, "
                        "or name another folder."),
                 sweep.folder, keys.join(", ")));
    sweep.diskLimit = request.diskLimit.value_or(sweep.diskLimit);
    const std::optional<double> seconds = request.seconds ? request.seconds : sweep.seconds;
    if (seconds == sweep.seconds && request.settings == sweep.settings)
        return;
    sweep.seconds = seconds;
    sweep.settings = request.settings;
    sweep.isFinished = false;
    // With more memory or time, those that were left out deserve another look.
    for (SweepTrial& trial : sweep.trials) {
        if (trial.status == SweepTrial::Status::DoesNotFit || trial.status == SweepTrial::Status::TooSlow)
            trial.status = SweepTrial::Status::Paused;
    }
}

} // namespace headroom
