#include "core/nn/cpu/normalization.h"

#include "core/nn/cpu/tensor_maps.h"
#include "core/nn/parallel_for.h"

#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>

#include <cmath>

namespace headroom::nn::cpu {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Sums run over this many pixels in floats, and over such blocks in doubles.
constexpr std::int64_t blockLength = 16;

/// Two sums for each channel, as [2, C].
using Sums = std::vector<double>;

HEADROOM_SIMD void addTo(double* sums, Lanes values)
{
    for (std::int64_t lane = 0; lane < laneCount; ++lane)
        sums[lane] += values[lane];
}

/// A block is summed channel by channel, an order that the processor cannot foresee. So each round fetches
/// its part of the next block.
[[gnu::always_inline]] inline void prefetchAfter(Range block, const float* values, std::int64_t channels,
                                                 std::int64_t channel)
{
    const float* const next = values + block.end() * channels + channel * blockLength;
    for (std::int64_t index = 0; index < laneCount * blockLength; index += cacheLineFloats)
        __builtin_prefetch(next + index);
}

/// The maps of one norm group, as [pixels, C], and how they are normalised:
/// clamp((x - mean) * gain + shift).
struct Group {
    const float* x = nullptr;
    std::int64_t pixels = 0;
    std::int64_t channels = 0;
    float* mean = nullptr;
    float* inverseDeviation = nullptr;
    float* gain = nullptr;
    const float* shift = nullptr;
    Bounds bounds;

    /// Shares out the blocks among the threads. Where a block ends does not depend on their number.
    void forEachPart(std::int64_t parts, c10::function_ref<void(std::int64_t, Range)> visit) const
    {
        parallelFor(parts, [&](std::int64_t part) {
            const Range blocks = Range{0, divideUp(pixels, blockLength)}.part(part, parts);
            visit(part, Range{0, pixels}.piece(blocks.first * blockLength, blocks.count * blockLength));
        });
    }

    std::int64_t usefulThreads() const
    {
        constexpr std::int64_t valuesWorthAThread = 16384;
        return std::min<std::int64_t>(at::get_num_threads(), divideUp(pixels * channels, valuesWorthAThread));
    }

    void forEachPixel(c10::function_ref<void(Range)> visit) const
    {
        forEachPart(usefulThreads(), [&](std::int64_t /*part*/, Range range) { visit(range); });
    }

