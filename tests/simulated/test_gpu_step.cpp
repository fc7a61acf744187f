#include "app/self_check/rig.h"
#include "core/base/text.h"
#include "core/nn/lean_layers.h"
#include "tests/simulated/gpu/counts.h"
#include "tests/simulated/gpu/stream.h"
#include "tests/support/suite.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/zeros.h>

using namespace headroom;
using nn::Norm;
using nn::Precision;
using simulated::Stream;

namespace {

void addModels(std::initializer_list<Precision> precisions)
{
    QTest::addColumn<Case>("shape");
    const auto pretrained = [](std::string_view model, nn::Backbone backbone) {
        return Case{.model = model, .side = 96, .batch = 3, .backbone = backbone, .isPretrained = true};
    };
    const std::map<QString, Case> models{
        {"mlp", {"mlp", 256, 48, 8}},
        {"convnet", {"convnet", 16, 48, 6}},
        {"convnet with group norm", {"convnet", 16, 48, 3, Norm::Group}},
        {"resnet", {"resnet", 0, 64, 4}},
        {"unet", {"unet", 6, 50, 6}},
        {"faster-rcnn", {"faster-rcnn", 16, 70, 4}},
        {"ssd", {"ssd", 32, 100, 4}},
        {"leap", {"leap", 16, 70, 4}},
        {"hourglass", {"hourglass", 16, 96, 4}},
        {"centernet", {"centernet", 16, 90, 4}},
        {"flow unet", {"flow-unet", 6, 50, 6}},
        {"unet on resnet", {"backbone-unet", 8, 50, 4}},
        {"classifier on convnext", pretrained("backbone-classifier", nn::Backbone::ConvNextTiny)},
        {"pose on dinov2", pretrained("backbone-pose", nn::Backbone::DinoV2Small)},
        {"pretrained faster-rcnn", pretrained("faster-rcnn", nn::Backbone::ResNet18)},
        {"pretrained ssd", pretrained("ssd", nn::Backbone::MobileNet)}};
    for (const Precision precision : precisions) {
        for (auto [name, shape] : models) {
            shape.precision = precision;
            QTest::addRow("%s in %s", qPrintable(name), precision == Precision::Fp32 ? "fp32" : "fp16")
                << shape;
        }
    }
}

/// The running means and variances after the gradients that the rig holds.
at::Tensor statisticsOf(Rig& rig)
{
    rig.network().commitStatistics(
        1, at::zeros({1}, at::TensorOptions(rig.network().device()).dtype(at::kBool)));
    std::vector<at::Tensor> parts{at::ones({1})};
    for (const auto& [name, tensor] : rig.network().state()) {
        if (name.find("running") != std::string::npos)
            parts.push_back(tensor.cpu());
    }
    return at::cat(parts);
}

} // namespace

class TestGpuStep : public QObject {
    Q_OBJECT

    std::optional<DeviceMemory> m_memory;
    nn::Backend m_gpu;

