#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace headroom::nn {

enum class Norm : std::uint8_t { Batch, Group, None };
constexpr double normEpsilon = 1e-5;
constexpr double layerNormEpsilon = 1e-6;

/// How a convolution or linear layer is initialised and whether it has a bias. That depends
/// on what follows it.
enum class WeightInit : std::uint8_t {
    BeforeNorm, ///< The layer has no bias, since the norm would cancel it.
    BeforeRelu, ///< The weights are large enough to keep the signal's variance through the ReLU.
    Linear,     ///< The output is used as it is, or by something linear.
    Small,      ///< The output should start near zero, whatever the scale of the features.
};

/// The kinds of layer. Each has a counterpart in ONNX opset 17. Images and feature maps are [N, C, H, W]. A
/// transformer's T tokens are a map of one row, [N, C, 1, T].
namespace op {

struct Input {};
/// Computes (x - mean) / deviation per channel. Three means and deviations broadcast a grey
/// image to three channels.
struct Standardize {
    std::vector<float> mean;
    std::vector<float> deviation;
};
/// Adds rows and columns at the end until both sides divide by `multiple`.
struct PadToMultiple {
    enum class With : std::uint8_t { Edge, Zeros };
    int multiple;
    With with = With::Edge;
};
/// Crops the first input to the height and width of the second.
struct CropToMatch {};
/// Resizes bilinearly by a fraction. Both sides must divide by its denominator.
struct Rescale {
    int numerator;
    int denominator;
};
/// A convolution, padded so that stride 1 keeps the size.
struct Conv {
    int kernel;
    int stride;
    WeightInit init;
    int groups = 1;

    /// A kernel that is as large as its stride cuts the map into patches, and needs no padding.
    int padding() const { return kernel == stride ? 0 : kernel / 2; }
};
/// A transposed convolution of stride 2, padded so that it doubles the size.
struct UpConv {
    int kernel = 2;
    WeightInit init = WeightInit::Linear;
};
/// Doubles the size by nearest-neighbour upsampling.
struct Upsample {};
/// A linear layer on the channels, of flat features or at each position of a map.
struct Linear {
    WeightInit init;
};
struct BatchNorm {
    float initialScale;
};
struct GroupNorm {
    float initialScale;
    int groups;
};
/// Normalises the channels, of flat features or at each position of a map.
struct LayerNorm {};
/// Multiplies each channel by a learned factor (Touvron et al. 2021). The node's name is that tensor's.
struct LayerScale {
    float initialScale;
};
struct Gelu {};
struct Relu {};
/// Clamps to [0, 6]. It must be the only reader of its input.
struct Relu6 {};
struct MaxPool {
    int kernel;
    int stride;
    int padding = 0;
    bool ceilMode = false; ///< Whether an odd last row or column gets a window of its own.
};
/// Averages [N, C, H, W] to [N, C].
struct GlobalAveragePool {};
struct Flatten {};
/// Dropout on features of shape [N, C].
struct Dropout {
    double rate;
};
struct Add {};
/// Concatenates two inputs along the channels.
struct Concat {};
/// Turns a map of patches into tokens: a learned class token, and then the patches row by row. Each gets a
/// position embedding, which is learned on a square grid and resized bicubically to the map.
struct Tokenize {
    int gridSide;
};
/// Multi-head scaled dot-product attention. Its inputs are the queries, the keys and the values, as tokens.
struct Attention {
    int heads;
};
/// Takes the class token out of the tokens, as [N, C].
struct ClassToken {};
/// Arranges the other tokens of the first input as a map, like the second input.
struct PatchTokens {};

} // namespace op

using Op = std::variant<op::Input, op::Standardize, op::PadToMultiple, op::CropToMatch, op::Rescale, op::Conv,
                        op::UpConv, op::Upsample, op::Linear, op::BatchNorm, op::GroupNorm, op::LayerNorm,
                        op::LayerScale, op::Gelu, op::Relu, op::Relu6, op::MaxPool, op::GlobalAveragePool,
                        op::Flatten, op::Dropout, op::Add, op::Concat, op::Tokenize, op::Attention,
                        op::ClassToken, op::PatchTokens>;

/// The output of a node.
struct Value {
    int node = 0;
    int channels = 0;
};

