// Headroom's own kernels against LibTorch's operators in double precision.

#include "core/nn/cpu/convolution.h"
#include "core/nn/cpu/kernel_choice.h"
#include "core/nn/cpu/max_pool.h"
#include "core/nn/cpu/normalization.h"
#include "core/nn/network.h"
#include "tests/support/suite.h"

#include <ATen/Context.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/convolution.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros_like.h>

using namespace headroom;
using namespace headroom::nn;
using Kind = cpu::Convolution::Kind;

namespace {

at::Tensor randomMaps(at::IntArrayRef sizes)
{
    return at::randn(sizes).contiguous(at::MemoryFormat::ChannelsLast);
}

/// Its gradient starts as a copy of it, so that a kernel which overwrites that is found out.
at::Tensor asParameter(const at::Tensor& values)
{
    values.mutable_grad() = values.clone();
    return values.requires_grad_();
}

at::Tensor addedGradientOf(const at::Tensor& parameter)
{
    return parameter.grad() - parameter.detach();
}

at::Tensor inDouble(const at::Tensor& tensor)
{
    return tensor.detach().to(at::kDouble).requires_grad_();
}

double errorOf(const at::Tensor& found, const at::Tensor& exact)
{
    return found.sizes() == exact.sizes() ? ((found - exact).norm() / exact.norm()).item<double>() : HUGE_VAL;
}

struct Layer {
    Kind kind{};
    cpu::Window window;
    std::array<std::int64_t, 4> input{}; ///< [N, C, H, W]
    std::int64_t channels = 0;

    cpu::Convolution create(int threads) const
    {
        std::array sizes{channels, kind == Kind::Depthwise ? 1 : input[1], window.side, window.side};
        if (kind == Kind::Transposed)
            std::swap(sizes[0], sizes[1]);
        return {kind,     window, asParameter(randomMaps(sizes)), asParameter(at::randn({channels})),
                input[0], threads};
    }

    at::Tensor inLibTorch(const at::Tensor& x, const at::Tensor& weight, const at::Tensor& bias) const
    {
        const bool isTransposed = kind == Kind::Transposed;
        const auto twice = [](std::int64_t value) { return std::vector{value, value}; };
        return at::convolution(x, weight, bias, twice(window.stride), twice(window.padding), twice(1),
                               isTransposed, twice(isTransposed ? window.side % 2 : 0),
                               kind == Kind::Depthwise ? channels : 1);
    }
};

using GraphMaker = Graph (*)();

/// A residual block with a shortcut that is computed last, a depthwise layer, and a value with two readers.
Graph branchingGraph()
{
    Graph graph(3);
    const auto normed = [&](const std::string& name, Value x, op::Conv conv) {
        return graph.norm(name + ".norm", graph.conv(name, x, 16, conv), Norm::Batch);
    };
    const Value stem = graph.relu(normed("stem", graph.input(), {3, 1, WeightInit::BeforeRelu}));
    const Value main = normed("main", stem, {3, 2, WeightInit::BeforeNorm});
    const Value shortcut = normed("shortcut", stem, {1, 2, WeightInit::BeforeNorm});
    const Value sum = graph.relu6(graph.apply(op::Add{}, {main, shortcut}));
    const Value shared = normed("depthwise", sum, {3, 1, WeightInit::BeforeNorm, 16});
    const Value both = graph.apply(op::Add{}, {graph.relu(shared), shared});
    graph.apply(op::Add{}, {stem, graph.upConv("grow", both, 16)});
    return graph;
}

/// Linear layers on a map and on flat features, with widths that fill no panel and that take several blocks.
Graph linearGraph()
{
    Graph graph(3);
    const Value mixed = graph.linear("mix", graph.input(), 300, WeightInit::Linear);
    const Value flat = graph.apply(op::GlobalAveragePool{}, {mixed});
    graph.linear("out", graph.relu(graph.linear("hidden", flat, 272, WeightInit::BeforeRelu)), 5,
                 WeightInit::Linear);
    return graph;
}

} // namespace