    Sums sum(c10::function_ref<void(Range block, double* sums)> add) const
    {
        std::vector<Sums> parts(usefulThreads());
        forEachPart(std::ssize(parts), [&](std::int64_t part, Range range) {
            parts[part].resize(2 * channels);
            for (std::int64_t first = range.first; first < range.end(); first += blockLength)
                add(range.piece(first, blockLength), parts[part].data());
        });
        for (std::size_t part = 1; part < parts.size(); ++part)
            std::ranges::transform(parts[0], parts[part], parts[0].begin(), std::plus());
        return parts[0];
    }
};

/// Sums the differences from the first pixel and their squares. Those of the values themselves would lose the
/// variance of a channel that is far from zero.
HEADROOM_SIMD void addMoments(const Group& group, Range block, double* sums)
{
    for (std::int64_t channel = 0; channel < group.channels; channel += laneCount) {
        prefetchAfter(block, group.x, group.channels, channel);
        const Lanes origin = load(group.x + channel);
        Lanes sum{};
        Lanes squares{};
        for (std::int64_t pixel = block.first; pixel < block.end(); ++pixel) {
            const Lanes difference = load(group.x + pixel * group.channels + channel) - origin;
            sum += difference;
            squares += difference * difference;
        }
        addTo(sums + channel, sum);
        addTo(sums + group.channels + channel, squares);
    }
}

HEADROOM_SIMD void normalize(const Group group, Range pixels, float* y)
{
    for (std::int64_t pixel = pixels.first; pixel < pixels.end(); ++pixel) {
        for (std::int64_t channel = 0; channel < group.channels; channel += laneCount) {
            const std::int64_t at = pixel * group.channels + channel;
            const Lanes centred = load(group.x + at) - load(group.mean + channel);
            store(y + at, clamped(centred * load(group.gain + channel) + load(group.shift + channel),
                                  group.bounds.low, group.bounds.high));
        }
    }
}

/// The gradient ahead of the activation.
HEADROOM_SIMD Lanes unclamped(const Group& group, std::int64_t channel, Lanes centred, Lanes gradient)
{
    const Lanes y = centred * load(group.gain + channel) + load(group.shift + channel);
    return (y <= group.bounds.low) | (y >= group.bounds.high) ? Lanes{} : gradient;
}

/// Sums the gradients, and their products with x - mean.
HEADROOM_SIMD void addGradients(const Group& group, const float* gradients, Range block, double* sums)
{
    for (std::int64_t channel = 0; channel < group.channels; channel += laneCount) {
        prefetchAfter(block, group.x, group.channels, channel);
        prefetchAfter(block, gradients, group.channels, channel);
        Lanes sum{};
        Lanes products{};
        for (std::int64_t pixel = block.first; pixel < block.end(); ++pixel) {
            const std::int64_t at = pixel * group.channels + channel;
            const Lanes centred = load(group.x + at) - load(group.mean + channel);
            const Lanes gradient = unclamped(group, channel, centred, load(gradients + at));
            sum += gradient;
            products += gradient * centred;
        }
        addTo(sums + channel, sum);
        addTo(sums + group.channels + channel, products);
    }
}

/// `trend` is [2, C]: the mean of the gradients, and their slope against x. Normalising takes both away.
HEADROOM_SIMD void propagate(const Group group, const float* gradients, const float* trend, Range pixels,
                             float* result)
{
    for (std::int64_t pixel = pixels.first; pixel < pixels.end(); ++pixel) {
        for (std::int64_t channel = 0; channel < group.channels; channel += laneCount) {
            const std::int64_t at = pixel * group.channels + channel;
            const Lanes centred = load(group.x + at) - load(group.mean + channel);
            const Lanes expected = load(trend + channel) + centred * load(trend + group.channels + channel);
            store(result + at, (unclamped(group, channel, centred, load(gradients + at)) - expected) *
                                   load(group.gain + channel));
        }
    }
}

/// `statistics` is [groups, 3, C], with the mean, the inverse deviation and the gain.
std::vector<Group> groupsOf(const at::Tensor& x, const at::Tensor& statistics, const at::Tensor& shift,
                            Bounds bounds)
{
    const std::int64_t channels = x.size(1);
    const std::int64_t values = x.numel() / statistics.size(0);
    std::vector<Group> groups;
    for (std::int64_t index = 0; index < statistics.size(0) && !x.is_meta(); ++index) {
        float* const own = floatsOf(statistics) + index * 3 * channels;
        groups.push_back({floatsOf(x) + index * values, values / channels, channels, own, own + channels,
                          own + 2 * channels, floatsOf(shift), bounds});
    }
    return groups;
}

/// Fills in the group's statistics, and writes E[x] and E[x^2] of each channel.
void measure(const Group& group, const float* scale, float* means, float* meanSquares)
{
    const Sums sums = group.sum([&](Range block, double* part) { addMoments(group, block, part); });
    const auto count = static_cast<double>(group.pixels);
    for (std::int64_t channel = 0; channel < group.channels; ++channel) {
        const double offset = sums[channel] / count;
        const double variance = std::max(sums[group.channels + channel] / count - offset * offset, 0.0);
        const double mean = group.x[channel] + offset;
        means[channel] = group.mean[channel] = static_cast<float>(mean);
        meanSquares[channel] = static_cast<float>(variance + mean * mean);
        group.inverseDeviation[channel] = static_cast<float>(1 / std::sqrt(variance + normEpsilon));
        group.gain[channel] = group.inverseDeviation[channel] * scale[channel];
    }
}

void backwardThrough(const Group& group, const float* gradients, float* scaleGradient, float* shiftGradient,
                     float* result)
{
    const Sums sums =
        group.sum([&](Range block, double* part) { addGradients(group, gradients, block, part); });
    const auto count = static_cast<double>(group.pixels);
    std::vector<float> trend(2 * group.channels);
    for (std::int64_t channel = 0; channel < group.channels; ++channel) {
        const double againstNormalized = sums[group.channels + channel] * group.inverseDeviation[channel];
        shiftGradient[channel] += static_cast<float>(sums[channel]);
        scaleGradient[channel] += static_cast<float>(againstNormalized);
        trend[channel] = static_cast<float>(sums[channel] / count);
        trend[group.channels + channel] =
            static_cast<float>(againstNormalized * group.inverseDeviation[channel] / count);
    }
    group.forEachPixel([&](Range pixels) { propagate(group, gradients, trend.data(), pixels, result); });
}

struct NormalizeAndClamp : torch::autograd::Function<NormalizeAndClamp> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const at::Tensor& scale,
                              const at::Tensor& shift, Bounds bounds, std::int64_t groups, float* moments)
    {
        const std::int64_t channels = x.size(1);
        const at::Tensor statistics = at::empty({groups, 3, channels}, x.options());
        at::Tensor y = emptyMaps(x.sizes(), x);
        for (const Group& group : groupsOf(x, statistics, shift, bounds)) {
            measure(group, floatsOf(scale), moments, moments + groups * channels);
            moments += channels;
            float* const result = floatsOf(y) + (group.x - floatsOf(x));
            group.forEachPixel([&](Range pixels) { normalize(group, pixels, result); });
        }
        context->save_for_backward({x, statistics, scale, shift});
        context->saved_data["low"] = bounds.low;
        context->saved_data["high"] = bounds.high;
        return y;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const auto& [x, statistics, scale, shift] = std::tie(saved[0], saved[1], saved[2], saved[3]);
        const Bounds bounds{static_cast<float>(context->saved_data["low"].toDouble()),
                            static_cast<float>(context->saved_data["high"].toDouble())};
        const at::Tensor gradient = channelsLast(gradients.front());
        at::Tensor result = emptyMaps(x.sizes(), x);
        for (const Group& group : groupsOf(x, statistics, shift, bounds)) {
            const std::int64_t offset = group.x - floatsOf(x);
            backwardThrough(group, floatsOf(gradient) + offset, floatsOf(scale.grad()),
                            floatsOf(shift.grad()), floatsOf(result) + offset);
        }
        return {result, {}, {}, {}, {}, {}};
    }
};

} // namespace

Normalized normalizeAndClamp(const at::Tensor& x, const BatchNormLayer& layer, std::int64_t groupSize,
                             Bounds bounds)
{
    TORCH_CHECK(x.size(0) % groupSize == 0, "a micro-batch must be a whole number of norm groups");
    const std::int64_t groups = x.size(0) / groupSize;
    const at::Tensor moments = at::empty({2, groups, x.size(1)}, x.options());
    return {NormalizeAndClamp::apply(channelsLast(x), layer.scale, layer.shift, bounds, groups,
                                     floatsOf(moments)),
            moments};
}

} // namespace headroom::nn::cpu
