#include "app/self_check/rig.h"
#include "core/devices/best_fit_placement.h"
#include "core/devices/cuda_placement.h"
#include "core/devices/out_of_memory.h"
#include "core/devices/shape_kernels.h"
#include "tests/support/suite.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

using namespace headroom;
using nn::Norm;

namespace {

at::Tensor stateOf(Rig& rig)
{
    std::vector<at::Tensor> parts;
    for (const auto& [name, tensor] : rig.network().state())
        parts.push_back(tensor.detach().flatten());
    return at::cat(parts);
}

at::Tensor statisticsOf(Rig& rig)
{
    rig.network().commitStatistics(1, at::zeros({1}, at::kBool));
    return stateOf(rig);
}

void addModels()
{
    QTest::addColumn<Case>("shape");
    QTest::newRow("unet") << Case{"unet", 8, 50, 6};
    QTest::newRow("unet without norm") << Case{"unet", 8, 64, 5, Norm::None};
    QTest::newRow("convnet with group norm") << Case{"convnet", 16, 48, 7, Norm::Group};
    QTest::newRow("resnet") << Case{"resnet", 0, 64, 4};
    QTest::newRow("mlp") << Case{"mlp", 256, 48, 64};
    QTest::newRow("faster-rcnn") << Case{"faster-rcnn", 16, 70, 4};
    QTest::newRow("ssd") << Case{"ssd", 32, 100, 4};
    QTest::newRow("pretrained faster-rcnn") << Case{.model = "faster-rcnn",
                                                    .side = 96,
                                                    .batch = 3,
                                                    .backbone = nn::Backbone::MobileNet,
                                                    .isPretrained = true};
    QTest::newRow("leap") << Case{"leap", 16, 70, 4};
    QTest::newRow("stacked hourglass") << Case{"hourglass", 16, 96, 4};
    QTest::newRow("padded hourglass with squared error") << Case{.model = "hourglass",
                                                                 .side = 75,
                                                                 .batch = 3,
                                                                 .norm = Norm::None,
                                                                 .heatmapLoss = HeatmapLoss::SquaredError};
    QTest::newRow("centernet") << Case{"centernet", 16, 90, 4};
    QTest::newRow("centernet on dinov2")
        << Case{.model = "backbone-centernet", .side = 90, .batch = 2, .backbone = nn::Backbone::DinoV2Small};
    QTest::newRow("flow unet") << Case{"flow-unet", 8, 50, 6};
    QTest::newRow("flow unet on resnet") << Case{"backbone-flow-unet", 8, 50, 4};
    QTest::newRow("unet on resnet") << Case{"backbone-unet", 8, 50, 4};
    QTest::newRow("classifier on dinov2") << Case{
        .model = "backbone-classifier", .side = 160, .batch = 2, .backbone = nn::Backbone::DinoV2Small};
    QTest::newRow("pose on convnext")
        << Case{.model = "backbone-pose", .side = 90, .batch = 2, .backbone = nn::Backbone::ConvNextTiny};
    QTest::newRow("ssd on vgg") << Case{
        .model = "ssd", .side = 64, .batch = 2, .backbone = nn::Backbone::Vgg16, .isPretrained = true};
}

} // namespace

