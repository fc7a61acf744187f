#include "core/tasks/classify/models.h"

#include "core/nn/backbones.h"

#include <algorithm>

namespace headroom {
namespace {

using namespace nn;

void appendHead(Graph& graph, Value features, const NetworkSpec& spec)
{
    if (spec.freezesBackbone)
        graph.freeze();
    if (spec.dropout > 0)
        features = graph.apply(op::Dropout{spec.dropout}, {features});
    // Few images never correct the random part of these weights, which would drown good features.
    const WeightInit init = spec.isPretrained ? WeightInit::Small : WeightInit::Linear;
    graph.markByClass(graph.linear("fc", features, spec.classes, init), 1);
}

Graph defineMlp(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    Value x = graph.flatten(standardizedInput(graph, spec), spec.inputWidth, spec.inputHeight);
    for (int layer = 0; layer < spec.depth; ++layer)
        x = graph.relu(
            graph.linear("hidden" + std::to_string(layer), x, spec.filters, WeightInit::BeforeRelu));
    appendHead(graph, x, spec);
    return graph;
}

Graph defineConvNet(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    Value x = standardizedInput(graph, spec);
    for (int level = 0, channels = spec.filters; level < spec.depth; ++level) {
        x = doubleConv(graph, "level" + std::to_string(level), level == 0 ? x : halve(graph, x), channels,
                       spec.norm);
        channels = std::min(2 * channels, 8 * spec.filters);
    }
    appendHead(graph, graph.apply(op::GlobalAveragePool{}, {x}), spec);
    return graph;
}

Graph defineOnBackbone(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    appendHead(graph, appendPooledBackbone(graph, standardizedInput(graph, spec), spec), spec);
    return graph;
}

/// Enough levels to bring the image down to eight pixels, where one position sees all of it.
int convNetDepth(int shorterSide)
{
    int depth = 1;
    for (int side = shorterSide; side > 8; side = (side + 1) / 2)
        ++depth;
    return std::clamp(depth, 2, 6);
}

} // namespace

Architecture mlpArchitecture()
{
    return {.name = "mlp",
            .define = defineMlp,
            .capabilities = {Capability::Filters, Capability::Depth, Capability::Dropout},
            .filters = 128,
            .depth = [](int) { return 1; },
            .shorterSide = 32,
            .adamLr = 2e-3};
}

Architecture convNetArchitecture()
{
    return {.name = "convnet",
            .define = defineConvNet,
            .capabilities = {Capability::Filters, Capability::Depth, Capability::Norm, Capability::Dropout},
            .filters = 32,
            .depth = convNetDepth,
            .shorterSide = 64,
            .adamLr = 2e-3};
}

Architecture backboneClassifierArchitecture()
{
    return {.name = "backbone-classifier",
            .define = defineOnBackbone,
            .capabilities = {Capability::Backbone, Capability::Norm, Capability::Dropout},
            .filters = 64,
            .depth = [](int) { return 4; },
            .shorterSide = 224,
            .adamLr = 1e-3,
            .frozenNormLrFactor = 0.2};
}

Architecture resNetArchitecture()
{
    Architecture resNet = backboneClassifierArchitecture();
    resNet.name = "resnet";
    resNet.unsuitedBackbones = {Backbone::Vgg16, Backbone::MobileNet, Backbone::ConvNextTiny,
                                Backbone::DinoV2Small};
    return resNet;
}

} // namespace headroom
