#include "core/planning/work.h"

#include "core/base/numbers.h"
#include "core/nn/cpu/kernel_choice.h"
#include "core/nn/cpu/matrix_product.h"
#include "core/tasks/detect/models.h"

namespace headroom {
namespace {

using namespace nn;

/// The work of one node in one pass.
class LayerWork {
public:
    LayerWork(const Node& node, MapSize input, MapSize output, double images, const Pass& pass)
        : m_node(node), m_size(output), m_images(images), m_pass(pass),
          m_inputPositions(images * input.width * input.height),
          m_positions(images * output.width * output.height)
    {
        m_forward[Effort::Operators] = 1;
        std::visit([this](const auto& op) { count(op); }, node.op);
    }

    const Work& forward() const { return m_forward; }
    double values() const { return m_positions * m_node.channels; }

private:
    void count(const op::Conv& conv)
    {
        const double weights = weightsOf(conv.kernel) / conv.groups;
        if (conv.groups > 1) {
            countConvolution(Effort::DepthwiseMacs, weights, m_positions);
        } else if (conv.kernel == 3 && conv.stride == 1 &&
                   cpu::suitsWinograd(inputChannels(), m_node.channels, m_pass.normGroup, m_size.height,
                                      m_size.width)) {
            countWinograd(weights);
        } else {
            countConvolution(Effort::ConvolutionMacs, weights, m_positions);
        }
        if (m_pass.isTraining && conv.init != WeightInit::BeforeNorm)
            m_forward[Effort::CheapValues] = values();
    }

    void count(const op::UpConv& conv)
    {
        countConvolution(Effort::ConvolutionMacs, weightsOf(conv.kernel), m_inputPositions);
    }

    void count(const op::Linear& /*op*/)
    {
        m_forward[Effort::MatrixMacs] = weightsOf(1) * m_positions;
        m_forward[Effort::ConvolutionValues] = values() + inputValues();
        m_forward[Effort::MatrixWeights] = weightsOf(1);
    }

    void count(const op::Attention& /*op*/) { m_forward[Effort::MatrixMacs] = 2 * values() * m_size.width; }

    void count(const op::BatchNorm& /*op*/)
    {
        if (!m_pass.isTraining || m_node.isFrozen) {
            m_forward[Effort::CheapValues] = m_pass.isTraining ? values() : 0; // Prediction fuses it.
            return;
        }
        countStatistics(values());
        m_forward[Effort::Operators] = 3 * groups();
    }

    void count(const op::GroupNorm& /*op*/) { m_forward[Effort::CostlyValues] = values(); }
    // An activation is nearly always fused with the layer before it.
    void count(const op::Relu& /*op*/) {}
    void count(const op::Relu6& /*op*/) {}
    void count(const op::MaxPool& /*op*/) { countStatistics(inputValues()); }

    template <typename Other>
    void count(const Other& /*op*/)
    {
        constexpr bool isCostly = std::same_as<Other, op::LayerNorm> || std::same_as<Other, op::Gelu> ||
                                  std::same_as<Other, op::Standardize>;
        m_forward[isCostly ? Effort::CostlyValues : Effort::CheapValues] = values();
    }

    void countConvolution(Effort macs, double weights, double positions)
    {
        m_forward[macs] = weights * positions;
        if (macs == Effort::ConvolutionMacs)
            m_forward[Effort::RaggedMacs] = m_forward[macs] * (panelExcess() - 1);
        m_forward[Effort::ConvolutionValues] = values() + inputValues();
        m_forward[Effort::KernelWeights] = weights;
    }

    void countWinograd(double weights)
    {
        const double tiled = m_images * roundUp(m_size.width, 4) * roundUp(m_size.height, 4);
        m_forward[Effort::WinogradMacs] = weights * m_positions;
        m_forward[Effort::RaggedMacs] = weights * (tiled * panelExcess() - m_positions) / 4;
        m_forward[Effort::WinogradValues] = tiled * (m_node.channels + inputChannels());
        m_forward[Effort::WinogradWeights] = weights;
    }

    void countStatistics(double over)
    {
        m_forward[Effort::NormValues] = over;
        if (!cpu::fillsVectors(m_node.channels))
            m_forward[Effort::RaggedPositions] = m_positions;
    }

    double panelExcess() const
    {
        return 1.0 * roundUp<std::int64_t>(m_node.channels, cpu::panelWidth) / m_node.channels;
    }
    int inputChannels() const { return m_node.inputs.front().channels; }
    double inputValues() const { return m_inputPositions * inputChannels(); }
    double weightsOf(int kernel) const { return 1.0 * kernel * kernel * inputChannels() * m_node.channels; }
    double groups() const { return m_pass.images / m_pass.normGroup; }

    const Node& m_node;
    MapSize m_size;
    double m_images; // or regions
    const Pass& m_pass;
    double m_inputPositions; // This and the next are for all images together.
    double m_positions;
    Work m_forward;
};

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
    static constexpr std::array names{"winograd_macs",
                                      "winograd_values",
                                      "winograd_weights",
                                      "convolution_macs",
                                      "depthwise_macs",
                                      "ragged_macs",
                                      "matrix_macs",
                                      "convolution_values",
                                      "kernel_weights",
                                      "matrix_weights",
                                      "norm_values",
                                      "ragged_positions",
                                      "costly_values",
                                      "cheap_values",
                                      "loss_values",
                                      "output_values",
                                      "region_values",
                                      "updates",
                                      "operators",
                                      "examples",
                                      "augmented_values",
                                      "pastes",
                                      "flow_pixels",
                                      "jpeg_pixels",
                                      "lossless_pixels",
                                      "scored_pixels",
                                      "scored_images",
                                      "stored_values",
                                      "starts"};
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
    work[Effort::Examples] = pass.images;
    int block = 0;
    for (int index = 0; const Node& node : graph.nodes()) {
        const bool isInRegionHead = index > trunk.last;
        const LayerWork layer(node, sizes[node.inputs.empty() ? index : node.inputs.front().node],
                              sizes[index], isInRegionHead ? pass.images * pass.regions : pass.images, pass);
        const bool learns = pass.isTraining && !node.name.empty() && !node.isFrozen;
        const bool passesGradients =
            std::ranges::any_of(node.inputs, [&](Value each) { return requiresGrad[each.node]; });
        requiresGrad.push_back(learns || passesGradients);

        // The gradients of the weights and those of the inputs each cost about one more forward pass.
        const bool isRecomputed = requiresGrad.back() && block < pass.checkpointedBlocks;
        Work own = layer.forward() * (1 + int{learns} + int{passesGradients} + int{isRecomputed});
        if (std::ranges::count(trunk.outputs, index) > 0 && !node.isPooled && pass.decodesWholeMaps)
            own[pass.isTraining ? Effort::LossValues : Effort::OutputValues] = layer.values();
        if (index == trunk.last + 1)
            own[Effort::RegionValues] = (pass.isTraining ? 2 : 1) * layer.values();
        work += own * (isInRegionHead ? pass.regionPasses : 1);
        block += node.endsBlock ? 1 : 0;
        ++index;
    }
    return work;
}

} // namespace headroom
