#include "app/cli/replies.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/interruption.h"
#include "core/runs/trend.h"
#include "core/tasks/metric_text.h"

namespace headroom {

namespace {

QString decimal(double value)
{
    return QString::number(value, 'f', 4);
}

/// A visitor of TrainingEvent that prints a run's progress on the console.
class EventPrinter {
public:
    explicit EventPrinter(Console& console)
        : m_console(console), m_scanProgress(console.monitor(Tr::tr("Reading images:"), {}))
    {
    }

    void operator()(const DataScanned& scanned) { m_scanProgress.report(scanned.done, scanned.total); }

    void operator()(const Downloading& download)
    {
        if (m_downloadingModel != download.model) {
            m_downloadingModel = download.model;
            m_console.printLine(
                fill(Tr::tr("Downloading %1 (%2)."), download.model, formatBytes(download.total)));
        }
        m_console.showProgress(download.done, download.total, [&] {
            return fill(Tr::tr("%1 of %2"), formatBytes(download.done), formatBytes(download.total));
        });
    }

    void operator()(const RunStarted& started)
    {
        const Recipe& recipe = started.recipe;
        m_totalSteps = recipe.totalSteps();
        m_scoreKey = recipe.score.key;
        m_console.printLine(fill(Tr::tr("Training %1 (%2 parameters) at %3×%4 for %Ln steps on %5.", nullptr,
                                        static_cast<int>(m_totalSteps)),
                                 QString::fromUtf8((*recipe.settings.model)->name),
                                 formatCount(nn::countParameters(recipe.graph())),
                                 recipe.framing.canvas.width, recipe.framing.canvas.height, started.device));
        const Pool& pool = started.plan.tightest();
        m_console.printLine(fill(Tr::tr("Planned memory: %1 of %2, with %3."), formatBytes(pool.peak()),
                                 formatBytes(pool.budget),
                                 started.plan.describeMicroBatching(*recipe.settings.batch)));
    }

    void operator()(const StepDone& done)
    {
        m_console.showProgress(done.record.step, m_totalSteps, [&] {
            return fill(Tr::tr("%1/%2, loss %3, %4 images/s, %5, %6 left"), done.record.step, m_totalSteps,
                        decimal(done.record.loss),
                        QString::number(done.samplesPerSecond, 'f', done.samplesPerSecond < 100 ? 1 : 0),
                        formatBytes(m_usedBytes),
                        formatDuration(std::chrono::duration<double>(done.secondsLeft)));
        });
    }

    void operator()(const Validated& validated)
    {
        const Validation& result = validated.validation;
        const QString line = fill(Tr::tr("Step %1: %2 %3, validation loss %4"), result.step, m_scoreKey,
                                  decimal(result.score), decimal(result.loss));
        m_console.printLine(validated.isBest ? fill(Tr::tr("%1 (best)"), line) : line);
    }

    void operator()(const Tuned& tuned) { m_totalSteps = tuned.recipe.totalSteps(); }
    void operator()(const MemoryReading& reading) { m_usedBytes = reading.used(); }