    /// Measures the second step, since the first may set things up.
    DeviceActivity costOfAStep(const Case& shape, nn::MicroBatchPlan microBatching) const
    {
        Rig rig(shape, m_gpu);
        rig.step(microBatching);
        const DeviceActivity before = Stream::instance().activity();
        rig.step(microBatching);
        const DeviceActivity after = Stream::instance().activity();
        return {after.operators - before.operators, after.waits - before.waits};
    }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("SIMULATED_GPU", "orin-nx-16gb");
        m_gpu = m_memory.emplace(cudaAccelerator(Sensors::local().gpus().front())).accelerator().backend();
    }

    void init() { m_memory->setLimit(TensorLimit::unlimited); }

    /// The CPU normalises one group after the other and lets autograd add the gradients, and is itself
    /// checked against PyTorch. TF32 would miss these bounds.
    void aStepMatchesTheCpus_data() { addModels({Precision::Fp32}); }

    void aStepMatchesTheCpus()
    {
        QFETCH(const Case, shape);
        Rig onCpu(shape, {});
        const double loss = onCpu.computeGradients(shape.whole());
        const at::Tensor statistics = statisticsOf(onCpu);
        const std::vector<nn::MicroBatchPlan> plans = shape.candidates().from(shape.whole());
        for (const nn::MicroBatchPlan microBatching : {plans.front(), plans[1], plans.back()}) {
            Rig rig(shape, m_gpu);
            VERIFY_NEAR(rig.computeGradients(microBatching), loss, 2e-5 * std::max(loss, 1.0));
            // A ReLU whose input is zero to rounding may fall either way.
            VERIFY_NEAR(relativeError(rig.gradients(), onCpu.gradients()), 0.0, 1e-2);
            VERIFY_NEAR(relativeError(statisticsOf(rig), statistics), 0.0, 5e-4);
        }
    }

    /// In fp16 the groups of a norm are joined by a copy, and a micro-batch of one group needs none.
    void gradientAccumulationChangesNothingInHalf_data() { addModels({Precision::Fp16}); }

    void gradientAccumulationChangesNothingInHalf()
    {
        QFETCH(const Case, shape);
        Rig whole(shape, m_gpu);
        Rig microBatching(shape, m_gpu);
        const double loss = whole.computeGradients(shape.whole());
        VERIFY_NEAR(microBatching.computeGradients(shape.candidates().from(shape.whole()).back()), loss,
                    1e-2 * loss);
        VERIFY_NEAR(relativeError(microBatching.gradients(), whole.gradients()), 0.0, 0.2);
        VERIFY_NEAR(relativeError(statisticsOf(microBatching), statisticsOf(whole)), 0.0, 1e-3);
    }

    void aGroupOfOneValueHasNoVariance()
    {
        // The deepest feature map of this network has one pixel.
        const Case shape{"resnet", 0, 32, 2};
        Rig onCpu(shape, {});
        Rig rig(shape, m_gpu);
        onCpu.computeGradients({2, 1});
        rig.computeGradients({2, 1});
        VERIFY_NEAR(relativeError(statisticsOf(rig), statisticsOf(onCpu)), 0.0, 1e-4);
    }

    void aStepHasFewOperatorsAtAnyBatch()
    {
        // PyTorch has 159 operators with plain batch norm and cross-entropy alone.
        const std::int64_t atEight = costOfAStep({"unet", 4, 64, 8}, {8, 2}).operators;
        QVERIFY2(atEight <= 240, qPrintable(fill("%1", atEight)));
        QCOMPARE(costOfAStep({"unet", 4, 64, 32}, {32, 2}).operators, atEight);
        QCOMPARE(costOfAStep({"unet", 4, 64, 32, Norm::Batch, Precision::Fp16}, {32, 2}).operators,
                 costOfAStep({"unet", 4, 64, 8, Norm::Batch, Precision::Fp16}, {8, 2}).operators);
    }

    void aStepNeverLeavesTheDeviceIdle_data() { addModels({Precision::Fp16}); }

    void aStepNeverLeavesTheDeviceIdle()
    {
        QFETCH(const Case, shape);
        QCOMPARE(costOfAStep(shape, shape.whole()).waits, shape.model == "faster-rcnn" ? 1 : 0);
        Rig rig(shape, m_gpu);
        const std::int64_t stalls = Stream::instance().stalls();
        rig.step(shape.candidates().from(shape.whole()).back());
        QCOMPARE(Stream::instance().stalls(), stalls);
    }

    void aLinearLayersGradientIsAProductInHalf()
    {
        const at::TensorOptions gpu(nn::deviceOf(m_gpu));
        // The weight is so wide that its rows are multiplied in two chunks.
        const at::Tensor weight = at::zeros({24, 500'000}, gpu).requires_grad_();
        weight.mutable_grad() = at::ones(weight.sizes(), gpu);
        const at::Tensor output = nn::accumulatingLinear(at::ones({3, 500'000}, gpu.dtype(at::kHalf)), weight,
                                                         at::zeros({24}, gpu));
        const std::int64_t before = simulated::launchesOf("mm");
        output.sum().backward();
        QCOMPARE(simulated::launchesOf("mm") - before, 2);
        QVERIFY(weight.grad().eq(4).all().item<bool>());
    }

    /// The dry run's layout, its kernels and the libraries' workspaces are those of the real step.
    void theDryRunPredictsWhatIsReserved_data()
    {
        addModels({Precision::Fp32, Precision::Fp16});
        QTest::newRow("a large unet in fp32") << Case{"unet", 16, 256, 8};
        QTest::newRow("a large unet in fp16") << Case{"unet", 16, 256, 8, Norm::Batch, Precision::Fp16};
    }

    void theDryRunPredictsWhatIsReserved()
    {
        QFETCH(const Case, shape);
        const Accelerator& accelerator = m_memory->accelerator();
        const TensorFootprint planned = DryRun(shape.workload(), accelerator).training(shape.whole());
        m_memory->setLimit(planned.total());
        Rig rig(shape, m_gpu);
        for (int step = 0; step < 2; ++step)
            QCOMPARE(test::errorOf([&] { rig.step(shape.whole()); }), "");
        // The prediction is not far too high either.
        const Bytes allocated = accelerator.usage(Sensors::local()).peakAllocated;
        QVERIFY2(planned.total() - planned.workspace < allocated + 4 * MiB,
                 qPrintable(fill("%1 against %2", planned.total() - planned.workspace, allocated)));
    }
};

HEADROOM_SUITE(TestGpuStep);
#include "test_gpu_step.moc"
