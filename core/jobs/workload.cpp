#include "core/jobs/workload.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/planning/pools.h"
#include "core/runs/history.h"
#include "core/runs/interruption.h"
#include "core/runs/run_folder.h"

#include <QDateTime>

#include <cmath>

namespace headroom {
namespace {

using Status = QueueEntry::Status;

MemoryReading lastReadingOf(const QString& runFolder)
{
    const std::vector<MemoryReading> readings = readMemoryReadings(runFolder);
    return readings.empty() ? MemoryReading() : readings.back();
}

/// Empty if the run cannot be read, as when it has just been deleted.
std::optional<Run> runAt(const QString& folder)
try {
    return Run::open(folder, ignoreWarning);
} catch (const InputError&) {
    return std::nullopt;
}

Claim claimOf(const Run& run)
{
    static const std::optional<int> defaultGpu = localDevice({}).accelerator->backend().cudaIndex;
    const Settings& settings = run.recipe.settings;
    const std::optional<int> gpu = settings.device.valueOr({defaultGpu}).cudaIndex;
    return claimOfRanks({coresOf(settings, gpu.has_value()), run.plan["peak_bytes"].toInteger(),
                         gpu.has_value(), gpu, run.plan["gpu"]["peak_bytes"].toInteger()},
                        run.execution.ranks);
}

double secondsLeftOf(const Run& run)
{
    const MemoryReading last = lastReadingOf(run.folder);
    const std::int64_t steps = run.recipe.totalSteps();
    // Over the first steps, the time that it took to start would outweigh the pace.
    if (last.step <= std::min<std::int64_t>(steps / 20, 100))
        return unknownSeconds;
    return last.seconds * static_cast<double>(std::max<std::int64_t>(steps - last.step, 0)) /
           static_cast<double>(last.step);
}

/// The planned time gives way to the measured pace.
Demand currentDemandOf(const QueueEntry& entry)
{
    const std::optional<Run> run = entry.hasBegun() ? runAt(entry.run) : std::nullopt;
    const double measured = run ? secondsLeftOf(*run) : unknownSeconds;
    return {entry.demand.claim, std::isfinite(measured) ? measured : entry.demand.seconds};
}

/// The runs that are training, without those that `entries` account for.
std::vector<Run> trainingOutside(const std::vector<QueueEntry>& entries)
{
    QStringList folders = runsInTraining();
    for (const QueueEntry& entry : entries) {
        if (entry.status == Status::Training)
            folders.removeAll(entry.run);
    }
    std::vector<Run> runs;
    for (const QString& folder : std::as_const(folders)) {
        if (std::optional<Run> run = runAt(folder))
            runs.push_back(std::move(*run));
    }
    return runs;
}

} // namespace

int coresOf(const Settings& settings, bool needsGpu)
{
    static const int allCores = localDevice(DeviceName()).cores;
    return settings.threads.valueOr(needsGpu ? 1 : allCores);
}

Claim claimOfRanks(const Claim& ofOne, int ranks)
{
    return ranks > 1 ? Claim{coresOf({}, false), ranks * ofOne.memory} : ofOne;
}

Demand demandOf(const Run& run)
{
    return {claimOf(run), secondsLeftOf(run)};
}

DeviceProfile idleDevice(const Auto<DeviceName>& device)
{
    DeviceProfile deviceProfile = localDevice(device);
    const std::optional<int> gpu = deviceProfile.accelerator->backend().cudaIndex;
    const Bytes code = Machine().mappedFileBytes(); // It counts as available while it is in use.
    for (const Run& run : trainingOutside({})) {
        const MemoryReading last = lastReadingOf(run.folder);
        deviceProfile.hostCapacity += std::max<Bytes>(last.used() - code, 0);
        if (gpu && claimOf(run).gpu == gpu)
            deviceProfile.gpuCapacity += last.gpuReserved.value_or(0) + deviceProfile.gpuContext;
    }
    if (deviceProfile.sharesMemory())
        deviceProfile.gpuCapacity = deviceProfile.hostCapacity;
    return deviceProfile;
}

Capacity localCapacity()
{
    const DeviceProfile host = idleDevice(DeviceName());
    Capacity capacity{host.cores, budgetFor({}, host.hostCapacity)};
    if (!libTorchHasCuda())
        return capacity;
    for (const Gpu& gpu : Sensors::local().gpus()) {
        if (gpu.cudaIndex)
            capacity.gpus.push_back(budgetFor({}, gpu.totalBytes.value_or(host.hostCapacity)));
    }
    return capacity;
}

std::vector<Claim> claimsInTraining(const std::vector<QueueEntry>& entries)
{
    std::vector<Claim> claims;
    std::ranges::transform(trainingOutside(entries), std::back_inserter(claims), claimOf);
    for (const QueueEntry& entry : entries) {
        if (entry.status == Status::Training)
            claims.push_back(entry.demand.claim);
    }
    return claims;
}

std::vector<double> endTimesOf(const std::vector<QueueEntry>& entries)
{
    if (entries.empty())
        return {};
    std::vector<double> ends(entries.size(), unknownSeconds);
    std::vector<Demand> waiting;
    std::vector<Demand> training;
    std::ranges::transform(trainingOutside(entries), std::back_inserter(training), demandOf);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].status == Status::Waiting)
            waiting.push_back(currentDemandOf(entries[index]));
        else if (entries[index].status == Status::Training)
            ends[index] = training.emplace_back(currentDemandOf(entries[index])).seconds;
    }
    const std::vector<double> waitingEnds = endTimesOf(waiting, training, localCapacity());
    for (std::size_t index = 0, next = 0; index < entries.size(); ++index) {
        if (entries[index].status == Status::Waiting)
            ends[index] = waitingEnds[next++];
    }
    return ends;
}

QString describeEnd(double seconds)
{
    if (!std::isfinite(seconds))
        return {};
    const QDateTime now = QDateTime::currentDateTime();
    const QDateTime end = now.addSecs(std::llround(seconds));
    return fill(Tr::tr("in %1, at %2"), formatDuration(std::chrono::duration<double>(seconds)),
                end.toString(end.date() == now.date() ? "HH:mm" : "yyyy-MM-dd HH:mm"));
}

} // namespace headroom
