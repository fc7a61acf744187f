// launch() for a new run.

#include "core/training/launch.h"

#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/inference/threads.h"
#include "core/io/files.h"
#include "core/planning/auto_settings.h"
#include "core/runs/caveats.h"
#include "core/runs/output_paths.h"
#include "core/runs/split_manifest.h"
#include "core/tasks/data_source.h"
#include "core/training/launch_steps.h"
#include "core/weights/hub.h"

namespace headroom {

namespace {

/// Chooses the settings and fetches their weights. If that fails for weights that `auto` chose, it chooses
/// again among those that are here.
AutoSettings chooseAndFetch(const Settings& settings, const Dataset& dataset,
                            const DeviceProfile& deviceProfile, const RunControl& control,
                            const EventSink& sink)
{
    Circumstances circumstances = Circumstances::of(settings, deviceProfile, control.pause.get_token());
    for (;; circumstances.mayDownload = false) {
        AutoSettings chosen = chooseSettings(settings, dataset, circumstances);
        try {
            prepareStartingWeights(makeRecipe(chosen.settings, dataset), control, sink);
            return chosen;
        } catch (const WeightsUnavailable& lack) {
            if (chosen.network.empty() || !circumstances.mayDownload)
                throw WeightsUnavailable(
                    messageOf(lack) + ' ' +
                    Tr::tr("Set weights=none to start from random weights, which takes more "
                           "images and steps, or name a local file with weights=FILE."));
            sink(Notice::info(messageOf(lack)));
        }
    }
}

} // namespace

Outcome launch(const NewRun& request, const RunOptions& options, const RunControl& control,
               const EventSink& sink)
{
    Settings settings = request.settings;
    const QString folder = absolutePath(request.folder);
    checkOutputFolder(folder, {settings.data, settings.val});
    const ProgressMonitor monitor = monitorFor(control, sink);
    const Dataset dataset = openDataset(dataSourceOf(settings), monitor);
    std::ranges::for_each(summaryOf(dataset.problems), sink);
    checkOutputFolder(folder, {dataset.root, dataset.validationRoot});

    Notices notices;
    const QString followed = followChanges(request.overridden.value_or(request.settings), settings, dataset);
    if (!followed.isEmpty())
        notices.push_back(Notice::info(followed));
    // A time depends on whether the GPU works. The device is read again after the download, whose libraries
    // stay in memory.
    const AutoSettings chosen =
        chooseAndFetch(settings, dataset,
                       settings.time.count() > 0 ? openDevice(settings.device, *options.sensors)
                                                 : localDevice(settings.device, *options.sensors),
                       control, sink);
    settings = chosen.settings;
    std::ranges::copy(chosen.notices(), std::back_inserter(notices));

    const DeviceProfile deviceProfile = openDevice(settings.device, *options.sensors);
    Run run{folder, newRunId(), makeRecipe(settings, dataset, deviceProfile.fastestPrecision())};
    checkBackupFolder(run, dataset);
    for (const Advice& concern : chosen.keepingNetwork(concernsAbout(settings, run.recipe, dataset)))
        notices.push_back(concern.toNotice());
    const Plan plan = makePlan(run.recipe, dataset, deviceProfile);
    if (!plan.fits() && !options.force) {
        Outcome outcome = refusal(settings, dataset, deviceProfile, plan, control.pause.get_token());
        outcome.advice = chosen.keepingNetwork(outcome.advice);
        return outcome;
    }

    // The manifest reads every image, so it is made after any refusal.
    run.splitManifest = splitManifestOf(dataset, monitor);
    run.caveats = caveatsOf(dataset, run.recipe.task());
    makeFolder(folder);
    const RunLock lock(folder);
    checkOutputFolder(folder, {}); // Another process may have come and gone while the data was read.
    run.follow(deviceProfile, plan, useThreads(settings.threads));
    run.save();
    return train({run, dataset, deviceProfile, plan, {}, run.recipe.settings, notices}, options, control,
                 sink);
}

} // namespace headroom