class TestCpuKernels : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (!cpu::isSupported())
            QSKIP("The kernels need AVX2.");
        at::manual_seed(0);
    }

    void convolutionsMatchLibTorch_data()
    {
        QTest::addColumn<Layer>("layer");
        QTest::newRow("winograd, ragged edges") << Layer{Kind::Dense, {3, 1, 1}, {3, 32, 41, 30}, 16};
        QTest::newRow("winograd, narrower than a tile") << Layer{Kind::Dense, {3, 1, 1}, {4, 8, 20, 3}, 24};
        QTest::newRow("winograd, several blocks") << Layer{Kind::Dense, {3, 1, 1}, {2, 136, 9, 10}, 264};
        QTest::newRow("one pixel") << Layer{Kind::Dense, {3, 1, 1}, {5, 48, 1, 1}, 32};
        QTest::newRow("grey image") << Layer{Kind::Dense, {3, 1, 1}, {2, 1, 19, 23}, 12};
        QTest::newRow("stem") << Layer{Kind::Dense, {7, 2, 3}, {2, 3, 22, 17}, 64};
        QTest::newRow("patches") << Layer{Kind::Dense, {14, 14, 0}, {2, 3, 30, 42}, 20};
        QTest::newRow("strided") << Layer{Kind::Dense, {3, 2, 1}, {2, 70, 9, 12}, 33};
        QTest::newRow("strided, one line") << Layer{Kind::Dense, {3, 2, 1}, {2, 16, 1, 7}, 16};
        QTest::newRow("pointwise") << Layer{Kind::Dense, {1, 1, 0}, {2, 300, 7, 5}, 270};
        QTest::newRow("pointwise, one channel") << Layer{Kind::Dense, {1, 1, 0}, {2, 16, 15, 16}, 1};
        QTest::newRow("shortcut") << Layer{Kind::Dense, {1, 2, 0}, {2, 16, 7, 8}, 32};
        QTest::newRow("transposed") << Layer{Kind::Transposed, {2, 2, 0}, {2, 32, 9, 7}, 16};
        QTest::newRow("transposed, overlapping") << Layer{Kind::Transposed, {3, 2, 1}, {2, 72, 6, 11}, 5};
        QTest::newRow("depthwise") << Layer{Kind::Depthwise, {3, 1, 1}, {2, 24, 11, 19}, 24};
        QTest::newRow("depthwise, strided") << Layer{Kind::Depthwise, {3, 2, 1}, {3, 16, 10, 21}, 16};
        QTest::newRow("depthwise, wider than the map") << Layer{Kind::Depthwise, {7, 1, 3}, {1, 8, 2, 5}, 8};
    }

    void convolutionsMatchLibTorch()
    {
        QFETCH(const Layer, layer);
        for (const int threads : {1, 2, 7}) {
            const cpu::Convolution convolution = layer.create(threads);
            const at::Tensor x = randomMaps(layer.input).requires_grad_();
            const std::array exact{inDouble(x), inDouble(convolution.weight), inDouble(convolution.bias)};
            const at::Tensor expected = layer.inLibTorch(exact[0], exact[1], exact[2]);
            const at::Tensor gradient = at::randn(expected.sizes());
            expected.backward(gradient.to(at::kDouble));

            const at::Tensor output = convolution.train(x);
            VERIFY_NEAR(errorOf(output, expected), 0.0, 2e-6);
            output.backward(gradient);
            VERIFY_NEAR(errorOf(x.grad(), exact[0].grad()), 0.0, 2e-6);
            VERIFY_NEAR(errorOf(addedGradientOf(convolution.weight), exact[1].grad()), 0.0, 3e-6);
            VERIFY_NEAR((addedGradientOf(convolution.bias) - exact[2].grad()).abs().max().item<double>(), 0.0,
                        1e-3);
        }
    }

    void aPredictionDependsNeitherOnThreadsNorOnItsBatch_data() { convolutionsMatchLibTorch_data(); }

    void aPredictionDependsNeitherOnThreadsNorOnItsBatch()
    {
        QFETCH(const Layer, layer);
        cpu::Convolution convolution = layer.create(1);
        const at::Tensor x = randomMaps(layer.input);
        const at::Tensor together = convolution.infer(x).slice(0, -1);
        convolution.threads = 5;
        QVERIFY(convolution.infer(x.slice(0, -1)).equal(together));
    }

    void batchNormMatchesLibTorch()
    {
        // The last channel lies far from zero, where E[x^2] - E[x]^2 in floats would lose its variance.
        for (const cpu::Bounds bounds : {cpu::Bounds(), {.low = 0}, {0, 1}}) {
            at::Tensor x = randomMaps({6, 24, 23, 17});
            x.select(1, 23).add_(300);
            const BatchNormLayer layer{asParameter(at::randn({24})), asParameter(at::randn({24}))};
            const std::array exact{inDouble(x), inDouble(layer.scale), inDouble(layer.shift)};
            std::vector<at::Tensor> groups = exact[0].split(3);
            for (at::Tensor& group : groups)
                group = at::batch_norm(group, exact[1], exact[2], {}, {}, true, 0, normEpsilon, false);

            const auto [output, moments] = cpu::normalizeAndClamp(x.requires_grad_(), layer, 3, bounds);
            VERIFY_NEAR(errorOf(output, at::cat(groups).clamp(bounds.low, bounds.high)), 0.0, 1e-5);
            VERIFY_NEAR(errorOf(moments[0][1], exact[0].slice(0, 3).mean({0, 2, 3})), 0.0, 1e-6);
            VERIFY_NEAR(errorOf(moments[1][0], exact[0].slice(0, 0, 3).square().mean({0, 2, 3})), 0.0, 1e-6);

            // A value that is on a bound to rounding may fall either way, so the output says which are
            // clamped.
            const at::Tensor gradient = at::randn(x.sizes());
            output.backward(gradient);
            at::cat(groups).backward(
                (gradient * (output > bounds.low) * (output < bounds.high)).to(at::kDouble));
            VERIFY_NEAR(errorOf(x.grad(), exact[0].grad()), 0.0, 1e-5);
            VERIFY_NEAR(errorOf(addedGradientOf(layer.scale), exact[1].grad()), 0.0, 1e-5);
            VERIFY_NEAR(errorOf(addedGradientOf(layer.shift), exact[2].grad()), 0.0, 1e-5);
        }
    }

    void maxPoolingMatchesLibTorch()
    {
        for (const op::MaxPool pool : {op::MaxPool{2, 2}, {2, 2, 0, true}, {3, 2, 1}, {1, 2}}) {
            const at::Tensor x = randomMaps({2, 16, 9, 14}).round().requires_grad_(); // It has many ties.
            const at::Tensor exact = inDouble(x);
            const at::Tensor expected =
                at::max_pool2d(exact, pool.kernel, pool.stride, pool.padding, 1, pool.ceilMode);
            const at::Tensor output = cpu::maxPool(x, pool);
            QCOMPARE(errorOf(output, expected), 0.0);
            const at::Tensor gradient = at::randn(output.sizes());
            output.backward(gradient);
            expected.backward(gradient.to(at::kDouble));
            VERIFY_NEAR(errorOf(x.grad(), exact.grad()), 0.0, 1e-7);
        }
    }

    void aNanSurvivesActivationsAndPooling()
    {
        const at::Tensor x = randomMaps({1, 8, 4, 4});
        x[0][3][1][1] = NAN;
        const BatchNormLayer norm{at::randn({8}), at::randn({8})};
        const cpu::Convolution pointwise = Layer{Kind::Dense, {}, {1, 8, 4, 4}, 9}.create(1);
        QCOMPARE(cpu::maxPool(x, {2, 2}).isnan().sum().item<int>(), 1);
        QCOMPARE(cpu::normalizeAndClamp(x, norm, 1, {0, 6}).maps.isnan().sum().item<int>(), 16);
        QCOMPARE(pointwise.infer(x, {.bounds = {0, 6}}).isnan().sum().item<int>(), 9);
    }

    void networksMatchLibTorch_data()
    {
        QTest::addColumn<GraphMaker>("graph");
        QTest::newRow("fused layers") << &branchingGraph;
        QTest::newRow("linear layers") << &linearGraph;
    }

    void networksMatchLibTorch()
    {
        QFETCH(GraphMaker, graph);
        Network own(graph(), {.usesOwnKernels = true}, 0);
        Network plain(graph(), {}, 0);
        const at::Tensor images = 4 * randomMaps({4, 3, 16, 20});
        const auto square = [](const Outputs& outputs) { return outputs.single().square().mean(); };
        std::vector<at::Tensor> losses;
        for (Network* const network : {&own, &plain}) {
            network->beginStep();
            losses.push_back(network->forwardBackward(images, {.normGroup = 2}, square));
            network->commitStatistics(1, at::zeros_like(losses.back(), at::kBool));
        }
        VERIFY_NEAR(errorOf(losses[0], losses[1]), 0.0, 1e-5);
        for (const auto& [name, parameter] : own.parameters()) {
            const at::Tensor expected = plain.parameters().at(name).grad();
            VERIFY_NEAR((parameter.grad() - expected).abs().max().item<double>(), 0.0, 1e-4);
        }
        VERIFY_NEAR(errorOf(own.infer(images).single(), plain.infer(images).single()), 0.0, 1e-5);
    }
};

HEADROOM_SUITE(TestCpuKernels);
#include "test_cpu_kernels.moc"
