// What each layer of a graph computes, in LibTorch's operators.

#include "core/nn/cpu/convolution.h"
#include "core/nn/cpu/max_pool.h"
#include "core/nn/cpu/normalization.h"
#include "core/nn/host_tensors.h"
#include "core/nn/lean_layers.h"
#include "core/nn/network.h"
#include "core/nn/transformer.h"

#include <ATen/Parallel.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/conv_transpose2d.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/group_norm.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/replication_pad2d.h>
#include <ATen/ops/upsample_bilinear2d.h>
#include <ATen/ops/upsample_nearest2d.h>

namespace headroom::nn {

/// Computes one node. It has a call operator for every Op, so a new layer cannot be forgotten here.
class Network::Interpreter {
public:
    Interpreter(Network& network, int node, int lastFused, const Values& values, Mode mode)
        : m_network(network), m_node(node), m_lastFused(lastFused), m_values(values), m_mode(mode),
          m_pass(mode.pass)
    {
    }

    at::Tensor operator()(const op::Input& /*op*/) const { return m_values[m_node]; }

    at::Tensor operator()(const op::Standardize& /*op*/) const
    {
        return (input() - nodeTensor(0)).div_(nodeTensor(1));
    }

    at::Tensor operator()(const op::PadToMultiple& pad) const
    {
        const auto missing = [&](int axis) {
            return roundUp<std::int64_t>(input().size(axis), pad.multiple) - input().size(axis);
        };
        if (missing(2) == 0 && missing(3) == 0)
            return input();
        if (pad.with == op::PadToMultiple::With::Zeros)
            return at::constant_pad_nd(input(), {0, missing(3), 0, missing(2)});
        return at::replication_pad2d(input(), {0, missing(3), 0, missing(2)});
    }

    at::Tensor operator()(const op::CropToMatch& /*op*/) const
    {
        if (input().size(2) == input(1).size(2) && input().size(3) == input(1).size(3))
            return input();
        return input().narrow(2, 0, input(1).size(2)).narrow(3, 0, input(1).size(3));
    }

    at::Tensor operator()(const op::Rescale& scale) const
    {
        const auto side = [&](int axis) { return input().size(axis) / scale.denominator * scale.numerator; };
        return at::upsample_bilinear2d(input(), {side(2), side(3)}, false);
    }

    at::Tensor operator()(const op::Conv& conv) const
    {
        const std::int64_t padding = conv.padding();
        if (usesOwnKernel())
            return convolve(
                input(), conv.groups == 1 ? cpu::Convolution::Kind::Dense : cpu::Convolution::Kind::Depthwise,
                {conv.kernel, conv.stride, padding});
        if (std::min(input().size(2), input().size(3)) >= conv.kernel)
            return at::conv2d(cast(input()), parameter(0), bias(), conv.stride, padding, 1, conv.groups);
        // Without AVX-512, oneDNN's backward pass on a feature map smaller than the kernel takes a slow path,
        // with four copies of the weights for each thread. Explicit padding avoids it.
        return at::conv2d(at::constant_pad_nd(cast(input()), {padding, padding, padding, padding}),
                          parameter(0), bias(), conv.stride, at::IntArrayRef{0}, 1, conv.groups);
    }

    at::Tensor operator()(const op::UpConv& conv) const
    {
        const std::int64_t padding = (conv.kernel - 1) / 2;
        if (usesOwnKernel())
            return convolve(input(), cpu::Convolution::Kind::Transposed, {conv.kernel, 2, padding});
        const auto grow = [&](const at::Tensor& shift) {
            return at::conv_transpose2d(cast(input()), parameter(0), shift, 2, padding, conv.kernel % 2);
        };
        // In bf16, oneDNN sums the gradient of this layer's bias in scalar code, for a tenth of a U-Net's
        // step.
        const bool addsBiasApart =
            bias().defined() && !m_network.m_backend.cudaIndex && m_network.m_activationType != at::kFloat;
        return addsBiasApart ? grow({}).add_(bias().view({-1, 1, 1})) : grow(bias());
    }

    at::Tensor operator()(const op::Upsample& /*op*/) const
    {
        return at::upsample_nearest2d(input(), {2 * input().size(2), 2 * input().size(3)});
    }

