#include "core/nn/network.h"

#include "core/nn/cpu/kernel_choice.h"
#include "core/nn/host_tensors.h"
#include "core/nn/lean_layers.h"
#include "core/nn/torch_compat.h"
#include "core/nn/transfer.h"

#include <ATen/TensorOperators.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/_foreach_zero.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/full_like.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <torch/csrc/autograd/autograd.h>

#include <algorithm>

namespace headroom::nn {
namespace {

at::Tensor createTensor(const TensorSpec& spec, at::Device device, at::MemoryFormat layout, Random random)
{
    at::Tensor tensor = at::empty(spec.shape, at::TensorOptions(device).dtype(at::kFloat),
                                  spec.shape.size() == 4 ? layout : at::MemoryFormat::Contiguous);
    generate(tensor, [&] { return spec.centre + spec.spread * static_cast<float>(random.uniform(-1, 1)); });

    return tensor;
}

Extent extentOf(const at::Tensor& images)
{
    return {static_cast<float>(images.size(3)), static_cast<float>(images.size(2))};
}

at::Tensor perChannel(const std::vector<float>& values, at::Device device)
{
    return at::tensor(values).view({1, -1, 1, 1}).to(device);
}

at::MemoryFormat formatOf(Layout layout)
{
    return layout == Layout::ChannelsLast ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::Contiguous;
}

} // namespace

Network::Network(Graph graph, Backend backend, std::uint64_t seed, Precision precision)
    : m_graph(std::move(graph)), m_backend(backend), m_device(deviceOf(backend)),
      m_readerCounts(m_graph.nodes().size())
{
    setPrecision(precision);
    const Random weightRng = Random(seed).fork("weights");
    for (const Node& node : m_graph.nodes()) {
        if (node.endsBlock)
            m_blockEnds.push_back(static_cast<int>(m_nodeTensors.size()));
        createTensorsOf(node, weightRng);
        bool requiresGrad = !node.name.empty() && !node.isFrozen;
        for (const Value input : node.inputs) {
            ++m_readerCounts[input.node];
            requiresGrad = requiresGrad || m_requiresGrad[input.node];
        }
        m_requiresGrad.push_back(requiresGrad);
    }
    for (const Graph::Part& part : {m_graph.trunk(), m_graph.regionHead().value_or(Graph::Part())}) {
        for (const int output : part.outputs)
            ++m_readerCounts[output];
    }
    setUpBatchNorms();
}

void Network::createTensorsOf(const Node& node, const Random& weightRng)
{
    std::vector<at::Tensor>& tensors = m_nodeTensors.emplace_back();
    for (const TensorSpec& spec : tensorsOf(node)) {
        at::Tensor& tensor = m_state[spec.name];
        if (!tensor.defined()) {
            tensor = createTensor(spec, m_device, formatOf(m_backend.fp32Layout), weightRng.fork(spec.name));
            if (spec.isParameter && !node.isFrozen) {
                tensor.mutable_grad() = at::zeros_like(tensor);
                m_parameters.emplace(spec.name, tensor.set_requires_grad(true));
                m_lrFactors.emplace(spec.name, node.lrFactor);
            }
        }
        tensors.push_back(tensor);
    }
    if (const auto* standardize = std::get_if<op::Standardize>(&node.op))
        tensors = {perChannel(standardize->mean, m_device), perChannel(standardize->deviation, m_device)};
}

BatchNormLayer Network::batchNormOf(int node) const
{
    const std::vector<at::Tensor>& tensors = m_nodeTensors[node];
    return {tensors[0], tensors[1], tensors[2], tensors[3]};
}

void Network::setUpBatchNorms()
{
    std::vector<BatchNormLayer> trainable;
    int widestFrozen = 0;
    for (int index = 0; const Node& node : m_graph.nodes()) {
        if (std::holds_alternative<op::BatchNorm>(node.op) && node.isFrozen) {
            widestFrozen = std::max(widestFrozen, m_requiresGrad[index] ? node.channels : 0);
        } else if (std::holds_alternative<op::BatchNorm>(node.op)) {
            m_ghostLayers[index] = static_cast<int>(trainable.size());
            trainable.push_back(batchNormOf(index));
        }
        ++index;
    }
    m_ghostNorm = GhostBatchNorm(std::move(trainable));
    m_zeros = at::zeros({widestFrozen}, m_device);
}

at::MemoryFormat Network::activationLayout() const
{
    return formatOf(m_activationType == at::kFloat ? m_backend.fp32Layout : Layout::ChannelsLast);
}

void Network::setPrecision(Precision precision)
{
    TORCH_CHECK(cpuHasHalf || m_backend.cudaIndex || precision != Precision::Fp16,
                "This LibTorch cannot compute in fp16 on the CPU. Use precision=fp32.");
    m_activationType =
        std::array{at::kFloat, at::kHalf, at::kBFloat16}.at(static_cast<std::size_t>(precision));
}

at::Tensor Network::forwardBackward(at::Tensor images, const TrainingPass& pass, const Objective& objective)
{
    const int given = images.dim() == 2 ? m_graph.frozenFeatures().value_or(Value()).node : 0;
    const int blocks = given > 0 ? 0 : pass.checkpointedBlocks;
    const auto firstOf = [&](int block) { return block == 0 ? given + 1 : m_blockEnds[block - 1] + 1; };

    std::optional<FusedBatchNormPass> fusedNorms;
    if (interleavesNormGroups())
        fusedNorms.emplace(m_ghostNorm, images.size(0) / pass.normGroup);
    Mode mode{&pass, fusedNorms ? &*fusedNorms : nullptr};

    // The outputs of checkpointed blocks are leaves, in which the gradients from later blocks accumulate.
    const Extent image = given > 0 ? Extent() : extentOf(images);
    Values checkpoints(m_graph.nodes().size());
    checkpoints[given] = std::move(images);
    for (int block = 0; block < blocks; ++block) {
        const at::NoGradGuard noGrad;
        const int end = m_blockEnds[block];
        checkpoints[end] =
            run(checkpoints, firstOf(block), end, mode)[end].requires_grad_(m_requiresGrad[end]);
    }

    at::Tensor value = forwardBackwardFrom(checkpoints, firstOf(blocks), image, mode, objective);

    mode.isRecomputation = true;
    for (int block = blocks - 1; block >= 0 && m_requiresGrad[m_blockEnds[block]]; --block) {
        const int end = m_blockEnds[block];
        const at::Tensor gradient = std::exchange(checkpoints[end], {}).grad();
        run(checkpoints, firstOf(block), end, mode)[end].backward(gradient);
    }
    if (fusedNorms)
        fusedNorms->finish(*m_bucket);
    m_bucket->flush();
    return value;
}

at::Tensor Network::forwardBackwardFrom(const Values& checkpoints, int first, Extent image, Mode mode,
                                        const Objective& objective)
{
    // The result is detached, since its graph would keep the leaves alive.
    const auto backward = [scale = mode.pass->lossScale](const at::Tensor& term) {
        term.backward(at::full_like(term, scale));
        return term.detach();
    };
    std::vector<Fork> forks;
    mode.forks = m_backend.isAsynchronous && m_graph.regionHead() ? &forks : nullptr;
    const auto forward = [&] {
        Outputs outputs = finishTrunk(checkpoints, first, image, mode);
        if (mode.forks)
            outputs.backwardEarly = backward;
        return objective(outputs);
    };
    at::Tensor value = backward(forward());

    std::vector<at::Tensor> roots;
    for (const Fork& fork : std::exchange(forks, {}))
        roots.push_back(withGradient(fork.features, fork.leaf.grad()));
    if (!roots.empty())
        torch::autograd::backward(roots);
    return value;
}

Outputs Network::infer(at::Tensor images)
{
    const Extent image = extentOf(images);
    Values values(m_graph.nodes().size());
    values.front() = std::move(images);
    return finishTrunk(std::move(values), 1, image, {});
}

at::Tensor Network::inferFirstOutput(at::Tensor images)
{
    const at::NoGradGuard noGrad;
    const int last = m_graph.trunk().outputs.front();
    int first = last;
    while (const int before = m_graph.nodes()[first].inputs.front().node)
        first = before;
    Values values(m_graph.nodes().size());
    values.front() = std::move(images);
    return run(std::move(values), first, last, {})[last];
}

at::Tensor Network::frozenFeaturesOf(at::Tensor images)
{
    const at::NoGradGuard noGrad;
    const int last = m_graph.frozenFeatures().value_or(Value()).node;
    Values values(m_graph.nodes().size());
    values.front() = std::move(images);
    return run(std::move(values), 1, last, {})[last].to(at::kFloat);
}

Outputs Network::finishTrunk(Values values, int first, Extent image, Mode mode)
{
    const auto finish = [this, mode](Values nodeValues, int from, const Graph::Part& part) {
        const at::AutoGradMode gradients(mode.pass != nullptr);
        nodeValues = run(std::move(nodeValues), from, part.last, mode);
        std::vector<at::Tensor> outputs;
        outputs.reserve(part.outputs.size());
        for (const int node : part.outputs)
            outputs.push_back(nodeValues[node]);
        return outputs;
    };

    Outputs outputs{finish(std::move(values), first, m_graph.trunk()), image};
    if (const std::optional<Graph::Part> head = m_graph.regionHead()) {
        outputs.regionHead = [finish, part = *head](at::Tensor pooled) {
            Values nodeValues(part.last + 1);
            nodeValues[part.input] = std::move(pooled);
            std::vector<at::Tensor> headOutputs = finish(std::move(nodeValues), part.input + 1, part);
            for (at::Tensor& headOutput : headOutputs)
                headOutput = headOutput.to(at::kFloat);
            return headOutputs;
        };
    }
    return outputs;
}

Network::Values Network::run(Values values, int first, int last, Mode mode)
{
    const std::vector<Node>& nodes = m_graph.nodes();
    std::vector<int> readersLeft = m_readerCounts;
    for (int index = first; index <= last;) {
        const int end = lastFusedWith(index, mode);
        values[end] = compute(index, end, values, mode);
        if (mode.forks && nodes[end].isPooled && values[end].requires_grad()) {
            mode.forks->push_back({values[end], values[end].detach().requires_grad_()});
            values[end] = mode.forks->back().leaf;
        }
        for (; index <= end; ++index) {
            for (const Value input : nodes[index].inputs) {
                --readersLeft[input.node];
                if (readersLeft[input.node] == 0)
                    values[input.node].reset();
            }
        }
    }
    return values;
}

bool Network::usesOwnKernel(int node) const
{
    return m_backend.usesOwnKernels && m_activationType == at::kFloat &&
           cpu::hasKernelFor(m_graph.nodes()[node]);
}

int Network::lastFusedWith(int node, Mode mode) const
{
    if (!usesOwnKernel(node))
        return node;
    const std::vector<Node>& nodes = m_graph.nodes();
    int last = node;
    // What needs a gradient does not depend on whether a block is being recomputed, and so nor does the
    // rounding.
    const auto needsGradient = [&](int index) { return mode.pass != nullptr && m_requiresGrad[index]; };
    const auto fuseNextIf = [&]<typename... Ops>(const Ops&...) {
        const int next = last + 1;
        if (next < std::ssize(nodes) && (std::holds_alternative<Ops>(nodes[next].op) || ...) &&
            std::ranges::count(nodes[next].inputs, last, &Value::node) == 1 && m_readerCounts[last] == 1 &&
            !nodes[last].endsBlock && needsGradient(next) == needsGradient(node))
            last = next;
    };
    const Op& own = nodes[node].op;
    if (std::holds_alternative<op::BatchNorm>(own) && needsGradient(node) && !nodes[node].isFrozen) {
        fuseNextIf(op::Relu(), op::Relu6());
    } else if ((std::holds_alternative<op::Conv>(own) || std::holds_alternative<op::UpConv>(own)) &&
               !needsGradient(node)) {
        fuseNextIf(op::BatchNorm());
        fuseNextIf(op::Add());
        fuseNextIf(op::Relu(), op::Relu6());
    }
    return last;
}

void Network::beginStep()
{
    m_bucket->clear();
    if (!m_parameters.empty() && !m_backend.isDryRun)
        at::_foreach_zero_(gradients());
    m_ghostNorm.discard();
}

std::vector<at::Tensor> Network::gradients() const
{
    std::vector<at::Tensor> gradients;
    gradients.reserve(m_parameters.size());
    for (const auto& [name, parameter] : m_parameters)
        gradients.push_back(parameter.grad());
    return gradients;
}

void Network::commitStatistics(std::int64_t step, const at::Tensor& skip)
{
    // The weights move fast at first, and statistics that lagged behind would spoil early validations.
    const double momentum = std::max(0.1, 1 / std::sqrt(static_cast<double>(step)));
    m_ghostNorm.commit(momentum, skip);
}

at::Tensor Network::toInput(const at::Tensor& pixels) const
{
    if (pixels.dim() == 2)
        return upload(pixels, m_device);
    const at::Tensor images =
        upload(pixels, m_device).permute({0, 3, 1, 2}).to(at::kFloat, false, true, activationLayout());
    return pixels.scalar_type() == at::kByte ? images.div_(255) : images;
}

} // namespace headroom::nn
