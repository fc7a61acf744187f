#include "core/nn/winograd.h"

#include "core/base/numbers.h"
#include "core/nn/winograd_tiles.h"

#include <ATen/ops/bmm.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/mm.h>
#include <torch/csrc/autograd/custom_function.h>

namespace headroom::nn {
namespace {

using namespace winograd;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

constexpr std::int64_t taps = 9;
// How many floats of transformed kernels and of transformed tiles are held at once. The amounts are small
// enough to stay in the last-level cache, and add little to the memory plan.
constexpr std::int64_t kernelValues = 1 << 20;
constexpr std::int64_t tileValues = 1 << 19;

enum class Direction : std::uint8_t { Forward, Backward };

std::int64_t tilesOfGroup(const at::Tensor& maps, std::int64_t group)
{
    return tileCount(maps) / maps.size(0) * group;
}

/// Memory for temporary tensors. It is allocated once, so that a dry run can skip the loops.
class ScratchBuffer {
public:
    ScratchBuffer(std::int64_t values, const at::Tensor& like) : m_values(at::empty({values}, like.options()))
    {
    }

    at::Tensor as(std::int64_t count, std::int64_t rows, std::int64_t columns) const
    {
        return m_values.as_strided({count, rows, columns}, {rows * columns, columns, 1});
    }

private:
    at::Tensor m_values;
};

/// One pass from source feature maps to target feature maps. It works on one slice of the target's channels
/// and one run of its tiles at a time.
class Pass {
public:
    Pass(at::Tensor source, at::Tensor target, std::int64_t group)
        : m_source(std::move(source)), m_target(std::move(target)),
          m_groupTiles(tilesOfGroup(m_source, group)), m_depth(m_source.size(1)),
          m_width(std::min(roundUp(divideUp(kernelValues, pointsPerTile * m_depth), 4 * channelsAtOnce),
                           m_target.size(1))),
          // An odd length keeps the 36 points of a tile from competing for one cache line.
          m_length(std::min(std::max<std::int64_t>(tileValues / pointsPerTile / (m_depth + m_width), 64) | 1,
                            m_groupTiles)),
          m_taps(taps * m_width * m_depth, m_source), m_kernels(pointsPerTile * m_width * m_depth, m_source),
          m_sources(pointsPerTile * m_length * m_depth, m_source),
          m_targets(pointsPerTile * m_length * m_width, m_source)
    {
    }

    /// Fills the target. `weight` is [out, in, 3, 3]. The target has `out` channels
    /// forward and `in` backward.
    void convolve(const at::Tensor& weight, Direction direction) const
    {
        static const std::array toPoints{kernelToPoints(), kernelToPoints().flip(1)};
        const bool isBackward = direction == Direction::Backward;
        forEachSlice(weight, isBackward ? 1 : 0, [&](const at::Tensor& target, const at::Tensor& kernels) {
            const at::Tensor byTap = m_taps.as(taps, kernels.size(2), kernels.size(3));
            byTap.view_as(kernels).copy_(kernels);
            const at::Tensor byPoint = m_kernels.as(pointsPerTile, kernels.size(2), kernels.size(3));
            at::Tensor flat = byPoint.flatten(1);
            at::mm_out(flat, toPoints.at(isBackward ? 1 : 0), byTap.flatten(1));
            forEachRun(target, [&](std::int64_t first, const at::Tensor& sources, at::Tensor& targets) {
                at::bmm_out(targets, sources, isBackward ? byPoint : byPoint.mT());
                pointsToOutput(targets, target, first);
            });
        });
    }

