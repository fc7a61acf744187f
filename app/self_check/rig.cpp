#include "app/self_check/rig.h"

#include "core/tasks/classify/loss.h"
#include "core/tasks/classify/models.h"
#include "core/tasks/detect/detector.h"
#include "core/tasks/detect/models.h"
#include "core/tasks/instances/loss.h"
#include "core/tasks/instances/models.h"
#include "core/tasks/pose/centre_loss.h"
#include "core/tasks/pose/loss.h"
#include "core/tasks/pose/models.h"
#include "core/tasks/segment/loss.h"
#include "core/tasks/segment/unet.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>

namespace headroom {

namespace {

constexpr int classes = 2;

nn::Anchors anchors()
{
    return {{12, 24, 48, 400}, {0.5, 1, 2}};
}

/// A model with its loss. The Heads that join them in the program need Qt, which this check does without.
struct Subject {
    Architecture model;
    nn::LossFunction loss;
    TensorShape targets;
    int keypointStride = 0; ///< If the targets are keypoints, the pixels that their unit spans.
};

Subject subjectOf(const Case& shape)
{
    const TensorShape classTargets{{shape.batch}, at::kLong};
    const auto classifier = [&](const Architecture& model) {
        return Subject{model, nn::lossOf(classificationLoss), classTargets};
    };
    const auto segmenter = [&](const Architecture& model) {
        return Subject{
            model, nn::lossOf(segmentationLoss), {{shape.batch, shape.side, shape.side}, at::kByte}};
    };
    const auto detector = [&](const Architecture& model, auto make) {
        const nn::AnchorRule rule = model.anchorRule(shape.backbone.value_or(model.backbone));
        return Subject{
            model,
            lossOf(make({.levels = rule.levelsOf(anchors()), .finestStride = rule.finestStride, .rois = 32})),
            classTargets};
    };
    const auto poseModel = [&](const Architecture& model) {
        return Subject{model, poseLoss({shape.heatmapLoss}), {{shape.batch, classes, 1, pointTargetSize}}, 1};
    };
    const auto centreModel = [&](const Architecture& model) {
        return Subject{
            model, centreLoss(4), {{shape.batch, 1 + classes, 2, animalTargetSize}}, centre_maps::stride};
    };
    const auto flowModel = [&](const Architecture& model) {
        return Subject{model, nn::lossOf(flowLoss), {{shape.batch, TargetPlanes, shape.side, shape.side}}};
    };
    const std::vector<Subject> all{classifier(convNetArchitecture()),
                                   classifier(mlpArchitecture()),
                                   classifier(resNetArchitecture()),
                                   classifier(backboneClassifierArchitecture()),
                                   segmenter(uNetArchitecture()),
                                   segmenter(backboneUNetArchitecture()),
                                   detector(fasterRcnnArchitecture(), &makeFasterRcnn),
                                   detector(ssdArchitecture(), &makeSsd),
                                   poseModel(hourglassArchitecture()),
                                   poseModel(leapArchitecture()),
                                   poseModel(backbonePoseArchitecture()),
                                   centreModel(centreNetArchitecture()),
                                   centreModel(backboneCentreNetArchitecture()),
                                   flowModel(flowUNetArchitecture()),
                                   flowModel(backboneFlowUNetArchitecture())};
    const auto found =
        std::ranges::find(all, shape.model, [](const Subject& each) { return each.model.name; });
    TORCH_CHECK(found != all.end(), "subjectOf() does not list the model ", shape.model);
    return *found;
}

nn::Graph graphOf(const Case& shape)
{
    const Architecture model = subjectOf(shape).model;
    return model.define({.inputWidth = shape.side,
                         .inputHeight = shape.side,
                         .inputMean = {0.5F},
                         .inputDeviation = {0.3F},
                         .classes = shape.model.ends_with("flow-unet") ? flowChannelsFor(classes) : classes,
                         .filters = shape.filters,
                         .depth = model.depth(shape.side),
                         .stacks = 2,
                         .norm = shape.norm,
                         .backbone = shape.backbone.value_or(model.backbone),
                         .dropout = 0.2,
                         .frozenStages = shape.isPretrained ? 2 : 0,
                         .freezesBatchNorms = shape.isPretrained,
                         .anchors = anchors(),
                         .heatmapLoss = shape.heatmapLoss});
}

Boxes randomBoxes(int count, float side, Random random)
{
    const auto randomLength = [&](double low, double high) {
        return side * static_cast<float>(random.uniform(low, high));
    };
    Boxes boxes;
    while (std::ssize(boxes) < count) {
        const Bounds size{0, 0, randomLength(0.1, 0.5), randomLength(0.1, 0.5)};
        const float left = randomLength(0, 0.5);
        boxes.push_back({size.moved(left, randomLength(0, 0.5)), static_cast<int>(boxes.size()) % classes});
    }
    return boxes;
}

at::Tensor randomTensor(const TensorShape& shape, int values, Random random)
{
    const at::Tensor bytes = at::empty(shape.sizes, at::kByte);
    std::generate_n(bytes.data_ptr<std::uint8_t>(), bytes.numel(),
                    [&] { return random.between(0, values - 1); });
    return bytes.to(shape.type);
}

std::shared_ptr<const Accelerator> warmedUp(std::shared_ptr<const Accelerator> accelerator)
{
    accelerator->warmUp(Sensors::local());
    return accelerator;
}

} // namespace

PlanCandidates Case::candidates() const
{
    const nn::Graph graph = graphOf(*this);
    const bool hasGroups = std::ranges::any_of(graph.nodes(), [](const nn::Node& node) {
        return std::holds_alternative<nn::op::BatchNorm>(node.op) && !node.isFrozen;
    });
    return {batch, hasGroups ? 2 : 1, graph.blockCount()};
}

Workload Case::workload() const
{
    const TensorShape pixels{{batch, side, side, 1}, at::kByte};
    const Subject subject = subjectOf(*this);
    return {graphOf(*this),  subject.loss, nn::OptimizerKind::AdamW, precision, pixels,
            subject.targets, pixels,       subject.targets};
}

DeviceMemory::DeviceMemory(std::shared_ptr<const Accelerator> accelerator)
    : m_accelerator(warmedUp(std::move(accelerator))), m_limit(m_accelerator)
{
}

void DeviceMemory::setLimit(Bytes limit)
{
    m_limit.set(limit);
    m_accelerator->emptyCache();
    m_accelerator->resetPeaks();
}

Rig::Rig(const Case& shape, const nn::Backend& backend)
    : m_workload(shape.workload()), m_network(m_workload.graph, backend, 1, shape.precision),
      m_optimizer(m_workload.optimizer, m_network.parameters(), 0.01),
      m_batch{randomTensor(m_workload.pixels, 256, Random(2)),
              randomTensor(m_workload.targets, classes, Random(3))}
{
    m_batch.totals = {shape.batch, m_batch.targets.numel()};
    if (const int stride = subjectOf(shape).keypointStride; stride > 0) // The flags stay 0 or 1.
        m_batch.targets.narrow(3, 0, 2).mul_(0.4 * shape.side / stride).add_(0.3 * shape.side / stride);
    for (int sample = 0; sample < shape.batch; ++sample) {
        m_batch.rng.emplace_back(sample);
        m_batch.boxes.push_back(randomBoxes(sample, static_cast<float>(shape.side), Random(sample)));
    }
}

nn::StepResult Rig::forwardBackward(nn::MicroBatchPlan microBatching, double lossScale)
{
    return {m_network, nn::accumulateGradients(m_network, m_workload.loss, m_batch, microBatching, lossScale),
            lossScale};
}

double Rig::computeGradients(nn::MicroBatchPlan microBatching, double lossScale)
{
    const nn::StepResult stepResult = forwardBackward(microBatching, lossScale);
    return stepResult.isFinite() ? stepResult.loss() : std::numeric_limits<double>::quiet_NaN();
}

nn::StepResult Rig::step(nn::MicroBatchPlan microBatching, double lossScale)
{
    nn::StepResult stepResult = forwardBackward(microBatching, lossScale);
    stepResult.apply(m_network, m_optimizer, 1e-3, ++m_steps);
    return stepResult;
}

at::Tensor Rig::gradients() const
{
    std::vector<at::Tensor> parts;
    for (const auto& [name, parameter] : m_network.parameters())
        parts.push_back(parameter.grad().cpu().flatten());
    return at::cat(parts);
}

at::Tensor Rig::state() const
{
    std::vector<at::Tensor> parts;
    for (const nn::NamedTensors& tensors : {m_network.state(), m_optimizer.state()}) {
        for (const auto& [name, tensor] : tensors)
            parts.push_back(tensor.detach().cpu().flatten());
    }
    return at::cat(parts);
}

double relativeError(const at::Tensor& actual, const at::Tensor& expected)
{
    return ((actual - expected).norm() / expected.norm()).item<double>();
}

} // namespace headroom
