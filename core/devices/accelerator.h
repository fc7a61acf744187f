#pragma once

#include "core/devices/placement.h"
#include "core/devices/plan_candidates.h"
#include "core/nn/backend.h"
#include "core/nn/graph.h"
#include "core/nn/precision.h"
#include "core/system/sensors.h"

#include <memory>

namespace headroom {

/// What this process holds on a device at one moment.
struct DeviceUsage {
    Bytes allocated = 0; ///< Memory held by tensors.
    Bytes reserved = 0;  ///< Memory taken from the system for tensors, cached blocks included.
    Bytes peakAllocated = 0;
    Bytes peakReserved = 0;
    Bytes context = 0; ///< Memory that the driver and its libraries hold on the device besides tensors.
    Bytes pooled = 0;  ///< Host memory that tensors can take, although Linux does not count it as available.
};

/// The memory that a device's libraries take regardless of the network.
struct DeviceOverhead {
    Bytes context = 0;          ///< Memory on the device, once a network has run.
    Bytes pendingHostBytes = 0; ///< How much more host memory the process will take until a network has run.
    bool isMeasured = true;     ///< False if the sizes are published figures.
};

/// The operators that the host has launched, and the times it has waited, since the program started.
struct DeviceActivity {
    std::int64_t operators = 0;
    std::int64_t waits = 0;
};

/// How a network is used, as far as that decides what the kernel libraries keep on the host.
struct KernelUse {
    int trainingBatch = 0; ///< The batch size, or 0 for a network that only predicts.
    int windowShapes = 1;  ///< How many different input sizes it predicts for.
    int threads = 1;
    nn::Precision precision{};
};

/// A compute device: the CPU or a GPU. This interface covers everything that differs between them.
///
/// Any thread may call it. The functions for planning also serve for a device in another machine.
class Accelerator {
public:
    /// Where a device's tensors are stored.
    enum class Memory : std::uint8_t {
        Process,   ///< The process's own pages, as on the CPU.
        Shared,    ///< Host memory outside the process's resident size, as on a Jetson.
        Dedicated, ///< The memory of a graphics card.
    };

    virtual ~Accelerator() = default;

    /// Identifies the GPU, for its name and its sensors. Empty for the CPU.
    virtual std::optional<Gpu> gpu() const = 0;
    virtual Memory memory() const = 0;
    virtual nn::Backend backend() const = 0;

    // Planning for speed.

    virtual nn::Precision fastestPrecision() const = 0;
    /// Whether bf16 may be faster than that, which only a measurement can tell.
    virtual bool mayGainFromBf16() const { return false; }
    /// Whether fp16 is worth choosing in order to save memory, even where it is not the fastest.
    virtual bool isUsableInHalf() const = 0;
    /// `pixels` is the number of pixels in one sample.
    virtual int fastestMicroBatch(const PlanCandidates& candidates, const nn::Graph& graph,
                                  std::int64_t pixels) const = 0;
    /// The batch size from which prediction gets no faster. A dense network has an output for each pixel.
    virtual int fastestInferenceBatch(std::int64_t pixels, bool isDense) const = 0;
    /// How many of the host's cores can decode images without slowing the network.
    virtual int spareCores(int cores) const = 0;

    // Planning for memory.

    /// Creates a model of how the device's allocator places tensors.
    virtual std::unique_ptr<Placement> createPlacement() const = 0;
    /// The workspace that the kernel libraries may take from the device's allocator, which a dry
    /// run does not see.
    virtual Bytes workspaceBytes(const nn::Graph& graph) const = 0;
    /// The host memory that the kernel libraries keep for this network.
    virtual Bytes libraryBytes(const nn::Graph& graph, KernelUse use) const = 0;
    /// The most pinned host memory that transfers of `transfer` bytes in total take, to or from the device.
    virtual Bytes stagingBytes(Bytes transfer) const = 0;
    virtual DeviceOverhead overhead() const = 0;

    // The remaining functions need the device to be in this machine.

    /// Runs each kernel library once, checks the result and measures the overhead. Throws if
    /// the device cannot compute.
    virtual void warmUp(const Sensors& sensors) const = 0;
    virtual DeviceUsage usage(const Sensors& sensors) const = 0;
    /// Makes any allocation throw that would take the reserved bytes past `limit`.
    /// Call it through TensorLimit.
    virtual void setLimit(Bytes limit) const = 0;
    /// Hands reserved memory that no tensor uses back to the system.
    virtual void emptyCache() const = 0;
    /// Prepares for tensors of other shapes, which are planned to reserve `planned` bytes. It empties the
    /// cache only if the cached blocks could push them past `limit`, since emptying takes time.
    virtual void prepareCache(Bytes planned, Bytes limit) const = 0;
    virtual void resetPeaks() const = 0;
    /// Empty unless the device keeps such counts, as the simulated GPU does.
    virtual std::optional<DeviceActivity> activity() const = 0;
};

std::shared_ptr<const Accelerator> cpuAccelerator();
/// A `gpu` without a CUDA index stands for one in another machine.
std::shared_ptr<const Accelerator> cudaAccelerator(Gpu gpu);

/// Whether this build of LibTorch can compute on a GPU at all.
bool libTorchHasCuda();

} // namespace headroom
