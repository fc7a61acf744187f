#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/manuals.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/devices/out_of_memory.h"
#include "core/io/files.h"
#include "core/system/termination.h"
#include "core/tasks/parameters/cheat_sheet.h"
#include "core/training/follower.h"

#include <QFileInfo>

#include <cstdio>

namespace headroom {

namespace {

std::vector<Command> commands()
{
    return {inspectCommand(),  convertCommand(), projectCommand(),  importCommand(),    planCommand(),
            trainCommand(),    resumeCommand(),  lrFindCommand(),   sweepCommand(),     queueCommand(),
            evaluateCommand(), predictCommand(), trackCommand(),    proofreadCommand(), measureCommand(),
            exportCommand(),   runsCommand(),    annotateCommand(), pinCommand(),       backupCommand(),
            restoreCommand(),  verifyCommand(),  sampleCommand(),   devicesCommand(),   speedCommand(),
            cacheCommand()};
}

QString helpFor(const Command& command)
{
    QString text;
    for (const Command& form : formsOf(command))
        text +=
            fill("  %1\n      %2\n", fill("headroom %1 %2", form.name, form.usage).trimmed(), form.summary);
    return text;
}

Reply help(const QString& topic)
{
    QString text = Tr::tr("Headroom trains vision models within the memory that you have.") + "\n\n";
    const std::vector<Command> all = commands();
    if (const auto command = std::ranges::find(all, topic, &Command::name); command != all.end()) {
        text = helpFor(*command);
    } else {
        text += fill("  headroom [DATASET | PROJECT | RUN | SWEEP]\n      %1\n", Tr::tr("Opens the window."));
        for (const Command& each : all)
            text += helpFor(each);
    }
    text += '\n' +
            Tr::tr("With --json, standard output is one JSON object.\nExit status: 0 done or paused, 2 bad "
                   "input, 3 does not fit, 1 anything else.") +
            '\n';
    if (topic == "train" || topic == "plan" || topic == "lr-find" || topic == "sweep" || topic == "resume" ||
        topic.startsWith('-') || topic == "help")
        text += cheatSheetText();
    return {{{"help", text}}, text};
}

Reply helpIn(const QStringList& words)
{
    const auto document = [](const QString& text) { return Reply{{{"help", text}}, text}; };
    if (words.contains("--markdown"))
        return document(cheatSheetMarkdown());
    if (words.contains("--man"))
        return document(manualPage(commands()));
    if (words.contains("--bash"))
        return document(bashCompletion(commands()));
    return help(words.first() == "help" ? words.value(1, "help") : words.first());
}

/// `words` are those after the command's name.
Reply invoke(const Command& command, const QStringList& words, Console& console, const std::stop_token& stop)
{
    const Arguments arguments(words, command.flags + QStringList("json"), command.valueOptions);
    if (const RankPlace place = command.takesRanks ? RankPlace::from() : RankPlace(); !place.isMain()) {
        // The ranks share their standard output, where a script expects the main rank's reply alone.
        std::ignore = std::freopen("/dev/null", "w", stdout);
        followMainRank(place, arguments.assignments(), stop);
        return {};
    }
    return command.run({arguments, console, stop});
}

Reply invokeSubcommand(const Command& command, const QStringList& words, Console& console,
                       const std::stop_token& stop)
{
    QStringList names;
    for (const Command& subcommand : command.subcommands) {
        if (subcommand.name == words.value(0))
            return invoke(subcommand, words.sliced(1), console, stop);
        names.append(subcommand.name);
    }
    throw InputError(
        fill(Tr::tr("“headroom %1” is followed by one of: %2."), command.name, names.join(", ")));
}

Reply dispatch(const QStringList& words, Console& console, const std::stop_token& stop)
{
    const QString name = words.value(0);
    if (name == "--version")
        return {{{"version", HEADROOM_VERSION}}, "Headroom " HEADROOM_VERSION "\n"};
    if (name == "help" || words.contains("--help") || words.contains("-h"))
        return helpIn(words);

    QStringList names;
    for (const Command& command : commands()) {
        names.append(command.name);
        if (command.name == name)
            return (command.subcommands.empty() ? invoke : invokeSubcommand)(command, words.sliced(1),
                                                                             console, stop);
    }
    if (const std::optional<CameraAddress> camera = CameraAddress::parse(name))
        throw InputError(
            fill(Tr::tr("%1: is a camera. Name it after “headroom predict RUN”."), camera->name()));
    throw InputError(fill(Tr::tr("“%1” is neither a command nor a folder. Did you mean “%2”?"), name,
                          nearest(name, names)));
}

Reply dispatchAndCatch(const QStringList& words, Console& console, const std::stop_token& stop)
{
    const auto failure = [&](const QString& message, ExitStatus status) {
        console.printLine("headroom: " + message);
        return Reply{{{"error", message}}, {}, status};
    };
    try {
        return dispatch(words, console, stop);
    } catch (const InputError& error) {
        return failure(messageOf(error), ExitStatus::BadInput);
    } catch (const OutOfMemoryError& error) {
        return failure(messageOf(error), ExitStatus::DoesNotFit);
    } catch (const Cancelled&) {
        return failure(Tr::tr("Interrupted."), ExitStatus::Failed);
    } catch (const std::exception& error) {
        return failure(messageOf(error), isOutOfMemory(error) ? ExitStatus::DoesNotFit : ExitStatus::Failed);
    }
}

/// Returns false if standard output cannot be written.
bool print(const Reply& reply, bool asJson)
try {
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly))
        return false;
    if (asJson) {
        writeAll(output, "{");
        if (reply.writeLargeFields)
            reply.writeLargeFields(output);
        writeAll(output, jsonLine(reply.json).sliced(1));
    } else {
        writeAll(output, printable(reply.text).toUtf8());
    }
    return output.flush();
} catch (const Error&) {
    return false;
}

} // namespace

bool isCommandLine(const QStringList& words)
{
    if (words.size() != 1)
        return !words.isEmpty();
    const std::vector<Command> all = commands();
    return std::ranges::count(all, words.first(), &Command::name) > 0 || !QFileInfo::exists(words.first());
}

int runCommandLine(const QStringList& words)
{
    QStringList rest = words;
    const bool wantsJson = rest.removeAll("--json") > 0;
    std::stop_source stop;
    const TerminationWatcher watcher([&] { stop.request_stop(); });
    Console console;
    Reply reply = dispatchAndCatch(rest, console, stop.get_token());
    console.clearProgress();
    reply.json["notices"] = jsonOf(console.warnings());
    const bool isPrinted = print(reply, wantsJson);
    if (!isPrinted)
        return static_cast<int>(ExitStatus::Failed);
    return TerminationWatcher::exitStatus() != 0 ? TerminationWatcher::exitStatus()
                                                 : static_cast<int>(reply.status);
}

} // namespace headroom
