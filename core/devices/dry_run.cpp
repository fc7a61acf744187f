#include "core/devices/dry_run.h"

#include "core/devices/shape_kernels.h"

#include <ATen/ops/empty.h>

namespace headroom {

namespace {

at::Tensor shapeOnly(TensorShape shape, std::int64_t samples)
{
    shape.sizes.front() = samples;
    return at::empty(shape.sizes, at::TensorOptions(at::kMeta).dtype(shape.type));
}

nn::Backend dryRunOn(nn::Backend backend, std::optional<int> threads)
{
    backend.isDryRun = true;
    backend.plannedThreads = threads;
    return backend;
}

} // namespace

struct DryRun::State {
    State(Workload given, const Accelerator& accelerator)
        : memory(accelerator), workload(std::move(given)),
          libraryWorkspace(accelerator.workspaceBytes(workload.graph)),
          network(workload.graph, dryRunOn(accelerator.backend(), workload.threads), 0, workload.precision),
          networkBytes(memory.placement->liveBytes()), optimizer(workload.optimizer, network.parameters(), 0),
          persistentBytes(memory.placement->liveBytes())
    {
    }

    /// The footprint of the tensors placed since the peaks were last reset.
    TensorFootprint footprint(Bytes batch) const
    {
        Bytes gradients = 0;
        for (const auto& [name, parameter] : network.parameters())
            gradients += static_cast<Bytes>(parameter.nbytes());
        gradients = std::min(gradients, networkBytes / 2); // The smallest tensors are not placed.
        return {.weights = networkBytes - gradients,
                .gradients = gradients,
                .optimizer = persistentBytes - networkBytes,
                .batch = batch,
                .activations = memory.peakWithoutScratch - persistentBytes - batch,
                .workspace = memory.placement->highWater() - memory.peakWithoutScratch + libraryWorkspace,
                .onHeap = memory.maxPatchBytes + memory.maxPanelBytes};
    }

    ShapeMemory memory; // first, so that it outlives every tensor
    Workload workload;
    Bytes libraryWorkspace;
    nn::Network network;
    Bytes networkBytes;
    nn::Optimizer optimizer;
    Bytes persistentBytes;
};

DryRun::DryRun(Workload workload, const Accelerator& accelerator)
    : m_state(std::make_unique<State>(std::move(workload), accelerator))
{
}

DryRun::~DryRun() = default;

TensorFootprint DryRun::training(nn::MicroBatchPlan microBatching)
{
    State& state = *m_state;
    state.memory.resetPeaks();
    // A GPU is sent one micro-batch at a time.
    const std::int64_t samples =
        state.memory.isOnCpu ? state.workload.pixels.sizes.front() : microBatching.microBatch;
    const at::Tensor pixels = shapeOnly(state.workload.pixels, samples);
    const at::Tensor targets = shapeOnly(state.workload.targets, samples);
    const Bytes batchBytes = state.memory.placement->liveBytes() - state.persistentBytes;

    // Gradients are allocated up front, so every micro-batch starts from the same allocator
    // state as the first.
    const nn::Batch firstMicroBatch{pixels.narrow(0, 0, microBatching.microBatch),
                                    targets.narrow(0, 0, microBatching.microBatch),
                                    {},
                                    std::vector(microBatching.microBatch, Random(0))};
    nn::accumulateGradients(state.network, state.workload.loss, firstMicroBatch, microBatching);
    return state.footprint(batchBytes);
}

TensorFootprint DryRun::inference(int samples)
{
    State& state = *m_state;
    state.memory.resetPeaks();
    const at::Tensor pixels = shapeOnly(state.workload.windowPixels, samples);
    const nn::Outputs outputs = state.network.infer(state.network.toInput(pixels));
    state.workload.loss(outputs, {shapeOnly(state.workload.windowTargets, samples)});
    return state.footprint(0);
}

} // namespace headroom
