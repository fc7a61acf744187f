#include "core/nn/graph.h"

#include "core/base/overloaded.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace headroom::nn {
namespace {

using Tensors = std::vector<TensorSpec>;

Tensors weightAndBias(const Node& node, std::vector<std::int64_t> shape, int fanIn, WeightInit init)
{
    // A variance of 2 / fanIn keeps the signal's variance through a ReLU (He et al. 2015). Elsewhere the
    // scale is free, and smaller weights train faster under Adam.
    const float gain = init == WeightInit::Small ? 0.01F : 1;
    const float spread = std::sqrt((init == WeightInit::BeforeRelu ? 6 : gain) / static_cast<float>(fanIn));
    Tensors tensors{{.name = node.name + ".weight", .shape = std::move(shape), .spread = spread}};
    if (init != WeightInit::BeforeNorm)
        tensors.push_back({.name = node.name + ".bias", .shape = {node.channels}});
    return tensors;
}

Tensors scaleAndShift(const Node& node, float initialScale)
{
    return {{.name = node.name + ".weight", .shape = {node.channels}, .centre = initialScale},
            {.name = node.name + ".bias", .shape = {node.channels}}};
}

/// The number of groups for group norm: up to 32, of at least four channels each.
int groupsFor(int channels)
{
    int groups = std::clamp(channels / 4, 1, 32);
    while (channels % groups != 0)
        --groups;
    return groups;
}

bool flattens(const Op& layer)
{
    return std::holds_alternative<op::GlobalAveragePool>(layer) ||
           std::holds_alternative<op::Flatten>(layer) || std::holds_alternative<op::ClassToken>(layer);
}

} // namespace

Graph::Graph(int inputChannels)
{
    append({.op = op::Input{}, .channels = inputChannels});
}

Graph::Part Graph::trunk() const
{
    Part part = m_parts.front();
    if (part.outputs.empty())
        part.outputs = {part.last};
    return part;
}

std::optional<Graph::Part> Graph::regionHead() const
{
    return m_parts.size() > 1 ? std::optional(m_parts.back()) : std::nullopt;
}

Value Graph::standardize(Value x, op::Standardize standardize)
{
    const auto channels = static_cast<int>(standardize.mean.size());
    return append({std::move(standardize), {x}, channels});
}

Value Graph::apply(Op op, std::vector<Value> inputs)
{
    const int channels = inputs.front().channels;
    return append({std::move(op), std::move(inputs), channels});
}

Value Graph::applyNamed(std::string name, Op op, Value x)
{
    return append({std::move(op), {x}, x.channels, std::move(name)});
}

Value Graph::concat(Value first, Value second)
{
    return append({op::Concat{}, {first, second}, first.channels + second.channels});
}

Value Graph::flatten(Value x, int width, int height)
{
    return append({op::Flatten{}, {x}, x.channels * width * height});
}

Value Graph::conv(std::string name, Value x, int channels, op::Conv conv)
{
    return append({conv, {x}, channels, std::move(name)});
}

Value Graph::upConv(std::string name, Value x, int channels, op::UpConv conv)
{
    return append({conv, {x}, channels, std::move(name)});
}

Value Graph::linear(std::string name, Value x, int channels, WeightInit init)
{
    return append({op::Linear{init}, {x}, channels, std::move(name)});
}

Value Graph::norm(std::string name, Value x, Norm kind, float initialScale)
{
    if (kind == Norm::None)
        return x;
    const Op layer = kind == Norm::Batch ? Op(op::BatchNorm{initialScale})
                                         : Op(op::GroupNorm{initialScale, groupsFor(x.channels)});
    return applyNamed(std::move(name), layer, x);
}

Value Graph::endBlock(Value x)
{
    m_nodes[x.node].endsBlock = true;
    return x;
}

int Graph::blockCount() const
{
    return static_cast<int>(std::ranges::count(m_nodes, true, &Node::endsBlock));
}

void Graph::freeze()
{
    for (Node& node : m_nodes)
        node.isFrozen = true;
}

void Graph::freezeBatchNorms()
{
    for (Node& node : m_nodes)
        node.isFrozen = node.isFrozen || std::holds_alternative<op::BatchNorm>(node.op);
}

std::optional<Value> Graph::frozenFeatures() const
{
    const auto firstUnfrozen = std::ranges::find(m_nodes, false, &Node::isFrozen);
    if (firstUnfrozen == m_nodes.begin() || !std::prev(firstUnfrozen)->isFlat)
        return std::nullopt;
    return Value{static_cast<int>(firstUnfrozen - m_nodes.begin()) - 1, std::prev(firstUnfrozen)->channels};
}

void Graph::scaleLearningRate(double factor)
{
    for (Node& node : m_nodes)
        node.lrFactor = factor;
}

Value Graph::markByClass(Value x, int groups)
{
    m_nodes[x.node].classGroups = groups;
    return x;
}

Value Graph::beginRegionHead(int channels)
{
    m_parts.push_back({.input = static_cast<int>(m_nodes.size())});
    return append({.op = op::Input{}, .channels = channels});
}

