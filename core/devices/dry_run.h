#pragma once

#include "core/devices/accelerator.h"
#include "core/devices/tensor_footprint.h"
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
    TensorShape pixels; ///< The pixels of a whole batch.
    TensorShape targets;
    TensorShape windowPixels; ///< The largest input that inference takes at once for one sample, with N = 1.
    TensorShape windowTargets;
    std::optional<int> threads; ///< Empty for as many as the calling thread has.
};

/// Predicts memory use by running the real network, loss and step on shapes alone, and placing each
/// tensor as the accelerator would. It takes milliseconds and almost no memory. An object must stay on
/// the thread that made it.
class DryRun {
public:
    DryRun(Workload workload, const Accelerator& accelerator);
    ~DryRun();
    DryRun(const DryRun&) = delete;
    DryRun& operator=(const DryRun&) = delete;

    TensorFootprint training(nn::MicroBatchPlan microBatching);
    TensorFootprint inference(int samples);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace headroom
