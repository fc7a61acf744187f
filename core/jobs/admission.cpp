#include "core/jobs/admission.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/jobs/workload.h"
#include "core/planning/planned_run.h"
#include "core/planning/time_plan.h"
#include "core/runs/output_paths.h"
#include "core/runs/split_manifest.h"
#include "core/training/launch_steps.h"

#include <QFileInfo>

namespace headroom {
namespace {

double secondsOf(const Recipe& recipe, const TimePlan& timePlan, const Circumstances& circumstances,
                 const Warn& warn)
try {
    return timePlan.secondsFor(recipe, circumstances.speedOf(recipe));
} catch (const Error& error) {
    warn({Notice::Kind::Device, messageOf(error)});
    return unknownSeconds;
}

/// The folder itself is made only when the run starts.
void checkCanBeMade(const QString& folder)
{
    QFileInfo parent(folder);
    while (!parent.exists())
        parent.setFile(parent.path());
    if (!parent.isDir() || !parent.isWritable())
        throwWriteError(folder, make_error_code(parent.isDir() ? std::errc::permission_denied
                                                               : std::errc::not_a_directory));
}

PlannedRun planOnIdleMachine(const Settings& settings, const Dataset& dataset, Caller caller,
                             const std::stop_token& stop)
{
    DeviceProfile deviceProfile = idleDevice(settings.device);
    if (caller == Caller::Stays)
        deviceProfile.hostCapacity -= Machine().residentBytes() - Machine().mappedFileBytes();
    return planRun(settings, dataset, deviceProfile, stop);
}

} // namespace

Job admitNewRun(const Settings& settings, const Dataset& dataset, const QString& folder, Caller caller,
                const Warn& warn, const std::stop_token& stop)
{
    const QString path = absolutePath(folder);
    checkOutputFolder(path, {settings.data, settings.val, dataset.root, dataset.validationRoot});
    checkCanBeMade(path);
    PlannedRun planned = planOnIdleMachine(settings, dataset, caller, stop);
    // Starting CUDA takes memory from the runs that are training. But no run is refused on an estimate.
    if (!planned.plan.fits() && planned.deviceProfile.isEstimate) {
        openDevice(settings.device);
        planned = planOnIdleMachine(settings, dataset, caller, stop);
    }
    const auto& [deviceProfile, chosen, recipe, plan] = planned;
    std::ranges::for_each(chosen.warnings, warn);
    checkBackupFolder({.folder = path, .recipe = recipe}, dataset);
    if (!plan.fits())
        throw OutOfMemoryError(
            fill(Tr::tr("It does not fit. %1"), explainShortage(plan, deviceProfile, plan.fullestPhase)));
    for (const Advice& concern : chosen.keepingNetwork(concernsAbout(chosen.settings, recipe, dataset)))
        warn(concern.toNotice());
    // `auto` does without the weights that it cannot get, but a model that the user has named does not.
    if (!chosen.hasChosenModel()) {
        RunControl control;
        const std::stop_callback onStop(stop, [&] { control.pause.request_stop(); });
        prepareStartingWeights(recipe, control, [](const TrainingEvent&) {});
    }

    const Circumstances circumstances = Circumstances::of(settings, deviceProfile, stop);
    const bool needsGpu = deviceProfile.gpu().has_value();
    const Claim claim{coresOf(settings, needsGpu), plan.host.peak(), needsGpu,
                      settings.device.valueOr({}).cudaIndex, plan.gpu ? plan.gpu->peak() : 0};
    return {
        path,
        settings,
        {claimOfRanks(claim, plan.ranks), secondsOf(recipe, {recipe, dataset, plan}, circumstances, warn)}};
}

Job admitExistingRun(const QString& folder, const Warn& warn)
{
    const Run run = Run::open(absolutePath(folder), warn);
    checkDataIsThere(run);
    return {run.folder, std::nullopt, demandOf(run)};
}

} // namespace headroom
