#pragma once

#include "core/nn/anchors.h"
#include "core/nn/graph.h"
#include "core/nn/heatmap_loss.h"

namespace headroom::nn {

enum class Backbone : std::uint8_t {
    ResNet18,
    ResNet50,
    ResNet101,
    Vgg16,
    MobileNet,
    ConvNextTiny,
    DinoV2Small
};

/// Everything that decides the shape of a network. Each model reads the fields that concern it.
struct NetworkSpec {
    int inputChannels = 1;
    int inputWidth = 0;
    int inputHeight = 0;
    std::vector<float> inputMean; ///< Per-channel mean of pixels scaled to [0, 1].
    std::vector<float> inputDeviation;
    int classes = 2;
    int filters = 16;
    int depth = 4;
    int stacks = 1;
    Norm norm = Norm::Batch;
    Backbone backbone = Backbone::ResNet18;
    double dropout = 0;
    bool freezesBackbone = false;
    bool isPretrained = false;
    int frozenStages = 0;
    bool freezesBatchNorms = false; ///< Those of the backbone.
    double backboneLrFactor = 1;
    Anchors anchors;
    HeatmapLoss heatmapLoss = HeatmapLoss::CrossEntropy;
};

/// The initialization of a layer that is followed by `norm` and a ReLU.
WeightInit weightInitFor(Norm norm);

/// The graph's input, standardised to zero mean and unit standard deviation.
Value standardizedInput(Graph& graph, const NetworkSpec& spec);

/// The same, extended at its edges until both sides divide by `multiple`.
Value paddedInput(Graph& graph, const NetworkSpec& spec, int multiple);

/// Appends a block that applies a 3x3 convolution, a norm and a ReLU twice.
Value doubleConv(Graph& graph, const std::string& name, Value x, int channels, Norm norm);

/// Appends a 2x2 max pooling, which halves the size and rounds up.
Value halve(Graph& graph, Value x);

/// Appends a 3x3 depthwise convolution, initialised for `norm` and a ReLU to follow.
Value depthwise(Graph& graph, std::string name, Value x, int stride, Norm norm);

} // namespace headroom::nn
