#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/config/codecs.h"
#include "core/io/files.h"
#include "core/sweeps/sweep_runner.h"
#include "core/tasks/metric_text.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {
namespace {

template <typename T>
std::optional<T> optionOf(const Arguments& arguments, const QString& name, const codecs::Codec<T>& codec)
{
    if (!arguments.has(name))
        return std::nullopt;
    const std::optional<T> value = codec.parse(arguments.value(name));
    if (!value || *value == T())
        throw InputError(fill(Tr::tr("--%1 cannot be “%2”. It takes %3."), name, arguments.value(name),
                              codec.domain.form()));
    return value;
}

SweepRequest requestOf(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    SweepRequest request{.folder = arguments.required("out"),
                         .settings = arguments.settings(invocation.console.warningHandler()),
                         .diskLimit = optionOf(arguments, "disk", codecs::byteSize())};
    if (request.settings.data.isEmpty() && Sweep::isAt(request.folder)) {
        request.settings = Sweep::open(request.folder).settings;
        for (const QString& assignment : arguments.assignments())
            applyOverride(request.settings, assignment);
    }
    for (const QString& text : arguments.each("vary"))
        request.variations.push_back(Variation::parse(text));
    if (const auto time = optionOf(arguments, "time", codecs::duration()))
        request.seconds = static_cast<double>(time->count());
    return request;
}

QJsonObject trialJson(const Sweep& sweep, const SweepTrial& trial)
{
    QJsonObject json{
        {"run", sweep.folderOf(trial)},
        {"set", jsonOf(trial.changes)},
        {"score", trial.scores.empty() ? QJsonValue() : trial.scores.back().score},
        {"status", nameOf(trial.status)},
        {"step", jsonInteger(trial.step)},
        {"within_noise", sweep.isWithinNoise(trial)},
        {"training_bytes", jsonInteger(trial.trainingBytes)},
        {"prediction_bytes", jsonInteger(trial.predictionBytes)},
        {"prediction_seconds", trial.predictionSeconds > 0 ? trial.predictionSeconds : QJsonValue()}};
    if (!trial.reason.isEmpty())
        json["reason"] = trial.reason;
    return json;
}

QJsonObject sweepJson(const Sweep& sweep)
{
    QJsonArray trials;
    QJsonArray repeats;
    for (const SweepTrial& trial : sweep.trials)
        (trial.repeats.isEmpty() ? trials : repeats).append(trialJson(sweep, trial));
    QJsonArray varied;
    for (const Variation& variation : sweep.variations)
        varied.append(variation.text());
    const std::optional<double> noise = sweep.noise();
    return {{"status", sweep.isFinished ? "finished" : "paused"},
            {"vary", varied},
            {"metric", sweep.score.key},
            {"trials", trials},
            {"repeats", repeats},
            {"best", sweep.best() != nullptr ? sweep.folderOf(*sweep.best()) : QJsonValue()},
            {"noise", noise ? *noise : QJsonValue()},
            {"test_score", sweep.testScore ? *sweep.testScore : QJsonValue()},
            {"seconds", sweep.secondsSpent}};
}

QString sweepText(const Sweep& sweep)
{
    QList<QStringList> rows{{Tr::tr("Trial"), titleOfMetric(sweep.score.key), Tr::tr("Steps"),
                             Tr::tr("Memory to predict"), Tr::tr("Prediction time"), Tr::tr("Settings")}};
    for (const SweepTrial* const trial : sweep.ranking())
        rows.append({trial->name, formatMetric(sweep.score.key, trial->scores.back().score),
                     formatCount(trial->step), formatBytes(trial->predictionBytes),
                     formatMilliseconds(trial->predictionSeconds), assignmentsOf(trial->changes)});
    const QString next = sweep.isFinished
                             ? fill(Tr::tr("The best run is in %1."), sweep.folderOf(*sweep.best()))
                             : fill(Tr::tr("The sweep is paused. Go on with: headroom sweep --out %1"),
                                    shellQuoted(sweep.folder));
    return tabulate(rows) + (sweep.verdict() + '\n' + next).trimmed() + '\n';
}

Reply sweep(const Invocation& invocation)
{
    Console& console = invocation.console;
    const EventSink printer = eventPrinter(console);
    const auto onEvent = [&](const TrainingEvent& event) {
        // Of the many short runs, only the progress and the warnings are of interest.
        const auto* const notice = std::get_if<Notice>(&event);
        if (const auto* const started = std::get_if<RunStarted>(&event))
            printer(Tuned{started->recipe});
        else if (!std::holds_alternative<Validated>(event) && (notice == nullptr || notice->isWarning()))
            printer(event);
    };
    const auto onResult = [&](const Sweep& state, const SweepTrial& trial) {
        const QString result =
            trial.isViable()
                ? fill(Tr::tr("%1 %2 at step %3 of %4"), titleOfMetric(state.score.key),
                       formatMetric(state.score.key, trial.scores.back().score), trial.step, trial.steps)
                : titleOf(trial.status) + ". " + trial.reason;
        console.printLine(fill("%1 (%2): %3", trial.name, assignmentsOf(trial.changes), result));
    };
    const Sweep result = runSweep(requestOf(invocation), invocation.stop, {onEvent, onResult});
    for (const Notice& caveat : result.caveats) {
        if (std::ranges::count(console.warnings(), caveat) == 0)
            console.report(caveat);
    }
    return {sweepJson(result), sweepText(result)};
}

} // namespace

Command sweepCommand()
{
    return {.name = "sweep",
            .usage = "[CONFIG.yaml] [key=value ...] [--vary key=LOW..HIGH|key=A/B/C ...] [--time 20min] "
                     "[--disk 5GiB] --out DIR",
            .summary =
                Tr::tr("Searches for the best settings in a given time. Without --vary, it chooses what to "
                       "vary. The same command resumes it."),
            .valueOptions = {"vary", "time", "disk", "out"},
            .run = sweep};
}

} // namespace headroom