Value Graph::append(Node node)
{
    node.isFlat = flattens(node.op) || (!node.inputs.empty() && m_nodes[node.inputs.front().node].isFlat);
    m_parts.back().last = static_cast<int>(m_nodes.size());
    m_nodes.push_back(std::move(node));
    return {m_parts.back().last, m_nodes.back().channels};
}

std::vector<TensorSpec> tensorsOf(const Node& node)
{
    const int in = node.inputs.empty() ? 0 : node.inputs.front().channels;
    const int out = node.channels;
    return std::visit(
        Overloaded{
            [&](const op::Conv& conv) {
                const int side = conv.kernel;
                const int inPerGroup = in / conv.groups;
                return weightAndBias(node, {out, inPerGroup, side, side}, inPerGroup * side * side,
                                     conv.init);
            },
            [&](const op::UpConv& conv) {
                const int side = conv.kernel; // An output meets a quarter of the kernel.
                return weightAndBias(node, {in, out, side, side}, in * side * side / 4, conv.init);
            },
            [&](const op::Linear& linear) { return weightAndBias(node, {out, in}, in, linear.init); },
            [&](const op::GroupNorm& norm) { return scaleAndShift(node, norm.initialScale); },
            [&](const op::LayerNorm&) { return scaleAndShift(node, 1); },
            [&](const op::LayerScale& scale) {
                return Tensors{{.name = node.name, .shape = {out}, .centre = scale.initialScale}};
            },
            [&](const op::Tokenize& tokens) {
                constexpr float spread = 0.035F; // a deviation of 0.02, as in ViT
                const int positions = 1 + tokens.gridSide * tokens.gridSide;
                return Tensors{{.name = node.name + ".cls_token", .shape = {1, 1, out}, .spread = spread},
                               {.name = node.name + ".position_embeddings",
                                .shape = {1, positions, out},
                                .spread = spread}};
            },
            [&](const op::BatchNorm& norm) {
                Tensors tensors = scaleAndShift(node, norm.initialScale);
                tensors.push_back(
                    {.name = node.name + ".running_mean", .shape = {out}, .isParameter = false});
                tensors.push_back(
                    {.name = node.name + ".running_var", .shape = {out}, .centre = 1, .isParameter = false});
                return tensors;
            },
            [](const AnyOf<op::Input, op::Standardize, op::PadToMultiple, op::CropToMatch, op::Upsample,
                           op::Relu, op::Relu6, op::MaxPool, op::GlobalAveragePool, op::Flatten, op::Dropout,
                           op::Add, op::Concat, op::Rescale, op::Gelu, op::Attention, op::ClassToken,
                           op::PatchTokens> auto&) { return Tensors(); },
        },
        node.op);
}

std::int64_t countParameters(const Graph& graph, Counted counted)
{
    std::int64_t count = 0;
    std::set<std::string> seen;
    for (const Node& node : graph.nodes()) {
        for (const TensorSpec& tensor : tensorsOf(node)) {
            if (!tensor.isParameter || (node.isFrozen && counted == Counted::Trainable))
                continue;
            const bool isNew = seen.insert(tensor.name).second;
            if (isNew)
                count +=
                    std::reduce(tensor.shape.begin(), tensor.shape.end(), std::int64_t{1}, std::multiplies());
        }
    }
    return count;
}

std::int64_t countConvolutions(const Graph& graph)
{
    return std::ranges::count_if(graph.nodes(), [](const Node& node) {
        return std::holds_alternative<op::Conv>(node.op) || std::holds_alternative<op::UpConv>(node.op);
    });
}

std::optional<int> receptiveField(const Graph& graph)
{
    struct Field {
        int size = 1;   // input pixels seen by one position
        int stride = 1; // input pixels between two positions
    };
    std::vector<Field> fields;
    std::optional<int> maxSize;
    for (const Node& node : graph.nodes()) {
        if (std::holds_alternative<op::Attention>(node.op))
            return std::nullopt;
        Field field = node.inputs.empty() ? Field() : fields[node.inputs.front().node];
        for (const Value input : node.inputs)
            field.size = std::max(field.size, fields[input.node].size);
        const auto slide = [&](int kernel, int stride) {
            field = {field.size + (kernel - 1) * field.stride, field.stride * stride};
            maxSize = std::max(maxSize.value_or(0), field.size);
        };
        std::visit(
            Overloaded{[&](const op::Conv& conv) { slide(conv.kernel, conv.stride); },
                       [&](const op::MaxPool& pool) { slide(pool.kernel, pool.stride); },
                       [&](const op::UpConv& conv) {
                           slide((conv.kernel + 1) / 2, 1);
                           field.stride /= 2;
                       },
                       [&](const op::Upsample&) { field.stride /= 2; },
                       [](const AnyOf<op::Input, op::Standardize, op::PadToMultiple, op::CropToMatch,
                                      op::Linear, op::BatchNorm, op::GroupNorm, op::Relu, op::Relu6,
                                      op::GlobalAveragePool, op::Flatten, op::Dropout, op::Add, op::Concat,
                                      op::Rescale, op::LayerNorm, op::LayerScale, op::Gelu, op::Tokenize,
                                      op::Attention, op::ClassToken, op::PatchTokens> auto&) {}},
            node.op);
        fields.push_back(field);
    }
    return maxSize;
}

} // namespace headroom::nn
