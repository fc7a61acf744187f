#pragma once

#include "core/annotations/box.h"
#include "core/base/random.h"
#include "core/nn/backend.h"
#include "core/nn/fused_batch_norm.h"
#include "core/nn/precision.h"

#include <functional>
#include <map>
#include <span>

namespace headroom::nn {

/// Tensors in name order, which is also their order on disk.
using NamedTensors = std::map<std::string, at::Tensor>;

/// By the name of a parameter, its learning rate as a multiple of the run's.
using LrFactors = std::map<std::string, double>;

/// What a forward pass needs besides its images to give the same result however the batch is split.
struct TrainingPass {
    int normGroup = 1;
    std::span<const Random> rng; ///< One generator per sample, for dropout.
    /// How many of the first blocks use activation checkpointing: they keep only their output, and run again.
    int checkpointedBlocks = 0;
    double lossScale = 1; ///< The factor on all gradients that keeps them from underflowing in fp16.
};

/// The result of a forward pass.
struct Outputs {
    std::vector<at::Tensor> tensors; ///< The trunk's outputs, in the precision of the activations.
    Extent image;
    /// Runs the graph's region head on pooled features. Its outputs are floats.
    std::function<std::vector<at::Tensor>(at::Tensor pooled)> regionHead;
    /// Takes a term of the loss that does not depend on the region head, and returns what to add in its
    /// place. A GPU starts that term's backward pass at once, so it has work while the host samples regions.
    std::function<at::Tensor(at::Tensor term)> backwardEarly = std::identity();

    /// The output of a network that has only one, as floats.
    at::Tensor single() const { return tensors.front().to(at::kFloat); }
};

/// A graph with its tensors, on one device. In a dry run it computes shapes and nothing else.
class Network {
public:
    /// The initial weights depend on the seed and the tensors' names alone, not on the device.
    Network(Graph graph, Backend backend, std::uint64_t seed, Precision precision = Precision::Fp32);

    using Objective = std::function<at::Tensor(const Outputs&)>;

    /// Adds the gradients of `objective` to those of the parameters, and returns its value. `images` is
    /// float [N, C, H, W] in [0, 1], on this network's device. A norm group is `pass.normGroup`
    /// consecutive samples, unless interleavesNormGroups(). In place of images, it takes their
    /// frozenFeaturesOf().
    at::Tensor forwardBackward(at::Tensor images, const TrainingPass& pass, const Objective& objective);
    /// Whether, of G norm groups in a micro-batch, sample i belongs to group i mod G.
    bool interleavesNormGroups() const { return m_backend.isAsynchronous && !m_ghostNorm.layers().empty(); }
    /// Runs a forward pass in evaluation mode, without gradients and without changing the network.
    Outputs infer(at::Tensor images);
    /// Like infer(), but computes only the first output, and only the branch that leads to it. The nodes of
    /// that branch must follow one another.
    at::Tensor inferFirstOutput(at::Tensor images);
    /// Computes Graph::frozenFeatures(), which the graph must have, as float [N, C].
    at::Tensor frozenFeaturesOf(at::Tensor images);

    /// Zeroes the gradients, and discards the batch statistics gathered since the last finished step.
    void beginStep();
    /// Folds the step's batch statistics into the running ones, unless the bool tensor `skip` is true.
    /// `step` counts from 1.
    void commitStatistics(std::int64_t step, const at::Tensor& skip);
    /// The batch statistics that have been gathered since beginStep().
    GhostBatchNorm& statistics() { return m_ghostNorm; }

    /// Converts pixels to the network's input. They are [N, H, W, C], bytes or floats in
    /// [0, 1], on any device. Frozen features are only moved to the network's.
    at::Tensor toInput(const at::Tensor& pixels) const;

    void setPrecision(Precision precision);

    at::Device device() const { return m_device; }
    /// The trainable parameters, which are always fp32. Their gradients are allocated up front.
    const NamedTensors& parameters() const { return m_parameters; }
    const LrFactors& lrFactors() const { return m_lrFactors; }
    /// The gradients, in the order of parameters().
    std::vector<at::Tensor> gradients() const;
    /// All parameters, frozen ones included, and the running statistics: PyTorch's state_dict.
    const NamedTensors& state() const { return m_state; }

private:
    class Interpreter;

    /// A feature map that both the region proposal head and the region head read. They read `leaf` in its
    /// place, so that each can have a backward pass of its own.
    struct Fork {
        at::Tensor features;
        at::Tensor leaf;
    };
    struct Mode {
        const TrainingPass* pass = nullptr; // null when inferring
        FusedBatchNormPass* fusedNorms = nullptr;
        std::vector<Fork>* forks = nullptr;
        bool isRecomputation = false;
    };
    using Values = std::vector<at::Tensor>; // by node

    bool usesOwnKernel(int node) const;
    /// The last of the nodes that are computed in one pass with `node`, which may be that node itself.
    int lastFusedWith(int node, Mode mode) const;
    /// Computes the value of `lastFused` from the values that it and the nodes from `node` on read.
    at::Tensor compute(int node, int lastFused, const Values& values, Mode mode);
    /// Computes the nodes from `first` to `last`. A value is freed once no remaining node reads it, unless
    /// it is an output.
    Values run(Values values, int first, int last, Mode mode);
    /// Runs the trunk from the node `first` on.
    Outputs finishTrunk(Values values, int first, Extent image, Mode mode);
    /// Runs forward from the node `first` to the objective and then backward. Returns the objective's value.
    at::Tensor forwardBackwardFrom(const Values& checkpoints, int first, Extent image, Mode mode,
                                   const Objective& objective);
    void createTensorsOf(const Node& node, const Random& weightRng);
    BatchNormLayer batchNormOf(int node) const;
    void setUpBatchNorms();
    at::MemoryFormat activationLayout() const;

    Graph m_graph;
    Backend m_backend;
    at::Device m_device;
    at::ScalarType m_activationType = at::kFloat;
    NamedTensors m_parameters;
    LrFactors m_lrFactors;
    NamedTensors m_state;
    std::vector<std::vector<at::Tensor>> m_nodeTensors; // by node, in the order of tensorsOf()
    GhostBatchNorm m_ghostNorm;
    std::map<int, int> m_ghostLayers; // node -> its layer in m_ghostNorm
    at::Tensor m_zeros;               // one for each channel of the widest frozen batch norm
    c10::intrusive_ptr<GradientBucket> m_bucket = c10::make_intrusive<GradientBucket>();
    std::vector<int> m_readerCounts;  // by node: how many nodes and graph outputs read its value
    std::vector<bool> m_requiresGrad; // by node: whether its output depends on a trainable parameter
    std::vector<int> m_blockEnds;
};

} // namespace headroom::nn
