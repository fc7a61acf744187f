#include "core/sweeps/trial_runner.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/planning/planned_run.h"
#include "core/planning/time_plan.h"
#include "core/runs/history.h"
#include "core/sweeps/prediction_time.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/launch.h"

#include <QElapsedTimer>

namespace headroom {
namespace {

using Status = SweepTrial::Status;

/// The rungs below the last are multiples of the first, so that validating at that interval meets them all.
std::int64_t stepOfRung(std::size_t rung, std::int64_t steps)
{
    const auto first = divideUp<std::int64_t>(steps, std::llround(1 / rungs.front()));
    return std::min<std::int64_t>(first * std::llround(rungs.at(rung) / rungs.front()), steps);
}

std::optional<Validation> bestUpTo(std::int64_t step, const std::vector<Validation>& validations)
{
    std::optional<Validation> best;
    for (const Validation& each : validations) {
        if (each.step <= step && std::isfinite(each.score) && std::isfinite(each.loss) &&
            (!best || each.beats(*best)))
            best = Validation{each.step, each.loss, each.score, {}, each.scoreIsError};
    }
    return best;
}

/// Extrapolates from one stretch of training, which took `seconds` for `steps` with all that surrounds them.
double secondsForWholeRun(const SweepTrial& trial, std::int64_t steps, double seconds, double secondsPerStep)
{
    // A whole trial starts three times, and validates and saves several times more.
    constexpr double maxOverheads = 5;
    const double overhead = std::max(seconds - secondsPerStep * static_cast<double>(steps), 0.0);
    const auto all = static_cast<double>(trial.steps);
    return all * secondsPerStep + overhead * std::min(all / static_cast<double>(steps), maxOverheads);
}

void leaveOut(SweepTrial& trial, Status status, const QString& reason)
{
    trial.status = status;
    trial.reason = reason;
}

} // namespace

void TrialRunner::screen(SweepTrial& trial) const
try {
    const std::stop_token stop = control.pause.get_token();
    Settings settings = sweep.settingsOf(trial);
    followChanges(sweep.settingsOf({}), settings, data.dataset);
    const auto [deviceProfile, chosen, recipe, plan] =
        planRun(settings, data.dataset, openDevice(settings.device), stop);
    trial.reason.clear();
    trial.steps = recipe.totalSteps();
    trial.parameters = nn::countParameters(recipe.graph());
    trial.trainingBytes = plan.tensors;
    trial.predictionBytes = tensorsToPredict(recipe, deviceProfile, recipe.framing.canvas, 1).total();
    if (!plan.fits()) {
        leaveOut(trial, Status::DoesNotFit, describeShortage(plan, deviceProfile, plan.fullestPhase));
    } else if (sweep.seconds && trial.repeats.isEmpty()) {
        trial.fullSeconds =
            TimePlan(recipe, data.dataset, plan)
                .secondsFor(recipe, Circumstances::of(settings, deviceProfile, stop).speedOf(recipe));
        if (trial.fullSeconds > *sweep.seconds)
            leaveOut(trial, Status::TooSlow,
                     fill(Tr::tr("It would take about %1, which is more than the whole sweep has."),
                          formatDuration(std::chrono::duration<double>(trial.fullSeconds))));
    }
} catch (const InputError& error) {
    leaveOut(trial, Status::Failed, messageOf(error));
}

void TrialRunner::advance(SweepTrial& trial) const
{
    const std::size_t rung = trial.repeats.isEmpty() ? trial.scores.size() : rungs.size() - 1;
    const std::int64_t target = stepOfRung(rung, trial.steps);
    const QString folder = sweep.folderOf(trial);
    const std::vector<std::int64_t> saved = CheckpointStore(folder).steps();
    QElapsedTimer timer;
    timer.start();
    const Outcome outcome = trainTo(target, trial);
    const double seconds = static_cast<double>(timer.elapsed()) / 1000;

    const bool isFinished = outcome.status == Outcome::Status::Finished;
    trial.step = outcome.progress.step;
    if (outcome.status == Outcome::Status::OutOfMemory && !trial.scores.empty())
        throw OutOfMemoryError(outcome.error); // It has fitted before, so the machine is to blame.
    if (outcome.status == Outcome::Status::OutOfMemory || outcome.status == Outcome::Status::Failed) {
        leaveOut(trial, outcome.status == Outcome::Status::Failed ? Status::Failed : Status::DoesNotFit,
                 outcome.error);
        return;
    }
    if (!outcome.reason.isEmpty())
        throw Error(outcome.reason);
    if (!isFinished && (trial.step < target || (trial.step == target && !outcome.progress.isValidated())))
        throw Cancelled();

    if (const std::int64_t steps = trial.step - (saved.empty() ? 0 : saved.back());
        steps > 0 && outcome.samplesPerSecond > 0) {
        const int batch = *Run::open(folder, ignoreWarning).recipe.settings.batch;
        trial.fullSeconds = secondsForWholeRun(trial, steps, seconds, batch / outcome.samplesPerSecond);
    }
    if (trial.predictionSeconds == 0)
        trial.predictionSeconds = predictionSecondsOf(trial);
    // A trial that stops early has its last score at all later rungs too.
    const std::vector<Validation> validations = HistoryReader(folder, sweep.score).readNew().validations;
    while (trial.scores.size() < (isFinished ? rungs.size() : rung + 1)) {
        const std::optional<Validation> best =
            bestUpTo(stepOfRung(trial.scores.size(), trial.steps), validations);
        if (!best) {
            leaveOut(trial, Status::Failed, Tr::tr("Its validation loss is not finite."));
            return;
        }
        trial.scores.push_back(*best);
    }
    trial.status = trial.scores.size() == rungs.size() ? Status::Finished : Status::Paused;
}

Outcome TrialRunner::trainTo(std::int64_t step, const SweepTrial& trial) const
{
    const QString folder = sweep.folderOf(trial);
    const RunOptions options{.stopAt = step, .data = &data, .isRemembered = false};
    if (isRunFolder(folder))
        return launch(ResumedRun{folder, machineAssignments(trial)}, options, control, sink);
    Settings settings = sweep.settingsOf(trial);
    settings.validateEvery = static_cast<int>(stepOfRung(0, trial.steps));
    settings.keep = 1;
    settings.backupTo.clear();
    try {
        return launch(NewRun{settings, folder, sweep.settingsOf({})}, options, control, sink);
    } catch (const InputError& error) {
        return {.status = Outcome::Status::Failed, .error = messageOf(error)};
    }
}

double TrialRunner::predictionSecondsOf(const SweepTrial& trial) const
{
    // One network gets one figure, lest the noise of timing put a worse trial on the Pareto front.
    for (const SweepTrial& other : sweep.trials) {
        if (other.predictionSeconds > 0 && other.parameters == trial.parameters &&
            other.predictionBytes == trial.predictionBytes)
            return other.predictionSeconds;
    }
    return measurePredictionSeconds({sweep.folderOf(trial),
                                     {CheckpointChoice::Kind::Last},
                                     {"device=" + parameter("device").text(sweep.settings)},
                                     ignoreWarning},
                                    data.dataset, control.pause.get_token());
}

QStringList TrialRunner::machineAssignments(const SweepTrial& trial) const
{
    const Settings begun = Run::open(sweep.folderOf(trial), ignoreWarning).recipe.settings;
    QStringList assignments;
    for (const Parameter* const changed : differencesBetween(begun, sweep.settings)) {
        if (changed->section == &sections::machine &&
            !QStringList{"precision", "keep", "backup_to"}.contains(changed->key))
            assignments.append(changed->key + '=' + changed->text(sweep.settings));
    }
    return assignments;
}

} // namespace headroom