    void operator()(const Notice& notice) { m_console.report(notice); }
    void operator()(const auto& /*forCharts*/) {}

private:
    Console& m_console;
    ProgressMonitor m_scanProgress;
    std::int64_t m_totalSteps = 0;
    QString m_downloadingModel;
    QString m_scoreKey;
    Bytes m_usedBytes = 0;
};

/// Adds what the curves of the whole run say, and the settings that would answer it.
void addTrend(Reply& reply, const Run& run)
{
    const Trend trend = trendOf(HistoryReader(run.folder, run.recipe.score).readNew());
    reply.json["trend"] = nameOf(trend);
    if (trend != Trend::TooEarly)
        reply.text += Advice{describe(trend), remedyFor(trend, run.recipe)}.describe() + '\n';
}

Reply outcomeReply(const Outcome& outcome, Console& console)
{
    const QString resume = fill(Tr::tr("Go on with: headroom resume %1"), shellQuoted(outcome.folder)) + '\n';
    const std::int64_t step = outcome.progress.step;
    switch (outcome.status) {
    case Outcome::Status::Finished:
        return {outcome.toJson(), fill(Tr::tr("Finished after step %1, at a peak of %2. The run is in %3."),
                                       step, formatBytes(outcome.peakBytes), outcome.folder) +
                                      '\n' + textOf(outcome.progress.latest.value_or(Validation()).metrics)};
    case Outcome::Status::Paused:
        if (!outcome.reason.isEmpty())
            console.report({Notice::Kind::Paused, outcome.reason});
        return {outcome.toJson(), fill(Tr::tr("Paused after step %1."), step) + ' ' + resume};
    case Outcome::Status::OutOfMemory:
        console.printLine("headroom: " + outcome.error);
        return {outcome.toJson(), textOf(outcome.advice) + (step > 0 ? resume : QString()),
                ExitStatus::DoesNotFit};
    case Outcome::Status::Failed:
        break;
    }
    console.printLine("headroom: " + outcome.error);
    return {outcome.toJson(), {}, ExitStatus::Failed};
}

} // namespace

QJsonArray jsonOf(const std::vector<Problem>& problems)
{
    QJsonArray array;
    for (const Problem& problem : problems) {
        const char* const severity =
            std::array{"info", "warning", "error"}.at(static_cast<std::size_t>(problem.severity));
        QJsonObject json{{"severity", severity},
                         {"kind", nameOf(noticeKindOf(problem.kind))},
                         {"file", problem.file},
                         {"message", problem.message}};
        if (problem.line > 0)
            json["line"] = problem.line;
        if (!problem.image.isEmpty())
            json["image"] = problem.image;
        array.append(json);
    }
    return array;
}

QString textOf(const std::vector<Problem>& problems)
{
    QString text;
    for (const Problem& problem : problems)
        text +=
            fill("%1: %2: %3\n", titleOf(problem.severity), oneLine(problem.file), oneLine(problem.message));
    return text;
}

QString textOf(const Metrics& metrics)
{
    constexpr std::size_t maxClasses = 30;
    QList<QStringList> rows;
    for (const auto& [name, value] : headlineFirst(metrics.overall))
        rows.append({name, decimal(value)});
    for (const auto& [name, values] : metrics.byClass) {
        for (const auto& [className, value] : values) {
            if (values.size() <= maxClasses)
                rows.append({fill("%1[%2]", name, className), decimal(value)});
        }
    }
    return tabulate(rows);
}

QString textOf(const std::vector<Advice>& advice)
{
    if (advice.empty())
        return Tr::tr("No change to the settings makes it fit. It needs more memory.") + '\n';
    QString text = Tr::tr("Each of these makes it fit:") + '\n';
    for (const Advice& each : advice) {
        const QString peak = fill(Tr::tr("(peak %1)"), formatBytes(each.gpuPeak.value_or(each.peak)));
        text += each.changes.empty()
                    ? fill("  %1 %2\n", each.text, peak)
                    : fill("  %1 %2\n      %3\n", assignmentsOf(each.changes), peak, each.text);
    }
    return text;
}

Reply replyTo(const Verification& verification, const QString& headline, Console& console)
{
    QJsonArray steps;
    QStringList names;
    for (const std::int64_t step : verification.goodSteps) {
        steps.append(jsonInteger(step));
        names.append(QString::number(step));
    }
    for (const QString& error : verification.errors)
        console.report({Notice::Kind::Damage, error});
    return {{{"ok", verification.errors.isEmpty()},
             {"checkpoints", steps},
             {"problems", QJsonArray::fromStringList(verification.errors)}},
            headline + ' ' +
                (steps.isEmpty()
                     ? Tr::tr("It has no whole checkpoint.")
                     : fill(Tr::tr("Its whole checkpoints are those of steps %1."), names.join(", "))) +
                '\n'};
}

EventSink eventPrinter(Console& console)
{
    return [printer = std::make_shared<EventPrinter>(console)](const TrainingEvent& event) {
        std::visit(*printer, event);
    };
}

RunOptions runOptionsOf(const Arguments& arguments)
{
    return {.stopAt = arguments.stopAt(), .force = arguments.has("force"), .place = RankPlace::from()};
}

Reply trainInTerminal(const std::variant<NewRun, ResumedRun>& request, const Invocation& invocation,
                      const RunOptions& options)
{
    if (std::holds_alternative<NewRun>(request)) {
        for (const Interruption& interruption : takeInterruptions(Machine()))
            invocation.console.report(
                {Notice::Kind::Interrupted,
                 interruption.report + '\n' +
                     fill(Tr::tr("Go on with: headroom resume %1"), shellQuoted(interruption.runFolder))});
    }
    RunControl control;
    const std::stop_callback pause(invocation.stop, [&] { control.pause.request_stop(); });
    const EventSink sink = eventPrinter(invocation.console);
    const Outcome outcome =
        std::visit([&](const auto& run) { return launch(run, options, control, sink); }, request);
    Reply reply = outcomeReply(outcome, invocation.console);
    if (outcome.status == Outcome::Status::Finished)
        addTrend(reply, Run::open(outcome.folder, ignoreWarning));
    return reply;
}

} // namespace headroom
