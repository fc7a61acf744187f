#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/runs/amendment.h"
#include "core/runs/run_copy.h"
#include "core/runs/split_manifest.h"

namespace headroom {

namespace {

Reply resumeRun(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    ResumedRun run{arguments.paths({"RUN"}).first(), arguments.assignments(),
                   arguments.checkpoint(CheckpointChoice::Kind::Last), arguments.has("accept-changes")};
    const RunOptions options = runOptionsOf(arguments);
    if (arguments.has("out")) {
        // A mistyped key or path must not leave a branch behind.
        Run source = Run::open(run.folder, ignoreWarning);
        source.recipe.settings = amended(source.recipe.settings, run.overrides, Lifetime::Session);
        checkDataIsThere(source);
        branchRun(run.folder, std::exchange(run.checkpoint, {CheckpointChoice::Kind::Last}),
                  arguments.required("out"), invocation.console.warningHandler());
        run.folder = arguments.value("out");
    }
    try {
        return trainInTerminal(run, invocation, options);
    } catch (const DataChanged& change) {
        throw InputError(
            messageOf(change) + '\n' +
            fill(Tr::tr("Put it back as it was, or go on with it: headroom resume %1 --accept-changes"),
                 shellQuoted(run.folder)));
    }
}

} // namespace

Command resumeCommand()
{
    return {.name = "resume",
            .usage = "RUN [key=value ...] [--stop-at STEP] [--checkpoint best|last|STEP] [--out BRANCH] "
                     "[--accept-changes] [--force]",
            .summary = Tr::tr("Resumes a run that was paused or killed. With --out, resumes a copy of it."),
            .flags = {"force", "accept-changes"},
            .valueOptions = {"stop-at", "checkpoint", "out"},
            .run = resumeRun,
            .takesRanks = true};
}

} // namespace headroom
