#include "core/tasks/instances/models.h"

#include "core/nn/backbones.h"

#include <bit>

namespace headroom {
namespace {

using namespace nn;

int widthAt(int level, const NetworkSpec& spec)
{
    constexpr int widestLevel = 3;
    return spec.filters << std::min(level, widestLevel);
}

Value convBlock(Graph& graph, const std::string& name, Value x, int channels, Norm norm)
{
    x = graph.conv(name + ".conv", x, channels, {3, 1, weightInitFor(norm)});
    return graph.endBlock(graph.relu(graph.norm(name + ".norm", x, norm)));
}

/// Returns the output of each level, the finest first. That one has a single convolution, since it is the
/// slowest.
std::vector<Value> appendEncoder(Graph& graph, Value x, int levels, const NetworkSpec& spec, Norm norm)
{
    std::vector<Value> maps{convBlock(graph, "down0", x, spec.filters, norm)};
    for (int level = 1; level < levels; ++level)
        maps.push_back(doubleConv(graph, "down" + std::to_string(level), halve(graph, maps.back()),
                                  widthAt(level, spec), norm));
    return maps;
}

void appendDecoder(Graph& graph, const std::vector<Value>& maps, const NetworkSpec& spec, Norm norm)
{
    Value x = maps.back();
    for (int level = static_cast<int>(maps.size()) - 2; level >= 0; --level) {
        const std::string name = "up" + std::to_string(level);
        const int channels = widthAt(level, spec);
        const Value skip =
            maps[level].channels == channels
                ? maps[level]
                : graph.conv(name + ".lateral", maps[level], channels, {1, 1, WeightInit::Linear});
        x = convBlock(graph, name, graph.apply(op::Add{}, {graph.upConv(name + ".grow", x, channels), skip}),
                      channels, norm);
    }
    x = graph.conv("head", x, spec.classes, {1, 1, WeightInit::Linear});
    graph.apply(op::CropToMatch{}, {graph.markByClass(x, 1), graph.input()});
}

/// As many halvings as leave eight pixels of an example, which is about twice the size of a large object.
int depthFor(int shorterSide)
{
    return std::clamp(static_cast<int>(std::bit_width(shorterSide / 8U)) - 1, 3, 5);
}

Graph defineFlowUNet(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    const std::vector<Value> maps =
        appendEncoder(graph, paddedInput(graph, spec, 1 << spec.depth), spec.depth + 1, spec, spec.norm);
    if (spec.freezesBackbone)
        graph.freeze();
    appendDecoder(graph, maps, spec, spec.norm);
    return graph;
}

Graph defineBackboneFlowUNet(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    const int maxStride = std::clamp(1 << spec.depth, 4, coarsestStride);
    const FeatureMaps features =
        appendBackbone(graph, paddedInput(graph, spec, coarsestStride), spec, backbonePrefix, maxStride);
    // The input is prepared a second time, since a block must not read from within an earlier one.
    std::vector<Value> maps = appendEncoder(graph, paddedInput(graph, spec, coarsestStride),
                                            std::countr_zero(static_cast<unsigned>(features.begin()->first)),
                                            spec, decoderNorm(spec));
    for (const auto& [stride, map] : features)
        maps.push_back(map);
    appendDecoder(graph, maps, spec, decoderNorm(spec));
    return graph;
}

} // namespace

Architecture flowUNetArchitecture()
{
    return {.name = "flow-unet",
            .define = defineFlowUNet,
            .capabilities = {Capability::Filters, Capability::Depth, Capability::Norm, Capability::Crops},
            .filters = 16,
            .depth = depthFor,
            .shorterSide = 256,
            .batch = 8,
            .adamLr = 5e-3};
}

Architecture backboneFlowUNetArchitecture()
{
    return {.name = "backbone-flow-unet",
            .define = defineBackboneFlowUNet,
            .capabilities = {Capability::Backbone, Capability::Filters, Capability::Depth, Capability::Norm,
                             Capability::Crops},
            .filters = 16,
            .depth = depthFor,
            .shorterSide = 256,
            .batch = 8,
            .adamLr = 2.5e-3,
            .frozenNormLrFactor = 0.4};
}

} // namespace headroom
