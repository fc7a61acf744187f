#pragma once

#include "core/memory/placement.h"
#include "core/nn/optimizer.h"
#include "core/nn/step.h"

namespace headroom {

struct TensorShape {
    std::vector<std::int64_t> sizes;
    at::ScalarType type = at::kFloat;
};

/// The shapes of a run's largest tensors.
struct Workload {
    nn::Graph graph;
    nn::LossFunction loss;
    nn::OptimizerKind optimizer{};
    nn::Precision precision{};
    Backend backend{};
    TensorShape pixels; ///< Of a batch.
    TensorShape targets;
    TensorShape windowPixels; ///< Of the most that is predicted for one sample at once, with N = 1.
    TensorShape windowTargets;
};

/// What tensors hold at their peak. The parts add up to the size of the arena.
struct TensorFootprint {
    Bytes weights = 0;
    Bytes gradients = 0;
    Bytes optimizer = 0;
    Bytes batch = 0;
    Bytes activations = 0;
    Bytes workspace = 0; ///< The backend's scratch, and the gaps between blocks.
    Bytes onHeap = 0;    ///< More scratch, which lies outside the arena and its total.

    Bytes total() const { return weights + gradients + optimizer + batch + activations + workspace; }
};

/// Runs the real network, loss and step on shapes alone, and places each tensor as the arena would.
/// It takes milliseconds and no memory to speak of. An object stays on the thread that made it.
class DryRun {
public:
    explicit DryRun(Workload workload);
    ~DryRun();
    DryRun(const DryRun&) = delete;
    DryRun& operator=(const DryRun&) = delete;

    TensorFootprint training(nn::Cut cut);
    TensorFootprint inference(int samples);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace headroom
