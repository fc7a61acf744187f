#include "core/devices/accelerator.h"
#include "core/io/files.h"
#include "core/nn/optimizer.h"
#include "core/nn/plain_operators.h"
#include "core/tasks/architecture.h"
#include "core/tasks/classify/loss.h"
#include "core/tasks/segment/loss.h"
#include "tests/support/suite.h"
#include "tests/support/tensors.h"

#include <QJsonArray>

#include <ATen/Context.h>
#include <ATen/TensorOperators.h>
#include <ATen/core/grad_mode.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/full.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>

#include <dlfcn.h>

using namespace headroom;
using namespace headroom::nn;
using namespace headroom::test;

class TestNetworks : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void haveTheKnownParameterCounts()
    {
        QCOMPARE(countParameters(graphOf("unet", {.filters = 64, .norm = Norm::None})), 31'030'593);
        QCOMPARE(countParameters(graphOf("unet", {.filters = 32, .norm = Norm::None})), 7'759'521);
        QCOMPARE(
            countParameters(graphOf(
                "mlp", {.inputWidth = 28, .inputHeight = 28, .classes = 10, .filters = 128, .depth = 1})),
            784 * 128 + 128 + 128 * 10 + 10);
    }

    void haveThePublishedReceptiveFields()
    {
        // Araujo et al. (2019) list 483 and 1027 for the ResNets that stride in their first 1x1 convolution.
        // Striding in the 3x3 instead, as torchvision does, takes 2 x (4 + 8 + 16) from both.
        QCOMPARE(receptiveField(graphOf("resnet", {.backbone = Backbone::ResNet50})), 483 - 56);
        QCOMPARE(receptiveField(graphOf("resnet", {.backbone = Backbone::ResNet101})), 1027 - 56);
        QCOMPARE(receptiveField(graphOf("mlp", {.inputWidth = 4, .inputHeight = 4})), std::nullopt);
    }

    void matchPyTorch_data()
    {
        QTest::addColumn<Norm>("norm");
        QTest::addColumn<OptimizerKind>("kind");
        QTest::addColumn<Backbone>("backbone");
        QTest::newRow("unet batch adamw") << Norm::Batch << OptimizerKind::AdamW << Backbone();
        QTest::newRow("unet group adam") << Norm::Group << OptimizerKind::Adam << Backbone();
        QTest::newRow("unet none sgd") << Norm::None << OptimizerKind::Sgd << Backbone();
        QTest::newRow("resnet18") << Norm::Batch << OptimizerKind::Sgd << Backbone::ResNet18;
        QTest::newRow("resnet50") << Norm::Batch << OptimizerKind::Sgd << Backbone::ResNet50;
        QTest::newRow("resnet101") << Norm::Batch << OptimizerKind::Sgd << Backbone::ResNet101;
    }

    void matchPyTorch()
    {
        QFETCH(const Norm, norm);
        QFETCH(const OptimizerKind, kind);
        QFETCH(const Backbone, backbone);
        const QString name = QTest::currentDataTag();
        const QJsonValue expected = readJsonFile(HEADROOM_SOURCE "/tests/data/reference.json").value(name);
        const bool isUNet = name.startsWith("unet");
        const Graph graph = graphOf(
            isUNet ? "unet" : "resnet",
            {.inputChannels = 3, .classes = 3, .filters = 8, .depth = 2, .norm = norm, .backbone = backbone});
        QCOMPARE(countParameters(graph), expected["parameters"].toInteger());

        Network network(graph, cpuAccelerator()->backend(), 0);
        fillWithPattern(network);
        const at::Tensor pixels = pattern("images", {4, 3, 38, 45}).permute({0, 2, 3, 1});
        const at::Tensor output = network.infer(network.toInput(pixels)).single();
        for (int index = 0; index < 6; ++index) {
            const double value = expected["output"][index].toDouble();
            VERIFY_NEAR(output.flatten()[index - 6].item<double>(), value,
                        1e-4 * std::max(std::abs(value), 1.0));
        }

        at::Tensor targets = ((pattern("targets", output.select(1, 0).sizes()) + 1) * 1.9).to(at::kLong);
        targets = targets.masked_fill(targets == 3, isUNet ? 255 : 0).to(isUNet ? at::kByte : at::kLong);
        const Batch batch{
            pixels, targets, {4, (targets != 255).sum().item<std::int64_t>()}, std::vector(4, Random(0))};
        Optimizer optimizer(kind, network.parameters(), 0.1);
        const QJsonArray losses = expected["losses"].toArray();
        QVERIFY(!losses.isEmpty());
        for (int step = 1; step <= losses.size(); ++step) {
            const at::Tensor loss = accumulateGradients(
                network, lossOf(isUNet ? segmentationLoss : classificationLoss), batch, {4, 4});
            optimizer.update(0.01, step);
            VERIFY_NEAR(loss.item<double>(), losses[step - 1].toDouble(), 5e-4);
        }
    }

    /// With a recent LibTorch, the other side is its fused operators.
    void plainOperatorsUpdateAsFusedOnesDo()
    {
        const at::Tensor start = pattern("weight", {6, 4, 3, 3}).contiguous(at::MemoryFormat::ChannelsLast);
        const auto trained = [&](auto adam, auto sgd, OptimizerKind kind) {
            at::Tensor weight = start.clone();
            const std::array moments{at::zeros_like(start), at::zeros_like(start)};
            for (int step = 1; step <= 4; ++step) {
                const at::Tensor gradient = (weight * step).sin();
                const at::Tensor overflow = at::full({1}, step == 3 ? 1.0F : 0.0F);
                if (kind == OptimizerKind::Sgd)
                    sgd({weight, gradient, moments[0], 0.1, 0.2, overflow});
                else
                    adam({weight, gradient, moments[0], moments[1], at::full({}, static_cast<float>(step)),
                          0.1, 0.2, kind == OptimizerKind::AdamW, overflow});
            }
            return weight;
        };
        for (const OptimizerKind kind : {OptimizerKind::Adam, OptimizerKind::AdamW, OptimizerKind::Sgd}) {
            const at::Tensor expected = trained(applyAdam, applySgd, kind);
            QVERIFY(!expected.allclose(start, 0, 0.01));
            QVERIFY(trained(plain::applyAdam, plain::applySgd, kind).allclose(expected, 0, 1e-5));
        }

        constexpr float infinity = std::numeric_limits<float>::infinity();
        for (const float odd : {3e38F, infinity, -infinity, std::numeric_limits<float>::quiet_NaN()}) {
            const std::array tensors{start.clone(), at::full({40}, 3e38F)};
            tensors[1][17].fill_(odd);
            at::Tensor overflow = at::zeros({1});
            plain::unscaleAndCheck(tensors, 8, overflow);
            QCOMPARE(overflow.item<float>(), std::isfinite(odd) ? 0.0F : 1.0F);
            QVERIFY(tensors[0].equal(start / 8));
        }
    }

    void takeImagesOfAnySize()
    {
        Network unet(graphOf("unet", {.classes = 3, .filters = 2}), cpuAccelerator()->backend(), 0);
        Network convNet(graphOf("convnet", {.classes = 5, .filters = 2}), cpuAccelerator()->backend(), 0);
        for (const auto& [height, width] :
             {std::pair<std::int64_t, std::int64_t>{1, 1}, {209, 338}, {17, 3}}) {
            QCOMPARE(unet.infer(at::zeros({1, 1, height, width})).single().sizes().vec(),
                     (std::vector<std::int64_t>{1, 3, height, width}));
            QCOMPARE(convNet.infer(at::zeros({1, 1, height, width})).single().sizes().vec(),
                     (std::vector<std::int64_t>{1, 5}));
        }
    }

    void anIgnoredMaskContributesNothing()
    {
        const at::Tensor logits = pattern("logits", {1, 1, 4, 4}).requires_grad_();
        const at::Tensor loss = segmentationLoss(logits, at::full({1, 4, 4}, 255, at::kByte), {1, 0});
        loss.backward();
        QCOMPARE(loss.item<float>(), 0.0F);
        QCOMPARE(logits.grad().abs().sum().item<float>(), 0.0F);
    }

    void strokesCountByWhatTheirClassCovers()
    {
        // The network is equally sure of every pixel, and sees the second class in 5 rows of 50.
        const at::Tensor logits = at::full({1, 1, 50, 50}, -1.0F);
        logits.narrow(2, 0, 5).fill_(1);
        logits.requires_grad_();
        const auto pullOnBackgroundAgainstClass = [&](int backgroundRows) {
            const at::Tensor targets = at::full({1, 50, 50}, 255, at::kByte);
            targets.narrow(1, 0, 2).fill_(1);
            targets.narrow(1, 5, backgroundRows).fill_(0);
            // So many samples leave nothing of the Dice loss.
            segmentationLoss(logits, targets, {1'000'000'000, 1}).backward();
            const at::Tensor gradient = std::exchange(logits.mutable_grad(), {})[0][0];
            return -gradient[5][0].item<double>() / gradient[0][0].item<double>();
        };
        VERIFY_NEAR(pullOnBackgroundAgainstClass(2), std::sqrt((2250.0 + 100) / (250 + 100)), 1e-4);
        VERIFY_NEAR(pullOnBackgroundAgainstClass(12), 1, 1e-4);
    }

    void aThinClassCountsMoreOnlyBetweenTwoOthers()
    {
        const at::Tensor logits = pattern("logits", {1, 3, 20, 20});
        const at::Tensor targets = at::zeros({1, 20, 20}, at::kByte);
        const auto surplus = [&] {
            return (balancedSegmentationLoss(logits, targets, {1, 400}) -
                    segmentationLoss(logits, targets, {1, 400}))
                .item<double>();
        };
        targets.narrow(1, 0, 4).fill_(1);
        VERIFY_NEAR(surplus(), 0, 1e-5);

        targets.narrow(1, 4, 1).fill_(2);
        const at::Tensor weights = at::tensor({300.0F, 80.0F, 20.0F}).rsqrt();
        const at::Tensor labels = targets.to(at::kLong);
        VERIFY_NEAR(surplus(),
                    (at::cross_entropy_loss(logits, labels, weights) - at::cross_entropy_loss(logits, labels))
                        .item<double>(),
                    1e-5);
    }

    void schedulesWarmUpAndDecay()
    {
        const auto rate = [](LrDecay decay, std::int64_t step) {
            return LrSchedule{2, 10, 110, decay}.learningRateAt(step);
        };
        QCOMPARE(rate(LrDecay::Cosine, 5), 1.0);
        QCOMPARE(rate(LrDecay::Cosine, 11), 2.0);
        QCOMPARE(rate(LrDecay::Cosine, 61), 1.0);
        QCOMPARE(rate(LrDecay::Linear, 86), 0.5);
        QCOMPARE(rate(LrDecay::Step, 75), 0.2);
        QCOMPARE(rate(LrDecay::Step, 100), 0.02);
        QCOMPARE(rate(LrDecay::Constant, 110), 2.0);
    }

    void matrixProductsUseLibTorchsOwnBlas()
    {
        if (dlsym(RTLD_DEFAULT, "MKL_Get_Max_Threads") == nullptr)
            QSKIP("This LibTorch does not bring MKL.");
        Dl_info library{};
        QVERIFY(dladdr(dlsym(RTLD_DEFAULT, "sgemm_"), &library) != 0);
        QVERIFY2(!QByteArray(library.dli_fname).contains("blas"), library.dli_fname);
    }
};

HEADROOM_SUITE(TestNetworks);
#include "test_networks.moc"