    at::Tensor operator()(const op::Linear& /*op*/) const
    {
        if (usesOwnKernel()) {
            const at::Tensor maps = node().isFlat ? input().unsqueeze(2).unsqueeze(3) : input();
            const at::Tensor output = convolve(maps, cpu::Convolution::Kind::Dense, {});
            return node().isFlat ? output.flatten(1) : output;
        }
        return onChannels([&](const at::Tensor& rows) {
            return accumulatingLinear(rows, nodeTensor(0), parameter(1, at::kFloat));
        });
    }

    at::Tensor operator()(const op::BatchNorm& /*op*/) const
    {
        if (m_pass && !node().isFrozen) {
            const int layer = m_network.m_ghostLayers.at(m_node);
            if (usesOwnKernel())
                return normalizeAndActivate(layer);
            return m_mode.fusedNorms ? m_mode.fusedNorms->train(layer, input(), m_network.activationLayout())
                                     : m_network.m_ghostNorm.train(layer, input(), m_pass->normGroup,
                                                                   !m_mode.isRecomputation);
        }
        const BatchNormLayer norm = m_network.batchNormOf(m_node);
        // The choice must not depend on whether this block is being recomputed, since
        // the variants round differently.
        if (!m_pass || !m_network.m_requiresGrad[m_node])
            return norm.infer(input());
        return m_network.m_backend.isAsynchronous ? norm.applyFrozenFused(input(), m_network.m_zeros)
                                                  : norm.applyFrozenInPlace(input());
    }

    at::Tensor operator()(const op::GroupNorm& norm) const
    {
        if (m_network.m_backend.cudaIndex)
            return at::group_norm(input(), norm.groups, parameter(0), parameter(1), normEpsilon);
        return groupNormInSameLayout(input(), norm.groups, parameter(0), parameter(1), normEpsilon);
    }

    at::Tensor operator()(const op::LayerNorm& /*op*/) const
    {
        return onChannels([&](const at::Tensor& rows) {
            return at::layer_norm(rows, rows.size(1), parameter(0), parameter(1), layerNormEpsilon);
        });
    }

    at::Tensor operator()(const op::LayerScale& /*op*/) const
    {
        return onChannels([&](const at::Tensor& rows) { return rows * parameter(0); });
    }

    at::Tensor operator()(const op::Gelu& /*op*/) const
    {
        return onChannels([](const at::Tensor& rows) { return at::gelu(rows); });
    }

    at::Tensor operator()(const op::Relu& /*op*/) const
    {
        // No layer that precedes a ReLU needs its own output for its gradient.
        const bool onlyReader = m_network.m_readerCounts[node().inputs.front().node] == 1;
        return onlyReader ? input().relu_() : input().relu();
    }

    at::Tensor operator()(const op::Relu6& /*op*/) const { return relu6InPlace(input()); }

    at::Tensor operator()(const op::MaxPool& pool) const
    {
        if (usesOwnKernel())
            return cpu::maxPool(input(), pool);
        return at::max_pool2d(input(), pool.kernel, pool.stride, pool.padding, 1, pool.ceilMode);
    }

    at::Tensor operator()(const op::GlobalAveragePool& /*op*/) const { return input().mean({2, 3}); }

    at::Tensor operator()(const op::Flatten& /*op*/) const { return input().flatten(1); }

    at::Tensor operator()(const op::Dropout& dropout) const
    {
        if (!m_pass)
            return input();
        const at::Tensor keep = hostZeros(input().sizes(), at::kFloat, input().device());
        const std::int64_t features = keep.size(1);
        generate(keep, [&, index = std::int64_t{0}]() mutable {
            Random random = m_pass->rng[index / features].fork(m_node).fork(index % features);
            ++index;
            return random.chance(dropout.rate) ? 0.0F : static_cast<float>(1 / (1 - dropout.rate));
        });
        return input() * cast(upload(keep, input().device()));
    }

    at::Tensor operator()(const op::Add& /*op*/) const { return input() + input(1); }

    at::Tensor operator()(const op::Concat& /*op*/) const { return at::cat({input(), input(1)}, 1); }

    at::Tensor operator()(const op::Tokenize& tokens) const
    {
        return asRow(tokenize(input().permute({0, 2, 3, 1}), parameter(0, at::kFloat),
                              parameter(1, at::kFloat), tokens.gridSide));
    }

    at::Tensor operator()(const op::Attention& layer) const
    {
        return asRow(attention(inputTokens(0), inputTokens(1), inputTokens(2), layer.heads));
    }

    at::Tensor operator()(const op::ClassToken& /*op*/) const { return inputTokens(0).select(1, 0); }

