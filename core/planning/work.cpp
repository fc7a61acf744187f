#include "core/planning/work.h"

#include "core/base/numbers.h"
#include "core/base/overloaded.h"
#include "core/tasks/detect/models.h"

namespace headroom {
namespace {

using namespace nn;

/// A node as one pass runs it. The counts of positions and values are for all images together.
struct Layer {
    const Node& node;
    MapSize size;
    double images = 0;
    double inputPositions = 0;
    bool isTraining = false;

    double positions() const { return images * size.width * size.height; }
    double values() const { return positions() * node.channels; }
    int inputChannels() const { return node.inputs.front().channels; }
};

/// This mirrors winogradSuits(), which takes tensors.
bool suitsWinograd(const Layer& layer, const op::Conv& conv)
{
    constexpr int channelsAtOnce = 16;
    constexpr int minTiles = 32;
    const double tiles = layer.images * divideUp(layer.size.width, 4) * divideUp(layer.size.height, 4);
    return layer.isTraining && conv.kernel == 3 && conv.stride == 1 && tiles >= minTiles &&
           layer.node.channels % channelsAtOnce == 0 && layer.inputChannels() % channelsAtOnce == 0;
}

Work forwardWorkOf(const Layer& layer)
{
    Work work;
    const auto product = [&](Effort effort, double weights, double positions) {
        work[effort] = weights * positions;
        work[Effort::ConvolutionValues] = layer.values() + layer.inputPositions * layer.inputChannels();
        work[Effort::WeightReads] = weights;
    };
    const auto weightsOf = [&](int kernel) {
        return 1.0 * kernel * kernel * layer.inputChannels() * layer.node.channels;
    };
    const auto convolution = [&](const op::Conv& conv) {
        Effort effort = conv.kernel == 1 ? Effort::MatrixMacs : Effort::ConvolutionMacs;
        if (conv.groups > 1)
            effort = Effort::DepthwiseMacs;
        else if (suitsWinograd(layer, conv))
            effort = Effort::WinogradMacs;
        else if (layer.node.channels < 16)
            effort = Effort::NarrowMacs;
        product(effort, weightsOf(conv.kernel) / conv.groups, layer.positions());
        work[Effort::CopiedValues] =
            layer.isTraining && conv.init != WeightInit::BeforeNorm ? layer.values() : 0;
    };
    const auto costly = [&] { work[Effort::CostlyValues] = layer.values(); };
    std::visit(
        Overloaded{
            convolution,
            [&](const op::UpConv& conv) {
                product(Effort::ConvolutionMacs, weightsOf(conv.kernel), layer.inputPositions);
            },
            [&](const op::Linear&) { product(Effort::MatrixMacs, weightsOf(1), layer.positions()); },
            [&](const op::Attention&) { work[Effort::MatrixMacs] = 2 * layer.values() * layer.size.width; },
            [&](const op::BatchNorm&) {
                const bool takesStatistics = layer.isTraining && !layer.node.isFrozen;
                work[takesStatistics ? Effort::BatchNormValues : Effort::InPlaceValues] = layer.values();
            },
            [&](const op::MaxPool&) { costly(); }, [&](const op::GroupNorm&) { costly(); },
            [&](const op::LayerNorm&) { costly(); }, [&](const op::Gelu&) { costly(); },
            [&](const op::Relu&) { work[Effort::InPlaceValues] = layer.values(); },
            [&](const op::Relu6&) { work[Effort::InPlaceValues] = layer.values(); },
            [&](const auto&) { work[Effort::CopiedValues] = layer.values(); }},
        layer.node.op);
    work[Effort::Operators] = 1;
    return work;
}

} // namespace

Work& Work::operator+=(const Work& other)
{
    std::ranges::transform(m_amounts, other.m_amounts, m_amounts.begin(), std::plus());
    return *this;
}

Work Work::operator*(double factor) const
{
    Work product = *this;
    for (double& amount : product.m_amounts)
        amount *= factor;
    return product;
}

QJsonObject Work::toJson() const
{
    static constexpr std::array names{
        "winograd_macs",      "narrow_macs",       "convolution_macs", "matrix_macs",     "depthwise_macs",
        "convolution_values", "batch_norm_values", "costly_values",    "in_place_values", "copied_values",
        "loss_values",        "region_values",     "weight_reads",     "updates",         "operators",
        "augmented_values",   "decoded_pixels",    "scored_pixels",    "stored_values",   "starts"};
    static_assert(names.size() == effortCount);
    QJsonObject json;
    for (std::size_t index = 0; index < effortCount; ++index)
        json[names.at(index)] = m_amounts.at(index);
    return json;
}

Work workOf(const Graph& graph, const Pass& pass)
{
    const std::vector<MapSize> sizes = mapSizesOf(graph, pass.image, pooledSide);
    const Graph::Part trunk = graph.trunk();
    std::vector<bool> requiresGrad;
    Work work;
    int block = 0;
    for (int index = 0; const Node& node : graph.nodes()) {
        const double images = index > trunk.last ? pass.images * pass.regions : pass.images;
        const MapSize input = sizes[node.inputs.empty() ? index : node.inputs.front().node];
        const Layer layer{node, sizes[index], images, images * input.width * input.height, pass.isTraining};
        const bool learns = pass.isTraining && !node.name.empty() && !node.isFrozen;
        const bool passesGradients =
            std::ranges::any_of(node.inputs, [&](Value each) { return requiresGrad[each.node]; });
        requiresGrad.push_back(learns || passesGradients);

        // The gradients of the weights and those of the inputs each cost about one more forward pass.
        const bool isRecomputed = requiresGrad.back() && block < pass.checkpointedBlocks;
        work += forwardWorkOf(layer) * (1 + int{learns} + int{passesGradients} + int{isRecomputed});
        const int directions = pass.isTraining ? 2 : 1;
        if (std::ranges::count(trunk.outputs, index) > 0 && !node.isPooled)
            work[Effort::LossValues] += directions * layer.values();
        if (index == trunk.last + 1)
            work[Effort::RegionValues] += directions * layer.values();
        block += node.endsBlock ? 1 : 0;
        ++index;
    }
    return work;
}

} // namespace headroom
