#include "core/planning/speed_probes.h"

#include "core/base/cancel.h"
#include "core/base/quantile.h"
#include "core/devices/tensor_limit.h"
#include "core/nn/blocks.h"
#include "core/nn/step.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/rand.h>
#include <opencv2/imgproc.hpp>

#include <chrono>

namespace headroom {
namespace {

using namespace nn;

struct ProbeNetwork {
    int channels = 0;
    int side = 0;
    int layers = 0;
    Value (*append)(Graph& graph, const std::string& name, Value x) = nullptr;
    int batch = 4;
    bool isTraining = true;
};

Value convolve(Graph& graph, const std::string& name, Value x)
{
    return graph.conv(name, x, x.channels, {3, 1, WeightInit::BeforeNorm});
}

Value convolveWidely(Graph& graph, const std::string& name, Value x)
{
    return graph.conv(name, x, x.channels, {5, 1, WeightInit::BeforeNorm});
}

Value multiply(Graph& graph, const std::string& name, Value x)
{
    return graph.linear(name, x, x.channels, WeightInit::Linear);
}

Value convolveDepthwise(Graph& graph, const std::string& name, Value x)
{
    return depthwise(graph, name, x, 1, Norm::Batch);
}

Value normalize(Graph& graph, const std::string& name, Value x)
{
    return graph.relu(graph.norm(name, x, Norm::Batch));
}

Value convolveTwice(Graph& graph, const std::string& name, Value x)
{
    return doubleConv(graph, name, x, x.channels, Norm::Batch);
}

/// They are in the order of SpeedProbe. The two with a batch of one measure what does not grow with the
/// batch.
constexpr std::array<ProbeNetwork, 7> probeNetworks{{{128, 32, 2, convolve},
                                                     {64, 32, 1, convolveWidely, 4, false},
                                                     {384, 16, 2, multiply},
                                                     {144, 48, 2, convolveDepthwise},
                                                     {16, 96, 4, normalize},
                                                     {1024, 1, 3, multiply, 1},
                                                     {8, 8, 8, convolveTwice, 1}}};

/// The median seconds of some calls, after one that warms up.
double typicalSeconds(const std::function<void()>& call)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds enough(50);
    call();
    std::vector<double> seconds;
    for (const auto first = Clock::now(); seconds.size() < 2 || Clock::now() - first < enough;) {
        const auto start = Clock::now();
        call();
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    return quantile(seconds, 0.5);
}

double secondsPerBatch(const ProbeNetwork& probe, int images, Backend backend, Precision precision)
{
    Graph graph(probe.channels);
    Value x = graph.input();
    for (int layer = 0; layer < probe.layers; ++layer)
        x = probe.append(graph, std::to_string(layer), x);
    Network network(graph, backend, 0, precision);
    Optimizer optimizer(OptimizerKind::AdamW, network.parameters(), 0);
    // The pixels wait on the device, since no real network has so many for so little work.
    const at::Tensor input = network.toInput(at::rand({images, probe.side, probe.side, probe.channels}));
    const auto objective = [](const Outputs& outputs) {
        return (outputs.single() * outputs.single()).mean();
    };
    return typicalSeconds([&] {
        if (!probe.isTraining) {
            objective(network.infer(input)).item();
            return;
        }
        network.beginStep();
        const at::Tensor loss = network.forwardBackward(input, {.normGroup = images}, objective);
        optimizer.update(0, 1);
        loss.item();
    });
}

/// A fast device gets larger batches, until they keep it busy.
double secondsPerImage(const ProbeNetwork& probe, Backend backend, Precision precision)
{
    constexpr double busySeconds = 0.002;
    constexpr int maxImages = 256;
    for (int images = probe.batch;; images *= 4) {
        const double seconds = secondsPerBatch(probe, images, backend, precision);
        if (probe.batch == 1 || seconds >= busySeconds || images >= maxImages)
            return seconds / images;
    }
}

double secondsToAugment()
{
    const cv::Mat image(128, 128, CV_8UC3, cv::Scalar::all(100));
    cv::Mat turned;
    return typicalSeconds(
        [&] { cv::warpAffine(image, turned, cv::getRotationMatrix2D({64, 64}, 30, 1), image.size()); });
}

/// The probes take turns and the best round counts, since a moment in which the machine is slow says little
/// about a long run.
constexpr int rounds = 5;

ProbeTimes probeEach(const Accelerator& accelerator, Precision precision, const std::stop_token& stop)
{
    std::array<std::vector<double>, ProbeTimes().size()> seconds;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; const ProbeNetwork& probe : probeNetworks) {
            throwIfStopped(stop);
            seconds.at(index++).push_back(secondsPerImage(probe, accelerator.backend(), precision));
        }
        seconds.back().push_back(secondsToAugment());
    }
    ProbeTimes times{};
    std::ranges::transform(seconds, times.begin(),
                           [](const std::vector<double>& each) { return std::ranges::min(each); });
    return times;
}

/// The time of typical blocks in bf16, as a share of that in fp32.
double shareInBf16(Backend backend, const std::stop_token& stop)
{
    constexpr ProbeNetwork blocks{32, 48, 2, convolveTwice, 8};
    std::map<Precision, std::vector<double>> seconds;
    for (int round = 0; round < rounds; ++round) {
        throwIfStopped(stop);
        for (const Precision precision : {Precision::Fp32, Precision::Bf16})
            seconds[precision].push_back(secondsPerImage(blocks, backend, precision));
    }
    return std::ranges::min(seconds[Precision::Bf16]) / std::ranges::min(seconds[Precision::Fp32]);
}

} // namespace

ProbeTimes runProbes(const Accelerator& accelerator, Precision precision, const std::stop_token& stop)
{
    // As in a run, the CPU's tensors come from the arena. Fresh pages from the heap would take longer than
    // the work.
    TensorLimit arena(cpuAccelerator());
    arena.set(TensorLimit::unlimited);
    if (precision != Precision::Bf16 || !accelerator.mayGainFromBf16())
        return probeEach(accelerator, precision, stop);
    // The rates were fitted to the CPU's kernels for fp32, whose costs fall otherwise than those for bf16.
    ProbeTimes times = probeEach(accelerator, Precision::Fp32, stop);
    const double share = shareInBf16(accelerator.backend(), stop);
    for (double& seconds : std::span(times).first(probeNetworks.size()))
        seconds *= share;
    return times;
}

} // namespace headroom