struct Node {
    Op op;
    std::vector<Value> inputs;
    int channels = 0;
    /// The prefix of its tensors' names, or empty if it has no tensors. Nodes of one
    /// name share their tensors.
    std::string name;
    /// How many times its channels run through all classes, or 0 if they do not stand for classes.
    int classGroups = 0;
    bool endsBlock = false;
    bool isPooled = false; ///< Whether it is an output of the trunk from which regions are pooled.
    bool isFrozen = false; ///< Whether its tensors, running statistics included, keep their initial values.
    bool isFlat = false;   ///< Whether its output is [N, C] rather than a map.
    double lrFactor = 1;   ///< Its parameters' learning rate, as a multiple of the run's.
};

/// A tensor that a node owns. It is initialised to `centre` plus uniform noise in [-spread, spread].
struct TensorSpec {
    std::string name;
    std::vector<std::int64_t> shape;
    float centre = 0;
    float spread = 0;
    bool isParameter = true; ///< False for running statistics.
};

/// A network as plain data: nodes in the order of execution.
///
/// This is the one definition of a model. It needs no LibTorch, so the editor reads it directly.
/// `Network` runs it on a real device or, for the dry run, on shapes alone, and an exporter walks it.
class Graph {
public:
    explicit Graph(int inputChannels);

    Value input() const { return {0, m_nodes.front().channels}; }
    const std::vector<Node>& nodes() const { return m_nodes; }

    /// A range of nodes that starts at an op::Input and runs in one go.
    struct Part {
        int input = 0;
        int last = 0;
        std::vector<int> outputs;
    };
    /// The part that runs on the image. Unless outputs have been added, its last node is the only output.
    Part trunk() const;
    /// The part that runs on features pooled from regions of the trunk's outputs (the RoI head), if any.
    std::optional<Part> regionHead() const;

    /// Appends a layer that owns no tensors and keeps the channels of its first input.
    Value apply(Op op, std::vector<Value> inputs);
    Value relu(Value x) { return apply(op::Relu{}, {x}); }
    Value relu6(Value x) { return apply(op::Relu6{}, {x}); }
    Value standardize(Value x, op::Standardize standardize);
    /// Appends a layer that owns tensors and keeps the channels of its input.
    Value applyNamed(std::string name, Op op, Value x);
    Value concat(Value first, Value second);
    Value flatten(Value x, int width, int height);

    Value conv(std::string name, Value x, int channels, op::Conv conv);
    Value upConv(std::string name, Value x, int channels, op::UpConv conv = {});
    Value linear(std::string name, Value x, int channels, WeightInit init);
    /// Returns `x` itself for Norm::None.
    Value norm(std::string name, Value x, Norm kind, float initialScale = 1);

    /// Closes a block, the unit of activation checkpointing: the nodes since the previous block ended. `x` is
    /// the latest node, and the only one of the block that later nodes read.
    Value endBlock(Value x);
    int blockCount() const;
    /// Freezes every node so far.
    void freeze();
    void freezeBatchNorms();
    /// The last value that frozen layers alone decide, if it is flat and all that learns comes after it.
    std::optional<Value> frozenFeatures() const;
    /// Sets the `lrFactor` of every node so far.
    void scaleLearningRate(double factor);

    /// Marks the nodes so far as the backbone, which pretrained weights must fill.
    void endBackbone() { m_backboneEnd = m_nodes.size(); }
    std::span<const Node> backbone() const { return std::span(m_nodes).first(m_backboneEnd); }

    /// Marks a layer whose channels run through all classes `groups` times, so that its weights can be
    /// carried over when the classes change.
    Value markByClass(Value x, int groups);
    /// Adds an output to the part that is being defined.
    void addOutput(Value x) { m_parts.back().outputs.push_back(x.node); }
    /// Adds a feature map from which regions are pooled as an output of the part that is being defined.
    void addPooledOutput(Value x)
    {
        m_nodes[x.node].isPooled = true;
        addOutput(x);
    }
    /// Ends the trunk, and returns the region head's input.
    Value beginRegionHead(int channels);

private:
    Value append(Node node);

    std::vector<Node> m_nodes;
    std::vector<Part> m_parts{1};
    std::size_t m_backboneEnd = 0;
};

/// The tensors are named as in PyTorch: "<node>.weight", ".bias", ".running_mean", ".running_var".
std::vector<TensorSpec> tensorsOf(const Node& node);

enum class Counted : std::uint8_t { All, Trainable };
std::int64_t countParameters(const Graph& graph, Counted counted = Counted::All);
/// The count includes transposed convolutions.
std::int64_t countConvolutions(const Graph& graph);

/// The side, in input pixels, of the square that one position of the last feature map depends on.
/// Empty for a network that sees the whole image at once: one with attention, or without convolutions.
std::optional<int> receptiveField(const Graph& graph);

} // namespace headroom::nn