class TestStep : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gradientAccumulationChangesNothing_data() { addModels(); }

    void gradientAccumulationChangesNothing()
    {
        QFETCH(const Case, shape);
        Rig whole(shape);
        const double loss = whole.computeGradients(shape.whole());
        const at::Tensor statistics = statisticsOf(whole);
        const std::vector<nn::MicroBatchPlan> plans = shape.candidates().from(shape.whole());
        for (const nn::MicroBatchPlan microBatching : {plans[1], plans[plans.size() / 2], plans.back()}) {
            Rig rig(shape);
            VERIFY_NEAR(rig.computeGradients(microBatching), loss, 1e-5 * std::max(loss, 1.0));
            // A ReLU whose input is zero to rounding may fall either way.
            VERIFY_NEAR(relativeError(rig.gradients(), whole.gradients()), 0.0, 2e-3);
            VERIFY_NEAR(relativeError(statisticsOf(rig), statistics), 0.0, 1e-6);
        }
    }

    void activationCheckpointingGivesTheSameBits_data()
    {
        QTest::addColumn<Case>("shape");
        QTest::newRow("unet") << Case{"unet", 4, 32, 2};
        QTest::newRow("unet on dinov2") << Case{.model = "backbone-unet",
                                                .filters = 4,
                                                .side = 40,
                                                .batch = 2,
                                                .backbone = nn::Backbone::DinoV2Small};
    }

    void activationCheckpointingGivesTheSameBits()
    {
        QFETCH(const Case, shape);
        Rig kept(shape);
        Rig checkpointed(shape);
        QCOMPARE(checkpointed.step({2, 2, shape.candidates().blocks}).loss(), kept.step({2, 2}).loss());
        QVERIFY(stateOf(checkpointed).equal(stateOf(kept)));
    }

    void aFailedStepChangesNothing()
    {
        const Case shape{"unet", 8, 64, 4};
        const nn::MicroBatchPlan microBatching{2, 2, 3};
        DeviceMemory memory;
        Rig undisturbed(shape);
        Rig rig(shape);
        memory.setLimit(TensorLimit::unlimited);
        const Bytes lasting = memory.peak();
        undisturbed.step(microBatching);
        const Bytes needed = memory.peak();

        constexpr int limits = 40;
        for (int index = 0; index < limits; ++index) {
            memory.setLimit(lasting + (needed - lasting) * index / (limits + 2));
            VERIFY_CONTAINS(test::errorOf([&] { rig.step(microBatching); }), "out of memory");
        }
        memory.setLimit(TensorLimit::unlimited);
        QCOMPARE(memory.peak(), lasting); // Nothing leaked.
        rig.step(microBatching);
        QVERIFY(stateOf(rig).equal(stateOf(undisturbed)));
    }

    void anIdleModelDoesNotLoosenAnothersLimit()
    {
        TensorLimit idle(cpuAccelerator());
        idle.set(GiB, 10 * MiB);
        const auto errorFor = [](Bytes size) { return test::errorOf([&] { at::zeros({size}, at::kByte); }); };
        {
            TensorLimit training(cpuAccelerator());
            training.set(25 * MiB, 20 * MiB);
            QCOMPARE(errorFor(34 * MiB), "");
            VERIFY_CONTAINS(errorFor(36 * MiB), "out of memory");
        }
        QCOMPARE(errorFor(36 * MiB), "");
    }

    void theDryRunPredictsTheArena_data()
    {
        addModels();
        QTest::newRow("unet on dinov2") << Case{.model = "backbone-unet",
                                                .filters = 8,
                                                .side = 90,
                                                .batch = 2,
                                                .backbone = nn::Backbone::DinoV2Small};
        QTest::newRow("convnet") << Case{"convnet", 128, 32, 2};
        QTest::newRow("bf16, which not every processor has")
            << Case{"unet", 16, 64, 2, Norm::Batch, nn::Precision::Bf16};
    }

    void theDryRunPredictsTheArena()
    {
        QFETCH(const Case, shape);
        DeviceMemory memory;
        for (const nn::MicroBatchPlan microBatching :
             {shape.whole(), shape.candidates().from(shape.whole()).back()}) {
            const auto predicted = static_cast<double>(
                DryRun(shape.workload(), *cpuAccelerator()).training(microBatching).total());
            memory.setLimit(TensorLimit::unlimited);
            Rig(shape).step(microBatching);
            VERIFY_NEAR(predicted, static_cast<double>(memory.peak()), 0.1 * predicted + 2 * MiB);
        }
    }

    void theDryRunCountsWhatUnfoldedConvolutionsTakeFromTheHeap()
    {
        // Without our own kernels, one small image at a time is left to MKL, whose buffer for the deepest
        // layer is 6.8 MiB in /proc.
        const auto heapFor = [](std::int64_t samples) {
            const ShapeMemory memory(*cpuAccelerator());
            nn::Network network(Case{"unet", 32, 96, 2, Norm::Group}.workload().graph, {.isDryRun = true}, 0);
            const at::Tensor pixels = at::empty({samples, 96, 96, 1}, at::TensorOptions(at::kMeta));
            network.forwardBackward(network.toInput(pixels), {},
                                    [](const nn::Outputs& outputs) { return outputs.single().sum(); });
            return memory.maxPatchBytes + memory.maxPanelBytes;
        };
        VERIFY_NEAR(heapFor(1), 7 * MiB, MiB);
        QCOMPARE(heapFor(2), 0);
    }

    void everySpellingOfOutOfMemoryIsKnown()
    {
        for (const char* const message :
             {"NVML_SUCCESS == r INTERNAL ASSERT FAILED at CUDACachingAllocator.cpp",
              "CUDA error: out of memory", "CUDA driver error: out of memory", "CUBLAS_STATUS_ALLOC_FAILED",
              "CUDNN_STATUS_ALLOC_FAILED", "CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED",
              "CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED",
              "DefaultCPUAllocator: can't allocate memory"})
            QVERIFY2(isOutOfMemory(std::runtime_error(message)), message);
        QVERIFY(isOutOfMemory(std::bad_alloc()));
        for (const char* const message :
             {"GET was unable to find an engine to execute this computation", "CUDNN_STATUS_NOT_INITIALIZED"})
            QVERIFY2(mayBeOutOfMemory(std::runtime_error(message)) &&
                         !isOutOfMemory(std::runtime_error(message)),
                     message);
        QVERIFY(!isOutOfMemory(std::runtime_error("CUDA error: an illegal memory access was encountered")));
        QVERIFY(!isOutOfMemory(
            std::runtime_error("NVML_SUCCESS == DriverAPI::get()->nvmlInit_v2_() INTERNAL ASSERT FAILED")));
    }

    void theArenaFillsTheSmallestGap()
    {
        BestFitPlacement arena;
        const std::array blocks{arena.place(4 * MiB), arena.place(MiB), arena.place(2 * MiB),
                                arena.place(MiB)};
        arena.release(blocks[0]);
        arena.release(blocks[2]);
        QCOMPARE(arena.place(2 * MiB), blocks[2]);
        QCOMPARE(arena.placeWithin(5 * MiB, 12 * MiB), std::nullopt);
        arena.release(blocks[1]);
        QCOMPARE(arena.place(5 * MiB), 0);
        QCOMPARE(arena.highWater(), 8 * MiB);
    }

    void cudaRoundsToItsSegments()
    {
        CudaPlacement pool;
        pool.place(1);
        QCOMPARE(pool.liveBytes(), 512);
        QCOMPARE(pool.highWater(), 2 * MiB);
        const std::array medium{pool.place(3 * MiB), pool.place(9 * MiB)};
        QCOMPARE(pool.highWater(), 22 * MiB);
        pool.place(11 * MiB + 1);
        QCOMPARE(pool.highWater(), 34 * MiB);
        for (const Bytes offset : medium)
            pool.release(offset);
        pool.release(pool.place(30 * MiB)); // The empty segment of 20 MiB stays.
        QCOMPARE(pool.reservedBytes(), 64 * MiB);
        QCOMPARE(pool.placeWithin(40 * MiB, 64 * MiB), std::nullopt);
        pool.releaseUnusedSegments();
        QVERIFY(pool.placeWithin(40 * MiB, 64 * MiB).has_value());
        QCOMPARE(pool.reservedBytes(), 54 * MiB);
    }
};

HEADROOM_SUITE(TestStep);
#include "test_step.moc"
