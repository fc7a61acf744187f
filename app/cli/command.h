#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "core/inference/model_use.h"

#include <QJsonObject>

namespace headroom {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, BadInput = 2, DoesNotFit = 3 };

/// A command's result. Standard output gets `json` if `--json` is given, and `text` otherwise.
struct Reply {
    QJsonObject json;
    QString text;
    ExitStatus status = ExitStatus::Done;
    /// Writes JSON fields that are too large to be held at once, each followed by a comma.
    std::function<void(QFileDevice& output)> writeLargeFields;
};

struct Invocation {
    const Arguments& arguments;
    Console& console;
    std::stop_token stop; ///< A stop is requested on SIGINT and SIGTERM.

    /// Chooses a run's model, with the checkpoint and the overrides in the arguments.
    ModelChoice model(const QString& runFolder) const
    {
        return {runFolder, arguments.checkpoint(CheckpointChoice::Kind::Auto), arguments.assignments(),
                console.warningHandler()};
    }
};

struct Command {
    QString name;
    QString usage;
    QString summary;
    QStringList flags;
    QStringList valueOptions;
    Reply (*run)(const Invocation& invocation) = nullptr;
    /// A command that has these is followed by the name of one, and has no `run` of its own.
    std::vector<Command> subcommands;
    /// Whether it runs under torchrun. Only the main rank then calls `run`, and the others follow that one.
    bool takesRanks = false;
};

Command inspectCommand();
Command measureCommand();
Command trackCommand();
Command proofreadCommand();
Command convertCommand();
Command projectCommand();
Command importCommand();
Command planCommand();
Command trainCommand();
Command resumeCommand();
Command lrFindCommand();
Command sweepCommand();
Command queueCommand();
Command evaluateCommand();
Command predictCommand();
Command exportCommand();
Command runsCommand();
Command annotateCommand();
Command pinCommand();
Command backupCommand();
Command restoreCommand();
Command verifyCommand();
Command sampleCommand();
Command devicesCommand();
Command speedCommand();
Command cacheCommand();

} // namespace headroom
