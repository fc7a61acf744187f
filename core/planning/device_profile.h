#pragma once

#include "core/config/settings.h"
#include "core/planning/memory_snapshot.h"

namespace headroom {

/// The machine that a plan is made for.
struct DeviceProfile {
    QString name;
    std::shared_ptr<const Accelerator> accelerator = cpuAccelerator();
    QString fallbackReason;  ///< Why the CPU is used on a machine that has a GPU.
    bool isPreset = false;   ///< The figures below are a preset's typical ones, not readings.
    bool isEstimate = false; ///< At least the CUDA figures are estimates, since CUDA is not warmed up.
    int cores = 1;
    int ranks = 1; ///< The processes that share each batch, on all machines. The profile is that of one.

    Bytes hostCapacity = 0; ///< All that the process could hold, what it holds already included.
    /// A rank's part of the host's memory. It caps `hostCapacity`, so that no rank plans with another's.
    Bytes hostShare = std::numeric_limits<Bytes>::max();
    Bytes gpuCapacity = 0;
    Bytes runtime = 0;    ///< The program, its libraries and the dataset's index, once it computes.
    Bytes gpuContext = 0; ///< What CUDA takes on the GPU before the first tensor.

    std::vector<Program> others; ///< Other programs that hold host memory, the largest first.
    std::vector<Program> othersOnGpu;

    /// The GPU that computes. It is empty for the CPU.
    std::optional<Gpu> gpu() const { return accelerator->gpu(); }
    bool sharesMemory() const { return accelerator->memory() == Accelerator::Memory::Shared; }
    nn::Precision fastestPrecision() const { return accelerator->fastestPrecision(); }
    /// The `threads` setting, in which `auto` has become a rank's part of the cores if there are several
    /// ranks.
    Auto<int> threadsFor(Auto<int> threads) const { return ranks > 1 ? threads.valueOr(cores) : threads; }

    /// Takes the capacities and the other programs from a new reading, and the GPU context if it has grown.
    void follow(const MemorySnapshot& now, const Sensors& sensors);
    /// The profile of one of `allRanks`, of which `localRanks` divide this machine's cores and free memory.
    DeviceProfile dividedAmong(int allRanks, int localRanks) const;
};

/// A device's name, with the number of ranks if there are several.
QString describeDevices(const QString& name, int ranks);

/// This machine as it is now, without starting CUDA. Throws InputError if `device` names a GPU that cannot be
/// used.
DeviceProfile localDevice(const Auto<DeviceName>& device, const Sensors& sensors = Sensors::local(),
                          bool hasCuda = libTorchHasCuda());

/// localDevice() once its GPU has been warmed up and measured. If that fails, `auto` falls back to the CPU
/// and says why, whereas a GPU that was asked for by name throws Error.
DeviceProfile openDevice(const Auto<DeviceName>& device, const Sensors& sensors = Sensors::local());

/// A typical machine that can be planned for on another one.
struct DevicePreset {
    QString key; ///< The name that `headroom plan --for` takes.
    QString title;
    Gpu gpu;            ///< A Jetson's total is what Linux sees of the board's memory.
    Bytes heldByOthers; ///< The part of the total that the system and the desktop hold.
    bool isGpuUsable =
        true; ///< False where no LibTorch from 2.0 on exists for the GPU, so that the CPU trains.
};

std::vector<DevicePreset> devicePresets();
/// Throws InputError that names the nearest key.
DevicePreset presetNamed(const QString& key);

/// Throws as presetNamed() does, and for a custom machine whose limit is not set.
DeviceProfile presetDevice(const QString& key, const Settings& settings = {});

} // namespace headroom
