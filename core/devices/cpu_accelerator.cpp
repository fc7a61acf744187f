#include "core/devices/accelerator.h"
#include "core/devices/arena.h"
#include "core/devices/best_fit_placement.h"
#include "core/devices/matrix_panel.h"
#include "core/nn/cpu/kernel_choice.h"
#include "core/system/pages.h"

namespace headroom {
namespace {

/// The largest buffer that MKL keeps, on each thread, for the gradients of the linear layers.
Bytes maxPanelBytes(const nn::Graph& graph, int batch)
{
    Bytes panel = 0;
    for (const nn::Node& node : graph.nodes()) {
        if (!std::holds_alternative<nn::op::Linear>(node.op))
            continue;
        // On a map, each position is a row.
        const int rows = node.isFlat ? std::max(node.channels, batch) : std::numeric_limits<int>::max();
        panel = std::max(panel, matrixPanelBytes(node.inputs.front().channels, rows));
    }
    return panel;
}

/// What a network takes outside the arena when it runs in our own kernels.
Bytes ownKernelBytes(const nn::Graph& graph)
{
    constexpr Bytes codeAndStacks = MiB;
    constexpr Bytes perLayer = 40 * KiB; // its small tensors
    constexpr Bytes mklProducts =
        6 * MiB; // MKL's code for large matrices, and its panels for the forward pass
    const bool usesMkl = std::ranges::any_of(graph.nodes(), [](const nn::Node& node) {
        return std::holds_alternative<nn::op::Attention>(node.op);
    });
    return codeAndStacks + perLayer * nn::countConvolutions(graph) + (usesMkl ? mklProducts : 0);
}

class CpuAccelerator final : public Accelerator {
public:
    std::optional<Gpu> gpu() const override { return std::nullopt; }
    Memory memory() const override { return Memory::Process; }

    nn::Backend backend() const override
    {
        // Both our kernels and oneDNN's work on channels-last without copying.
        return {.fp32Layout = nn::Layout::ChannelsLast, .usesOwnKernels = nn::cpu::isSupported()};
    }

    nn::Precision fastestPrecision() const override { return nn::Precision::Fp32; }
    bool isUsableInHalf() const override { return false; } // It is very slow on most processors.

    bool mayGainFromBf16() const override
    {
#ifdef __x86_64__
        return __builtin_cpu_supports("avx512bf16");
#else
        return false; // Nothing has been measured on ARM.
#endif
    }

    /// Convolutions gain nothing from micro-batches that outgrow the CPU caches, and a second norm group in a
    /// micro-batch costs a copy.
    int fastestMicroBatch(const PlanCandidates& candidates, const nn::Graph& graph,
                          std::int64_t pixels) const override
    {
        constexpr std::int64_t enoughPixels = std::int64_t{512} * 512;
        if (nn::countConvolutions(graph) == 0)
            return candidates.batch;
        if (candidates.normGroup > 1)
            return candidates.normGroup;
        const std::int64_t microBatches = divideUp(candidates.batch * pixels, enoughPixels);
        return static_cast<int>(divideUp<std::int64_t>(candidates.batch, microBatches));
    }

    int fastestInferenceBatch(std::int64_t pixels, bool isDense) const override
    {
        constexpr std::int64_t enoughPixels = 65536;
        return isDense ? 1 : static_cast<int>(divideUp(enoughPixels, pixels));
    }

    int spareCores(int cores) const override { return std::min(cores / 4, 4); }

    std::unique_ptr<Placement> createPlacement() const override
    {
        return std::make_unique<BestFitPlacement>();
    }
    Bytes workspaceBytes(const nn::Graph& /*graph*/) const override { return 0; }

    Bytes libraryBytes(const nn::Graph& graph, KernelUse use) const override
    {
        if (nn::cpu::isSupported() && use.precision == nn::Precision::Fp32)
            return ownKernelBytes(graph);
        constexpr Bytes oneDnnCode = 13 * MiB;
        constexpr Bytes perKernel = 40 * KiB;
        const bool isTraining = use.trainingBatch > 0;
        const Bytes panels = isTraining ? use.threads * maxPanelBytes(graph, use.trainingBatch) : 0;
        const std::int64_t convolutions = nn::countConvolutions(graph);
        if (convolutions == 0)
            return panels;
        // oneDNN compiles a kernel for each convolution, direction and input shape.
        const std::int64_t kernels =
            std::min<std::int64_t>(convolutions * (3 + use.windowShapes), oneDnnCacheCapacity);
        return panels + oneDnnCode + perKernel * kernels;
    }

    Bytes stagingBytes(Bytes /*transfer*/) const override { return 0; }
    DeviceOverhead overhead() const override { return {}; }

    void warmUp(const Sensors& /*sensors*/) const override {}

    /// The arena's pages stay resident until it is trimmed, so its size is its peak too.
    DeviceUsage usage(const Sensors& /*sensors*/) const override
    {
        const Bytes resident = arena::residentBytes();
        return {.allocated = arena::liveBytes(), .reserved = resident, .peakReserved = resident};
    }

    void setLimit(Bytes limit) const override { arena::setLimit(limit); }
    void emptyCache() const override { arena::trim(); }

    /// The arena's pages serve for tensors of any shape.
    void prepareCache(Bytes /*planned*/, Bytes limit) const override
    {
        if (arena::residentBytes() > limit)
            arena::trim();
    }

    void resetPeaks() const override { arena::trim(); }
    std::optional<DeviceActivity> activity() const override { return std::nullopt; }
};

} // namespace

std::shared_ptr<const Accelerator> cpuAccelerator()
{
    static const auto cpu = std::make_shared<CpuAccelerator>();
    return cpu;
}

} // namespace headroom
