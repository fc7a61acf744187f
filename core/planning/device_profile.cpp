#include "core/planning/device_profile.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/system/pages.h"

#include <QThread>

namespace headroom {

namespace {

/// The pages of LibTorch's and OpenCV's code that training touches for the first time.
constexpr Bytes kernelCode = 23 * MiB;

/// A capacity that never binds, for machines whose limit comes only from the settings.
constexpr Bytes unlimited = 1024 * GiB;

/// The code that this process has yet to touch.
Bytes untouchedCode()
{
    static const Bytes codeAtFirst = Machine().mappedFileBytes();
    return std::clamp<Bytes>(codeAtFirst + kernelCode - Machine().mappedFileBytes(), 0, kernelCode);
}

/// A profile with the memory that this process will take on `accelerator` before it has
/// any tensors or images.
DeviceProfile baseProfileOn(std::shared_ptr<const Accelerator> accelerator, Bytes runtimeNow)
{
    const DeviceOverhead overhead = accelerator->overhead();
    return {.accelerator = std::move(accelerator),
            .isEstimate = !overhead.isMeasured,
            .runtime = runtimeNow + untouchedCode() + overhead.pendingHostBytes,
            .gpuContext = overhead.context};
}

QString whyNoGpu(const Sensors& sensors, bool hasCuda)
{
    if (!hasCuda)
        return Tr::tr(
            "this build's LibTorch has no CUDA. Run ./run build on this machine to get one that has.");
    if (sensors.gpus().empty() || !sensors.gpus().front().cudaIndex)
        return Tr::tr(
            "NVIDIA's driver is missing or shows no GPU. Check that nvidia-smi or tegrastats works.");
    return fill(Tr::tr("the last one here is cuda:%1."), sensors.gpus().size() - 1);
}

} // namespace

void DeviceProfile::follow(const MemorySnapshot& now, const Sensors& sensors)
{
    hostCapacity = std::min(now.hostCapacity, hostShare);
    gpuCapacity = now.gpuCapacity;
    gpuContext = std::max(gpuContext, now.device.context);
    others = sensors.machine().otherPrograms();
    if (const std::optional<Gpu> device = gpu())
        othersOnGpu = sensors.otherProgramsOn(*device);
}

DeviceProfile DeviceProfile::dividedAmong(int allRanks, int localRanks) const
{
    DeviceProfile part = *this;
    part.ranks = allRanks;
    if (localRanks > 1) {
        part.cores = std::max(cores / localRanks, 1);
        part.hostCapacity = part.hostShare = hostCapacity / localRanks;
    }
    return part;
}

QString describeDevices(const QString& name, int ranks)
{
    return ranks > 1 ? fill(Tr::tr("%1, with %2 ranks"), name, ranks) : name;
}

DeviceProfile localDevice(const Auto<DeviceName>& device, const Sensors& sensors, bool hasCuda)
{
    const Machine& machine = sensors.machine();
    const std::optional<int> wanted = device.valueOr({0}).cudaIndex;
    const bool canHaveIt =
        wanted && hasCuda && *wanted < std::ssize(sensors.gpus()) && sensors.gpus()[*wanted].cudaIndex;
    if (wanted && !canHaveIt && !device.isAuto())
        throw InputError(fill(Tr::tr("cuda:%1 cannot be used: %2"), *wanted, whyNoGpu(sensors, hasCuda)));

    const auto accelerator = canHaveIt ? cudaAccelerator(sensors.gpus()[*wanted]) : cpuAccelerator();
    const MemorySnapshot now = MemorySnapshot::take(*accelerator, sensors);
    DeviceProfile deviceProfile = baseProfileOn(accelerator, now.runtime);
    deviceProfile.name = canHaveIt ? QString::fromStdString(sensors.gpus()[*wanted].name)
                                   : fill(Tr::tr("CPU: %1"), machine.processorName().c_str());
    deviceProfile.cores =
        std::min(QThread::idealThreadCount(), machine.coreQuota().value_or(QThread::idealThreadCount()));
    deviceProfile.follow(now, sensors);
    if (wanted && !canHaveIt && machine.hasNvidiaGpu())
        deviceProfile.fallbackReason = fill(
            Tr::tr("Using the CPU although this machine has an NVIDIA GPU: %1"), whyNoGpu(sensors, hasCuda));
    return deviceProfile;
}

DeviceProfile openDevice(const Auto<DeviceName>& device, const Sensors& sensors)
{
    trimHeap();
    DeviceProfile deviceProfile = localDevice(device, sensors);
    if (!deviceProfile.gpu())
        return deviceProfile;
    try {
        deviceProfile.accelerator->warmUp(sensors);
        return localDevice(device, sensors);
    } catch (const std::exception& error) {
        const QString cause = fill(Tr::tr("%1 cannot compute: %2"), deviceProfile.name, messageOf(error));
        if (!device.isAuto())
            throw Error(cause);
        deviceProfile = localDevice(DeviceName(), sensors);
        deviceProfile.fallbackReason =
            fill(Tr::tr("Using the CPU although this machine has an NVIDIA GPU: %1"), cause);
        return deviceProfile;
    }
}

std::vector<DevicePreset> devicePresets()
{
    const auto jetson = [](const char* key, const QString& title, Bytes total, int capability = 87) {
        return DevicePreset{
            key, title, {.totalBytes = total, .capability = capability, .sharesMemory = true}, 1200 * MiB};
    };
    const auto nano = [](const char* key, int gigabytes, Bytes total, Bytes desktop) {
        return DevicePreset{key,
                            fill(Tr::tr("Jetson Nano %1 GB, on its CPU"), gigabytes),
                            {.totalBytes = total, .capability = 53, .sharesMemory = true},
                            desktop,
                            false};
    };
    const auto card = [](const char* key, const QString& title, Bytes total, int capability) {
        return DevicePreset{key, title, {.totalBytes = total, .capability = capability}, 300 * MiB};
    };
    const auto cardTitle = [](int size) { return fill(Tr::tr("Graphics card, %1 GB"), size); };
    // Small cards are taken to be from before tensor cores, which is the worse case.
    return {nano("nano-2gb", 2, 1970 * MiB, 700 * MiB), // It has a lighter desktop.
            nano("nano-4gb", 4, 3960 * MiB, 1200 * MiB),
            jetson("xavier-nx-8gb", "Jetson Xavier NX 8 GB", 6850 * MiB, 72),
            jetson("orin-nano-4gb", "Jetson Orin Nano 4 GB", 3600 * MiB),
            jetson("orin-nano-8gb", "Jetson Orin Nano 8 GB", 7620 * MiB),
            jetson("orin-nx-8gb", "Jetson Orin NX 8 GB", 7620 * MiB),
            jetson("orin-nx-16gb", "Jetson Orin NX 16 GB", 15650 * MiB),
            card("gpu-2gb", cardTitle(2), 2 * GiB, 61),
            card("gpu-4gb", cardTitle(4), 4 * GiB, 61),
            card("gpu-8gb", cardTitle(8), 8 * GiB, 75),
            card("gpu-11gb", cardTitle(11), 11 * GiB, 75),
            jetson("jetson", Tr::tr("Any Jetson, by the memory limit"), unlimited),
            card("gpu", Tr::tr("Any card, by the GPU memory limit"), unlimited, 75)};
}

DevicePreset presetNamed(const QString& key)
{
    QStringList keys;
    for (const DevicePreset& preset : devicePresets()) {
        if (preset.key == key)
            return preset;
        keys.append(preset.key);
    }
    throw InputError(fill(Tr::tr("There is no machine “%1”. Did you mean “%2”? The choices are: %3."), key,
                          nearest(key, keys), keys.join(", ")));
}

DeviceProfile presetDevice(const QString& key, const Settings& settings)
{
    if (key == "jetson" && settings.memory.isAuto())
        throw InputError(Tr::tr("Say how much of that Jetson's memory is free, as in memory=6GiB."));
    if (key == "gpu" && settings.gpuMemory.isAuto())
        throw InputError(Tr::tr("Say how much of that card's memory is free, as in gpu_memory=6GiB."));
    const DevicePreset preset = presetNamed(key);
    DeviceProfile deviceProfile =
        baseProfileOn(preset.isGpuUsable ? cudaAccelerator(preset.gpu) : cpuAccelerator(),
                      MemorySnapshot::take(*cpuAccelerator(), Sensors::local()).runtime);
    deviceProfile.name = preset.title;
    deviceProfile.isPreset = deviceProfile.isEstimate = true;
    deviceProfile.cores = preset.isGpuUsable ? 6 : 4;
    deviceProfile.gpuCapacity = preset.gpu.totalBytes.value_or(0) - preset.heldByOthers;
    deviceProfile.hostCapacity = preset.gpu.sharesMemory ? deviceProfile.gpuCapacity : unlimited;
    return deviceProfile;
}

} // namespace headroom
