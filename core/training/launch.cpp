// launch() for a new run.

#include "core/training/launch.h"

#include "core/datasets/problem_notices.h"
#include "core/inference/threads.h"
#include "core/io/files.h"
#include "core/runs/caveats.h"
#include "core/runs/output_paths.h"
#include "core/runs/split_manifest.h"
#include "core/tasks/data_source.h"
#include "core/training/launch_steps.h"
#include "core/training/preparation.h"

namespace headroom {

Outcome launch(const NewRun& request, const RunOptions& options, const RunControl& control,
               const EventSink& sink)
{
    const Settings& settings = request.settings;
    const QString folder = absolutePath(request.folder);
    checkOutputFolder(folder, {settings.data, settings.val});
    Collective collective(options.place, settings.device, *options.sensors, control.pause.get_token());
    const ProgressMonitor monitor = monitorFor(control, sink);
    const OpenedData opened = options.data ? OpenedData() : openForTraining(dataSourceOf(settings), monitor);
    const OpenedData& data = options.data ? *options.data : opened;
    const Dataset& dataset = data.dataset;
    std::ranges::for_each(summaryOf(dataset.problems), sink);
    checkOutputFolder(folder, {dataset.root, dataset.validationRoot});

    const auto [chosen, deviceProfile, recipe, plan, notices] =
        prepare(settings, request.overridden, dataset, *options.sensors, collective, control, sink);
    Run run{folder, newRunId(), recipe};
    checkBackupFolder(run, dataset);
    if (!plan.mayStart() && !options.force) {
        Outcome outcome = refusal(chosen.settings, dataset, deviceProfile, plan, control.pause.get_token());
        outcome.advice = chosen.keepingNetwork(outcome.advice);
        return outcome;
    }

    // The manifest reads every image, so it is made after any refusal.
    run.splitManifest = options.data ? data.splitManifest : splitManifestOf(dataset, monitor);
    run.caveats = caveatsOf(dataset, run.recipe.settings);
    run.follow(deviceProfile, plan, useThreads(deviceProfile.threadsFor(settings.threads)));
    collective.sendRun(run);
    collective.awaitPlans(deviceProfile);
    makeFolder(folder);
    const RunLock lock(folder);
    checkOutputFolder(folder, {}); // Another process may have come and gone while the data was read.
    // The record makes the folder a run, so the labels are there first. Any that lie there already are of a
    // start that was cut short.
    if (data.snapshot.isEmpty())
        QFile::remove(folder + run_file::snapshot);
    else
        writeFile(folder + run_file::snapshot, data.snapshot);
    run.save();
    return train({run, dataset, collective, deviceProfile, plan, {}, run.recipe.settings, notices}, options,
                 control, sink);
}

} // namespace headroom
