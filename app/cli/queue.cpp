#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/jobs/admission.h"
#include "core/jobs/queue_runner.h"
#include "core/jobs/workload.h"
#include "core/runs/run_folder.h"
#include "core/system/termination.h"
#include "core/tasks/data_source.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/parameter_table.h"

#include <cmath>
#include <csignal>

namespace headroom {
namespace {

/// Every subcommand but `start` replies with the queue as it is afterwards.
Reply listing(const Queue& queue)
{
    const Queue::Content content = queue.read();
    const std::vector<double> ends = endTimesOf(content.entries);
    QJsonArray entries;
    QList<QStringList> rows{{"N", Tr::tr("Run"), Tr::tr("Status"), Tr::tr("Ends"), Tr::tr("Details")}};
    for (int number = 1; const QueueEntry& entry : content.entries) {
        const double end = ends[number - 1];
        entries.append(QJsonObject{{"number", number},
                                   {"run", entry.run},
                                   {"status", nameOf(entry.status)},
                                   {"reason", entry.reason},
                                   {"ends_in_seconds", std::isfinite(end) ? end : QJsonValue()}});
        rows.append({QString::number(number++), oneLine(entry.run), titleOf(entry.status), describeEnd(end),
                     oneLine(entry.reason.isEmpty() ? entry.assignments.join(' ') : entry.reason)});
    }
    Reply reply{{{"entries", entries}, {"running", queue.hasRunner()}},
                entries.isEmpty() ? Tr::tr("The queue is empty.") + '\n' : tabulate(rows)};
    if (!(content.isStarted && queue.hasRunner()) &&
        std::ranges::any_of(content.entries, &QueueEntry::isUnsettled))
        reply.text += Tr::tr("These times hold if it starts now: headroom queue start") + '\n';
    return reply;
}

/// The index in `entries` of the one that the user counts as `number`.
int indexOf(const QString& number, const std::vector<QueueEntry>& entries)
{
    if (const int index = number.toInt() - 1; index >= 0 && index < std::ssize(entries))
        return index;
    throw InputError(
        fill(Tr::tr("The queue has no entry “%1”. “headroom queue list” shows their numbers."), number));
}

QueueEntry entryNamedIn(const Arguments& arguments, const Queue& queue)
{
    const std::vector<QueueEntry> entries = queue.read().entries;
    return entries[indexOf(arguments.paths({"N"}).first(), entries)];
}

Job admit(Settings settings, const Settings& overridden, const QString& folder, const Invocation& invocation)
{
    Console& console = invocation.console;
    const Dataset dataset =
        openDataset(dataSourceOf(settings), console.monitor(Tr::tr("Reading images:"), invocation.stop));
    std::ranges::for_each(summaryOf(dataset.problems), console.warningHandler());
    if (const QString followed = followChanges(overridden, settings, dataset); !followed.isEmpty())
        console.report(Notice::info(followed));
    return admitNewRun(settings, dataset, folder, Caller::Ends, console.warningHandler(), invocation.stop);
}

Reply add(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const Queue queue;
    if (!arguments.firstPath().isEmpty() && isRunFolder(arguments.firstPath())) {
        if (arguments.has("out") || !arguments.assignments().isEmpty())
            throw InputError(
                fill(Tr::tr("%1: is a run, which is queued as it is. For a new run with its settings, "
                            "name %1/config.yaml."),
                     arguments.firstPath()));
        queue.add(admitExistingRun(arguments.paths({"RUN"}).first(), invocation.console.warningHandler()));
    } else {
        const Settings settings = arguments.settings(invocation.console.warningHandler());
        queue.add(admit(settings, arguments.settingsBeforeOverrides().value_or(settings),
                        arguments.required("out"), invocation));
    }
    return listing(queue);
}

Reply list(const Invocation& invocation)
{
    invocation.arguments.paths({});
    return listing({});
}

Reply edit(const Invocation& invocation)
{
    const Queue queue;
    const QueueEntry entry = entryNamedIn(invocation.arguments, queue);
    const Settings before = queue.settingsOf(entry);
    Settings after = before;
    for (const QString& assignment : invocation.arguments.assignments())
        applyOverride(after, assignment);
    queue.replace(entry.id, admit(withWeightsFollowing(before, after), before, entry.run, invocation));
    return listing(queue);
}

Reply move(const Invocation& invocation)
{
    const Queue queue;
    const std::vector<QueueEntry> entries = queue.read().entries;
    const QStringList numbers = invocation.arguments.paths({"N", "PLACE"});
    queue.move(entries[indexOf(numbers[0], entries)].id, indexOf(numbers[1], entries));
    return listing(queue);
}

Reply remove(const Invocation& invocation)
{
    const Queue queue;
    queue.remove(entryNamedIn(invocation.arguments, queue).id);
    return listing(queue);
}

Reply retry(const Invocation& invocation)
{
    const Queue queue;
    queue.retry(entryNamedIn(invocation.arguments, queue).id);
    return listing(queue);
}

Reply start(const Invocation& invocation)
{
    invocation.arguments.paths({});
    const Queue queue;
    const std::vector<QueueResult> results =
        runQueue(queue, invocation.stop, invocation.console.warningHandler());
    // Ctrl+C is the user's wish, whereas after a shutdown the queue should go on.
    if (TerminationWatcher::exitStatus() == 128 + SIGINT)
        queue.stop();

    Reply reply = listing(queue);
    QJsonArray runs;
    for (const auto& [run, status, reason] : results) {
        runs.append(QJsonObject{{"run", run}, {"status", status}, {"reason", reason}});
        if (status == nameOf(QueueEntry::Status::Failed))
            reply.status = ExitStatus::Failed;
    }
    reply.json["runs"] = runs;
    return reply;
}

Reply stop(const Invocation& invocation)
{
    invocation.arguments.paths({});
    const Queue queue;
    queue.stop();
    return listing(queue);
}

} // namespace

Command queueCommand()
{
    return {
        .name = "queue",
        .subcommands = {
            {.name = "add",
             .usage = "[CONFIG.yaml] [key=value ...] --out RUN",
             .summary = Tr::tr(
                 "Checks that a run fits, and queues it. A run that exists is queued by its folder alone."),
             .valueOptions = {"out"},
             .run = add},
            {.name = "list", .summary = Tr::tr("Shows the queue, and when each run ends."), .run = list},
            {.name = "start",
             .summary = Tr::tr("Trains the queued runs, and ends when none is left."),
             .run = start},
            {.name = "stop", .summary = Tr::tr("Pauses the queue and its runs."), .run = stop},
            {.name = "edit",
             .usage = "N key=value ...",
             .summary = Tr::tr("Changes a queued run that has not begun."),
             .run = edit},
            {.name = "move",
             .usage = "N PLACE",
             .summary = Tr::tr("Gives a queued run another number."),
             .run = move},
            {.name = "retry",
             .usage = "N",
             .summary = Tr::tr("Lets a paused or failed run wait for its turn again."),
             .run = retry},
            {.name = "remove",
             .usage = "N",
             .summary = Tr::tr("Takes a run out of the queue. What it has trained stays."),
             .run = remove},
        }};
}

} // namespace headroom