    at::Tensor operator()(const op::PatchTokens& /*op*/) const
    {
        const at::Tensor patches = inputTokens(0).slice(1, 1).contiguous();
        return patches.unflatten(1, {input(1).size(2), input(1).size(3)}).permute({0, 3, 1, 2});
    }

private:
    bool usesOwnKernel() const { return m_network.usesOwnKernel(m_node); }

    /// The activation that is fused with this node, if any.
    cpu::Bounds fusedBounds() const
    {
        const Op& last = m_network.m_graph.nodes()[m_lastFused].op;
        if (std::holds_alternative<op::Relu6>(last))
            return {0, 6};
        return std::holds_alternative<op::Relu>(last) ? cpu::Bounds{.low = 0} : cpu::Bounds();
    }

    at::Tensor convolve(const at::Tensor& x, cpu::Convolution::Kind kind, cpu::Window window) const
    {
        const cpu::Convolution layer{kind,
                                     window,
                                     nodeTensor(0),
                                     bias(),
                                     m_pass ? m_pass->normGroup : 1,
                                     m_network.m_backend.plannedThreads.value_or(at::get_num_threads())};
        if (m_pass && m_network.m_requiresGrad[m_node])
            return layer.train(x);
        cpu::Convolution::Tail tail{.bounds = fusedBounds()};
        for (int index = m_node + 1; index <= m_lastFused; ++index) {
            const Node& fused = m_network.m_graph.nodes()[index];
            if (std::holds_alternative<op::BatchNorm>(fused.op))
                tail.norm = m_network.batchNormOf(index);
            else if (std::holds_alternative<op::Add>(fused.op))
                tail.residual = m_values[std::min(fused.inputs[0].node, fused.inputs[1].node)];
        }
        return layer.infer(x, tail);
    }

    at::Tensor normalizeAndActivate(int layer) const
    {
        const auto [output, moments] =
            cpu::normalizeAndClamp(input(), m_network.batchNormOf(m_node), m_pass->normGroup, fusedBounds());
        if (!m_mode.isRecomputation && !output.is_meta())
            m_network.m_ghostNorm.add(layer, moments, output.numel() / output.size(1));
        return output;
    }

    /// Applies `layer` to the input as [positions, C]. For channels-last maps that takes no copy.
    at::Tensor onChannels(c10::function_ref<at::Tensor(const at::Tensor&)> layer) const
    {
        if (node().isFlat)
            return layer(cast(input()));
        const at::Tensor rows = layer(cast(input()).permute({0, 2, 3, 1}).flatten(0, 2));
        return rows.unflatten(0, {-1, input().size(2), input().size(3)}).permute({0, 3, 1, 2});
    }
    /// These two go between the graph's tokens, [N, C, 1, T], and [N, T, C].
    at::Tensor inputTokens(int index) const { return input(index).squeeze(2).transpose(1, 2); }
    static at::Tensor asRow(const at::Tensor& tokens) { return tokens.unsqueeze(1).permute({0, 3, 1, 2}); }

    const Node& node() const { return m_network.m_graph.nodes()[m_node]; }
    const at::Tensor& input(int index = 0) const { return m_values[node().inputs[index].node]; }
    const at::Tensor& nodeTensor(int index) const { return m_network.m_nodeTensors[m_node][index]; }
    /// One of the node's parameters, by default in the type of the activations.
    at::Tensor parameter(int index, std::optional<at::ScalarType> type = {}) const
    {
        const at::Tensor& tensor = nodeTensor(index);
        const at::ScalarType wanted = type.value_or(m_network.m_activationType);
        if (!m_network.m_backend.isAsynchronous)
            return tensor.to(wanted);
        return m_network.m_bucket->read(
            tensor, wanted, tensor.dim() == 4 ? m_network.activationLayout() : at::MemoryFormat::Contiguous);
    }
    at::Tensor bias() const
    {
        return m_network.m_nodeTensors[m_node].size() > 1 ? parameter(1) : at::Tensor();
    }
    /// Casts are explicit because the dry run would not see those of autocast.
    at::Tensor cast(const at::Tensor& tensor) const { return tensor.to(m_network.m_activationType); }

    Network& m_network;
    int m_node;
    int m_lastFused;
    const Values& m_values;
    Mode m_mode;
    const TrainingPass* m_pass;
};

at::Tensor Network::compute(int node, int lastFused, const Values& values, Mode mode)
{
    return std::visit(Interpreter(*this, node, lastFused, values, mode), m_graph.nodes()[node].op);
}

} // namespace headroom::nn
