#include "core/tasks/pose/models.h"

#include "core/nn/backbones.h"
#include "core/tasks/pose/centre_maps.h"

namespace headroom {

namespace {

using namespace nn;

Value convolve(Graph& graph, const std::string& name, Value x, int channels, Norm norm, int kernel = 3,
               int stride = 1)
{
    x = graph.conv(name + ".conv", x, channels, {kernel, stride, weightInitFor(norm)});
    return graph.relu(graph.norm(name + ".norm", x, norm));
}

/// Appends the heatmap head. `x` has half the size of the padded image.
Value appendHeatmapHead(Graph& graph, const std::string& name, Value x, const NetworkSpec& spec)
{
    // A squared error counts every pixel, so its heatmaps start near zero.
    // A softmax trains faster from larger weights.
    const WeightInit start =
        spec.heatmapLoss == HeatmapLoss::SquaredError ? WeightInit::Small : WeightInit::Linear;
    x = graph.markByClass(graph.upConv(name, x, spec.classes, {3, start}), 1);
    return graph.apply(op::CropToMatch{}, {x, graph.input()});
}

Graph defineLeap(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    const auto level = [&](const std::string& name, Value x, int convolutions, int channels) {
        for (int index = 0; index < convolutions; ++index)
            x = convolve(graph, name + '.' + std::to_string(index), x, channels, spec.norm);
        return x;
    };
    Value x = paddedInput(graph, spec, 4);
    x = graph.endBlock(halve(graph, level("down0", x, 3, spec.filters)));
    x = graph.endBlock(halve(graph, level("down1", x, 3, 2 * spec.filters)));
    x = graph.endBlock(level("bottom", x, 3, 4 * spec.filters));
    if (spec.freezesBackbone)
        graph.freeze();

    x = graph.upConv("grow.conv", x, 2 * spec.filters, {3, weightInitFor(spec.norm)});
    x = graph.relu(graph.norm("grow.norm", x, spec.norm));
    appendHeatmapHead(graph, "head", graph.endBlock(level("up", x, 2, 2 * spec.filters)), spec);
    return graph;
}

Value residual(Graph& graph, const std::string& name, Value x, Norm norm)
{
    Value change = convolve(graph, name + ".0", x, x.channels, norm);
    change = graph.conv(name + ".1.conv", change, x.channels,
                        {3, 1, norm == Norm::None ? WeightInit::Small : WeightInit::BeforeNorm});
    return graph.endBlock(
        graph.relu(graph.apply(op::Add{}, {x, graph.norm(name + ".1.norm", change, norm)})));
}

/// Goes up from `x` through one level for each of the `skips`, the finest of which comes first.
Value appendDecoder(Graph& graph, const std::string& name, Value x, const std::vector<Value>& skips,
                    Norm norm)
{
    for (int level = static_cast<int>(skips.size()) - 1; level >= 0; --level) {
        x = graph.apply(op::Add{}, {skips[level], graph.apply(op::Upsample{}, {x})});
        x = graph.endBlock(convolve(graph, name + ".up" + std::to_string(level), x, x.channels, norm));
    }
    return x;
}

/// Appends one hourglass, which goes down to the coarsest level and up again, with a skip
/// connection at each level.
Value hourglass(Graph& graph, const std::string& name, Value x, const NetworkSpec& spec, bool freezesEncoder)
{
    std::vector<Value> skips;
    for (int level = 0; level < spec.depth; ++level) {
        skips.push_back(residual(graph, name + ".down" + std::to_string(level), x, spec.norm));
        x = halve(graph, skips.back());
    }
    x = residual(graph, name + ".bottom", x, spec.norm);
    if (freezesEncoder)
        graph.freeze();
    return appendDecoder(graph, name, x, skips, spec.norm);
}

Graph defineHourglass(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    Value x = paddedInput(graph, spec, 2 << spec.depth);
    x = graph.endBlock(convolve(graph, "stem", x, spec.filters, spec.norm, 7, 2));
    for (int stack = 0; stack < spec.stacks; ++stack) {
        const std::string name = "stack" + std::to_string(stack);
        x = hourglass(graph, name, x, spec, spec.freezesBackbone && stack == 0);
        const Value heatmaps = appendHeatmapHead(graph, name + ".head", x, spec);
        // With activation checkpointing, an output is kept only if it ends a block.
        graph.addOutput(stack + 1 < spec.stacks ? graph.endBlock(heatmaps) : heatmaps);
    }
    return graph;
}

Graph defineOnBackbone(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    const Norm norm = decoderNorm(spec);
    const FeatureMaps maps = appendBackbone(graph, paddedInput(graph, spec, coarsestStride), spec);

    // The input is prepared a second time, since a block must not read from within an earlier one.
    const Value image = paddedInput(graph, spec, coarsestStride);
    std::vector<Value> skips{graph.endBlock(convolve(graph, "stem", image, spec.filters, norm, 7, 2))};
    for (int stride = 4; !maps.contains(stride); stride *= 2)
        skips.push_back(residual(graph, "down" + std::to_string(stride), halve(graph, skips.back()), norm));
    for (const auto& [stride, map] : maps)
        skips.push_back(
            graph.endBlock(convolve(graph, "lateral" + std::to_string(stride), map, spec.filters, norm, 1)));

    const Value bottom = skips.back();
    skips.pop_back();
    appendHeatmapHead(graph, "head", appendDecoder(graph, "decoder", bottom, skips, norm), spec);
    return graph;
}

/// Appends the branch that says where animals are, at a hundredth of the cost of the rest.
Value appendPresence(Graph& graph, const NetworkSpec& spec, Norm norm, int padding)
{
    constexpr int channels = 16;
    Value x = convolve(graph, "presence.stem", paddedInput(graph, spec, padding), channels / 2, norm, 4, 4);
    for (int index = 0; const int stride : {2, 2, 1})
        x = convolve(graph, "presence." + std::to_string(index++), x, channels, norm, 3, stride);
    return graph.conv("presence.logit", x, 1, {1, 1, WeightInit::Small});
}

/// Appends the outputs of a CenterNet. `x` has the stride of the centres, and comes of an input that is
/// padded to a multiple of `padding`.
void appendCentreHeads(Graph& graph, Value x, const NetworkSpec& spec, Norm norm, int padding)
{
    x = graph.endBlock(convolve(graph, "neck", x, 2 * spec.filters, norm));
    graph.addOutput(appendPresence(graph, spec, norm, padding));
    const op::Conv pointwise{1, 1, WeightInit::Small};
    graph.addOutput(graph.conv("centres", x, 1, pointwise));
    graph.addOutput(graph.markByClass(
        graph.conv("keypoints", x, centre_maps::Groups * spec.classes, pointwise), centre_maps::Groups));
}

/// Its receptive field is kept to about twice an animal. With a larger one, it would learn from the edges of
/// its crops, which a whole frame does not have.
Graph defineCentreNet(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    const auto level = [&](const std::string& name, Value x, int channels) {
        x = graph.endBlock(convolve(graph, name + ".reduce", x, channels, spec.norm, 3, 2));
        return residual(graph, name, x, spec.norm);
    };
    Value x = paddedInput(graph, spec, centre_maps::coarsestStride);
    x = graph.endBlock(convolve(graph, "stem", x, (spec.filters + 1) / 2, spec.norm, 5, 2));
    const Value fine = level("down4", x, spec.filters);
    const Value middle = level("down8", fine, 2 * spec.filters);
    x = residual(graph, "bottom", level("down16", middle, 2 * spec.filters), spec.norm);
    if (spec.freezesBackbone)
        graph.freeze();

    x = convolve(graph, "narrow", appendDecoder(graph, "decoder", x, {middle}, spec.norm), spec.filters,
                 spec.norm, 1);
    appendCentreHeads(graph, graph.apply(op::Add{}, {fine, graph.apply(op::Upsample{}, {x})}), spec,
                      spec.norm, centre_maps::coarsestStride);
    return graph;
}

Graph defineCentreNetOnBackbone(const NetworkSpec& spec)
{
    Graph graph(spec.inputChannels);
    const Norm norm = decoderNorm(spec);
    const FeatureMaps maps = appendBackbone(graph, paddedInput(graph, spec, coarsestStride), spec,
                                            backbonePrefix, centre_maps::coarsestStride);
    std::vector<Value> skips;
    if (!maps.contains(centre_maps::stride)) { // A transformer has only one coarse map.
        Value x = convolve(graph, "stem", paddedInput(graph, spec, coarsestStride), spec.filters, norm, 7, 2);
        for (int stride = centre_maps::stride; !maps.contains(stride); stride *= 2)
            skips.push_back(x = residual(graph, "down" + std::to_string(stride), halve(graph, x), norm));
    }
    for (const auto& [stride, map] : maps)
        skips.push_back(
            graph.endBlock(convolve(graph, "lateral" + std::to_string(stride), map, spec.filters, norm, 1)));

    const Value bottom = skips.back();
    skips.pop_back();
    appendCentreHeads(graph, appendDecoder(graph, "decoder", bottom, skips, norm), spec, norm,
                      coarsestStride);
    return graph;
}

/// Four halvings after the stem's, or as many as leave four pixels.
int hourglassDepth(int shorterSide)
{
    int depth = 1;
    while (depth < 4 && shorterSide >= (16 << depth))
        ++depth;
    return depth;
}

} // namespace

Architecture leapArchitecture()
{
    return {.name = "leap",
            .define = defineLeap,
            .capabilities = {Capability::Filters, Capability::Norm},
            .filters = 32,
            .depth = [](int) { return 2; },
            .shorterSide = 512,
            .batch = 4,
            .adamLr = 3e-3,
            .sgdLr = 0.01,
            .frozenNormLrFactor = 0.2,
            .needsLowerLrWithoutNorm = true};
}

Architecture hourglassArchitecture()
{
    return {.name = "hourglass",
            .define = defineHourglass,
            .capabilities = {Capability::Filters, Capability::Depth, Capability::Stacks, Capability::Norm},
            .filters = 32,
            .depth = hourglassDepth,
            .shorterSide = 512,
            .batch = 4,
            .adamLr = 3e-3,
            .sgdLr = 0.01,
            .frozenNormLrFactor = 0.2,
            .needsLowerLrWithoutNorm = true};
}

Architecture backbonePoseArchitecture()
{
    return {.name = "backbone-pose",
            .define = defineOnBackbone,
            .capabilities = {Capability::Backbone, Capability::Filters, Capability::Norm},
            .filters = 32,
            .depth = [](int) { return 4; },
            .shorterSide = 512,
            .batch = 4,
            .adamLr = 2e-3,
            .sgdLr = 0.01,
            .frozenNormLrFactor = 0.2,
            .needsLowerLrWithoutNorm = true};
}

Architecture centreNetArchitecture()
{
    return {.name = "centernet",
            .define = defineCentreNet,
            .capabilities = {Capability::Filters, Capability::Norm, Capability::Crops, Capability::Grouping},
            .filters = 32,
            .depth = [](int) { return 4; },
            .shorterSide = 512,
            .batch = 8,
            .adamLr = 4e-3,
            .sgdLr = 0.01,
            .frozenNormLrFactor = 0.2,
            .needsLowerLrWithoutNorm = true};
}

Architecture backboneCentreNetArchitecture()
{
    return {.name = "backbone-centernet",
            .define = defineCentreNetOnBackbone,
            .capabilities = {Capability::Backbone, Capability::Filters, Capability::Norm, Capability::Crops,
                             Capability::Grouping},
            .filters = 32,
            .depth = [](int) { return 4; },
            .shorterSide = 512,
            .batch = 8,
            .adamLr = 2e-3,
            .sgdLr = 0.01,
            .frozenNormLrFactor = 0.2,
            .needsLowerLrWithoutNorm = true};
}

} // namespace headroom
