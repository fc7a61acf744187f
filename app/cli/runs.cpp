#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/catalogue.h"

#include <QJsonArray>

namespace headroom {

namespace {

QJsonObject runJson(const RunSummary& run)
{
    QJsonArray checkpoints;
    for (const Checkpoint& checkpoint : run.checkpoints) {
        const std::int64_t step = checkpoint.progress.step;
        checkpoints.append(
            QJsonObject{{"step", jsonInteger(step)}, {"pinned", run.pinnedSteps.contains(step)}});
    }
    return {{"path", run.folder},
            {"name", run.title()},
            {"note", run.notes.note},
            {"status", nameOf(run.status)},
            {"seconds", run.progress.seconds},
            {"step", jsonInteger(run.progress.step)},
            {"score", run.progress.best ? run.progress.best->score : QJsonValue()},
            {"peak_bytes", jsonInteger(run.progress.peakBytes)},
            {"disk_bytes", jsonInteger(run.diskBytes)},
            {"checkpoints", checkpoints}};
}

Reply showRuns(const Invocation& invocation)
{
    invocation.arguments.paths({});
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("Status"), Tr::tr("Step"), Tr::tr("Score"), Tr::tr("Duration"),
                             Tr::tr("Peak memory"), Tr::tr("On disk"), Tr::tr("Run"), Tr::tr("Name")}};
    for (const RunSummary& run : listRuns(".", invocation.stop)) {
        json.append(runJson(run));
        rows.append({titleOf(run.status), QString::number(run.progress.step),
                     run.progress.best ? QString::number(run.progress.best->score, 'f', 4) : "-",
                     formatDuration(std::chrono::duration<double>(run.progress.seconds)),
                     run.checkpoints.empty() ? "-" : formatBytes(run.progress.peakBytes),
                     formatBytes(run.diskBytes), run.folder, run.notes.name});
    }
    return {{{"runs", json}}, json.isEmpty() ? Tr::tr("There are no runs yet.") + '\n' : tabulate(rows)};
}

} // namespace

Command runsCommand()
{
    return {.name = "runs",
            .summary =
                Tr::tr("Lists the runs that you have trained or opened, and those in the current folder."),
            .run = showRuns};
}

} // namespace headroom