    /// Adds the weight's gradient to `weightGradient`. The source is the input, and the target is the
    /// gradient of the output.
    void addGradientTo(const at::Tensor& weightGradient) const
    {
        static const at::Tensor toTaps = kernelToPoints().t();
        forEachSlice(weightGradient, 0, [&](const at::Tensor& target, const at::Tensor& kernels) {
            const at::Tensor byPoint = m_kernels.as(pointsPerTile, target.size(1), m_depth);
            forEachRun(target, [&](std::int64_t first, const at::Tensor& sources, const at::Tensor& targets) {
                gradientToPoints(target, first, targets);
                byPoint.baddbmm_(targets.mT(), sources, first == 0 ? 0 : 1);
            });
            at::Tensor byTap = m_taps.as(taps, target.size(1), m_depth).flatten(1);
            kernels.add_(at::mm_out(byTap, toTaps, byPoint.flatten(1)).view_as(kernels));
        });
    }

private:
    /// Visits the target's slices, each with its part of `weight` as [3, 3, out, in].
    template <typename Visit>
    void forEachSlice(const at::Tensor& weight, int axis, Visit visit) const
    {
        for (std::int64_t first = 0; first < m_target.size(1) && !m_target.is_meta(); first += m_width) {
            const std::int64_t width = std::min(m_width, m_target.size(1) - first);
            visit(m_target.narrow(1, first, width), weight.narrow(axis, first, width).permute({2, 3, 0, 1}));
        }
    }

    /// Visits the runs of tiles, each with the source's points and a buffer for the target's points.
    template <typename Visit>
    void forEachRun(const at::Tensor& target, Visit visit) const
    {
        for (std::int64_t first = 0; first < tileCount(target);) {
            const std::int64_t length = std::min(m_length, m_groupTiles - first % m_groupTiles);
            const at::Tensor sources = m_sources.as(pointsPerTile, length, m_depth);
            at::Tensor targets = m_targets.as(pointsPerTile, length, target.size(1));
            inputToPoints(m_source, first, sources);
            visit(first, sources, targets);
            first += length;
        }
    }

    at::Tensor m_source;
    at::Tensor m_target;
    std::int64_t m_groupTiles;
    std::int64_t m_depth;  // the source's channels
    std::int64_t m_width;  // the channels in a slice
    std::int64_t m_length; // the tiles in a run
    ScratchBuffer m_taps;
    ScratchBuffer m_kernels;
    ScratchBuffer m_sources;
    ScratchBuffer m_targets;
};

at::Tensor convolve(const at::Tensor& source, const at::Tensor& weight, std::int64_t group,
                    Direction direction)
{
    const std::int64_t channels = weight.size(direction == Direction::Backward ? 1 : 0);
    at::Tensor target = at::empty({source.size(0), channels, source.size(2), source.size(3)},
                                  source.options(), at::MemoryFormat::ChannelsLast);
    Pass(source, target, group).convolve(weight, direction);
    return target;
}

struct WinogradConv : torch::autograd::Function<WinogradConv> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& x, const at::Tensor& weight,
                              std::int64_t group)
    {
        context->saved_data["group"] = group;
        context->save_for_backward({x, weight});
        return convolve(x, weight, group, Direction::Forward);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& weight = saved[1];
        const std::int64_t group = context->saved_data["group"].toInt();
        const at::Tensor gradient = gradients.front().contiguous(at::MemoryFormat::ChannelsLast);
        if (weight.requires_grad())
            Pass(saved[0], gradient, group).addGradientTo(weight.grad());
        return {context->needs_input_grad(0) ? convolve(gradient, weight, group, Direction::Backward)
                                             : at::Tensor(),
                {},
                {}};
    }
};

} // namespace

bool winogradSuitsProcessor()
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false; // Nothing has been measured on ARM.
#endif
}

bool winogradSuits(const at::Tensor& x, const at::Tensor& weight, int group)
{
    return x.scalar_type() == at::kFloat && x.is_contiguous(at::MemoryFormat::ChannelsLast) &&
           suitsShape(weight.size(1), weight.size(0), tilesOfGroup(x, group));
}

at::Tensor winogradConv(const at::Tensor& x, const at::Tensor& weight, int group)
{
    return WinogradConv::apply(x, weight, std::int64_t{group});
}

} // namespace headroom::nn
