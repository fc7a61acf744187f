#include "core/nn/cpu/max_pool.h"

#include "core/nn/cpu/stencil.h"
#include "core/nn/cpu/tensor_maps.h"
#include "core/nn/parallel_for.h"

#include <ATen/native/Pool.h>
#include <torch/csrc/autograd/custom_function.h>

namespace headroom::nn::cpu {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The offsets in the source of the pixels under one window, line by line.
using Offsets = std::vector<std::int64_t>;

/// Visits the windows of one line of the target, each with its offset there.
template <typename Visit>
void forEachWindow(const Maps& source, const Maps& target, Window window, std::int64_t line, Visit visit)
{
    const auto inside = [&](std::int64_t index, std::int64_t length) {
        const std::int64_t start = index * window.stride - window.padding;
        return Range{0, std::min(start + window.side, length)}.piece(std::max<std::int64_t>(start, 0),
                                                                     window.side);
    };
    const std::int64_t sample = line / target.height;
    const Range lines = inside(line % target.height, source.height);
    Offsets offsets;
    for (std::int64_t column = 0; column < target.width; ++column) {
        const Range columns = inside(column, source.width);
        offsets.clear();
        for (std::int64_t y = lines.first; y < lines.end(); ++y) {
            for (std::int64_t x = columns.first; x < columns.end(); ++x)
                offsets.push_back(source.offsetOf(sample, y, x));
        }
        visit(offsets, (line * target.width + column) * target.channels);
    }
}

/// A NaN counts as the largest, as in PyTorch.
HEADROOM_SIMD inline Lanes largestOf(const float* values, const Offsets& offsets)
{
    Lanes largest = load(values + offsets.front());
    for (std::size_t index = 1; index < offsets.size(); ++index) {
        const Lanes value = load(values + offsets[index]);
        largest = (value > largest) | (value != value) ? value : largest; // NOLINT(misc-redundant-expression)
    }
    return largest;
}

HEADROOM_SIMD void pool(const Maps& source, const Offsets& offsets, float* result)
{
    for (std::int64_t channel = 0; channel < source.channels; channel += laneCount)
        store(result + channel, largestOf(source.values + channel, offsets));
}

/// Of equal values, the first gets the gradient.
HEADROOM_SIMD void unpool(const Maps& source, const Offsets& offsets, const float* gradients, float* result)
{
    for (std::int64_t channel = 0; channel < source.channels; channel += laneCount) {
        const Lanes largest = largestOf(source.values + channel, offsets);
        Lanes unspent = load(gradients + channel);
        for (const std::int64_t offset : offsets) {
            const auto isLargest = load(source.values + offset + channel) == largest;
            store(result + offset + channel,
                  load(result + offset + channel) + (isLargest ? unspent : Lanes{}));
            unspent = isLargest ? Lanes{} : unspent;
        }
    }
}

struct MaxPool : torch::autograd::Function<MaxPool> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, Window window, bool ceilMode)
    {
        context->save_for_backward({x});
        context->saved_data["window"] = std::vector{window.side, window.stride, window.padding};
        const auto side = [&](int axis) {
            return at::native::pooling_output_shape<std::int64_t>(x.size(axis), window.side, window.padding,
                                                                  window.stride, 1, ceilMode);
        };
        TORCH_CHECK(side(2) > 0 && side(3) > 0, "the map is too small for its pooling window");
        at::Tensor y = emptyMaps({x.size(0), x.size(1), side(2), side(3)}, x);
        if (x.is_meta())
            return y;
        const Maps source = mapsOf(x);
        const Maps target = mapsOf(y);
        parallelFor(target.samples * target.height, [&](std::int64_t line) {
            forEachWindow(source, target, window, line, [&](const Offsets& offsets, std::int64_t offset) {
                pool(source, offsets, target.values + offset);
            });
        });
        return y;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const at::Tensor x = context->get_saved_variables().front();
        const std::vector<std::int64_t> numbers = context->saved_data["window"].toIntVector();
        const Window window{numbers[0], numbers[1], numbers[2]};
        const at::Tensor gradient = channelsLast(gradients.front());
        at::Tensor result = emptyMaps(x.sizes(), x);
        if (x.is_meta())
            return {result, {}, {}};
        const Maps source = mapsOf(x);
        const Maps target = mapsOf(gradient);
        float* const sums = floatsOf(result.zero_());
        // Lines whose windows overlap take turns, so that no two threads add to one pixel.
        const std::int64_t turns = divideUp(window.side, window.stride);
        for (std::int64_t turn = 0; turn < turns; ++turn) {
            parallelFor(target.samples * target.height, [&](std::int64_t line) {
                if (line % target.height % turns != turn)
                    return;
                forEachWindow(source, target, window, line, [&](const Offsets& offsets, std::int64_t offset) {
                    unpool(source, offsets, target.values + offset, sums);
                });
            });
        }
        return {result, {}, {}};
    }
};

} // namespace

at::Tensor maxPool(const at::Tensor& x, const op::MaxPool& pool)
{
    return MaxPool::apply(channelsLast(x), Window{pool.kernel, pool.stride, pool.padding}, pool.ceilMode);
}

} // namespace headroom::nn::cpu
