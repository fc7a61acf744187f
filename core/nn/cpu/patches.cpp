#include "core/nn/cpu/lowering.h"

#include <cstdlib>

namespace headroom::nn::cpu {
namespace {

/// Consecutive pixels of one line of a stencil's target.
struct Run {
    std::int64_t sample = 0;
    std::int64_t y = 0;
    Range x;
    std::int64_t row = 0; ///< Its place in the block.
};

class PatchLowering final : public Lowering {
public:
    explicit PatchLowering(const Pass& pass)
        : Lowering(pass, {.rows = pass.target.samples * pass.stencil.y.count * pass.stencil.x.count,
                          .depth = pass.stencil.taps() * pass.source.channels,
                          .maxBlockSide = 256})
    {
    }

    void readWeights(Range depth, Range columns, Matrices panel) const override
    {
        const Range channels{0, pass().source.channels};
        for (std::int64_t at = depth.first; at < depth.end();) {
            const Range ofTap = channels.piece(at % channels.count, depth.end() - at);
            packPanel(pass(), at / channels.count, ofTap, columns, panel.row(at - depth.first));
            at += ofTap.count;
        }
    }

    Matrices readSources(Range rows, Range depth, Matrices sources) const override
    {
        const Stencil& stencil = pass().stencil;
        const bool isPointwise =
            stencil.taps() == 1 && stencil.kernelSide == stencil.x.targetStep && stencil.x.sourceStep == 1;
        if (isPointwise && depth.count % panelWidth == 0 && pass().source.height == stencil.y.count &&
            pass().source.width == stencil.x.count)
            return matrixIn(pass().source, rows, depth);
        // With the channels last, each line of a patch is one stretch of memory.
        const Range line{0, pass().stencil.x.taps * pass().source.channels};
        for (std::int64_t at = depth.first; at < depth.end();) {
            const Range stretch = line.piece(at % line.count, depth.end() - at);
            forEachRun(rows, [&](const Run& run) {
                readStretches(run, at / line.count, stretch, sources.row(run.row) + at - depth.first,
                              sources.rowStride);
            });
            at += stretch.count;
        }
        return sources;
    }

    std::optional<Matrices> targetsInPlace(Range rows, Range columns) const override
    {
        if (pass().stencil.x.targetStep != 1 || columns.count % panelWidth != 0)
            return {};
        return matrixIn(pass().target, rows, columns);
    }

    void writeTargets(Matrices targets, Range rows, Range columns, const Output& output) const override
    {
        forEachRun(rows, [&](const Run& run) {
            output.write(targets.row(run.row), targets.rowStride, run.x.count, targetOffsetOf(run),
                         pass().stencil.x.targetStep * pass().target.channels, columns);
        });
    }

    Matrices readTargets(Range rows, Range columns, Matrices /*targets*/) const override
    {
        return matrixIn(pass().target, rows, columns);
    }

    void addToWeights(Matrices sums, Range columns, Range depth, float* gradient) const override
    {
        for (std::int64_t column = 0; column < columns.count; ++column)
            addFloats(sums.row(column), depth.count,
                      gradient + (columns.first + column) * pass().weights.targetStride + depth.first);
    }

private:
    template <typename Visit>
    void forEachRun(Range rows, Visit visit) const
    {
        const Range line{0, pass().stencil.x.count};
        for (std::int64_t row = rows.first; row < rows.end();) {
            const auto [sample, y] = std::div(row / line.count, pass().stencil.y.count);
            const Range x = line.piece(row % line.count, rows.end() - row);
            visit(Run{sample, y, x, row - rows.first});
            row += x.count;
        }
    }

    std::int64_t targetOffsetOf(const Run& run) const
    {
        const Stencil& stencil = pass().stencil;
        return pass().target.offsetOf(run.sample, stencil.y.target(run.y), stencil.x.target(run.x.first));
    }

    static Matrices matrixIn(const Maps& maps, Range pixels, Range channels)
    {
        return {.values = maps.values + pixels.first * maps.channels + channels.first,
                .rowStride = maps.channels};
    }

    /// Copies `stretch` of one line of each patch of a run, with zeros for what lies outside the map.
    HEADROOM_SIMD void readStretches(const Run& run, std::int64_t line, Range stretch, float* to,
                                     std::int64_t rowStride) const
    {
        const Maps& source = pass().source;
        const std::int64_t y = pass().stencil.y.source(run.y) + line;
        const bool isInside = source.contains(y, 0);
        const float* const values = source.values + (isInside ? source.offsetOf(run.sample, y, 0) : 0);
        const std::int64_t length = isInside ? source.width * source.channels : 0;
        const std::int64_t step = pass().stencil.x.sourceStep * source.channels;
        std::int64_t first = pass().stencil.x.source(run.x.first) * source.channels + stretch.first;
        for (std::int64_t left = run.x.count; left > 0; --left, first += step, to += rowStride) {
            if (first >= 0 && first + stretch.count <= length) {
                copyFloats(values + first, stretch.count, to);
                continue;
            }
            std::fill_n(to, stretch.count, 0.0F);
            const std::int64_t begin = std::max<std::int64_t>(first, 0);
            if (const std::int64_t end = std::min(first + stretch.count, length); begin < end)
                copyFloats(values + begin, end - begin, to + begin - first);
        }
    }
};

/// Gathers a vector from each of `depth` rows of a matrix.
HEADROOM_SIMD void gatherColumns(const float* from, const Weights& weights, std::int64_t depth, float* to)
{
    const std::int64_t across = weights.targetStride;
    const std::int64_t down = weights.sourceStride;
    for (std::int64_t row = 0; row < depth; ++row, from += down, to += panelWidth) {
        Lanes gathered{};
        if (across == 1) {
            gathered = load(from);
        } else {
#pragma GCC unroll 8
            for (std::int64_t lane = 0; lane < laneCount; ++lane)
                gathered[lane] = from[lane * across];
        }
        store(to, gathered);
    }
}

} // namespace

void packPanel(const Pass& pass, std::int64_t tap, Range channels, Range columns, float* panel)
{
    const Weights& weights = pass.weights;
    const float* const first = weights.values + pass.stencil.kernelTap(tap) * weights.tapStride +
                               channels.first * weights.sourceStride + columns.first * weights.targetStride;
    std::int64_t column = 0;
    for (; column + laneCount <= columns.count; column += laneCount)
        gatherColumns(first + column * weights.targetStride, weights, channels.count, panel + column);
    for (; column < panelWidth; ++column) {
        for (std::int64_t row = 0; row < channels.count; ++row)
            panel[row * panelWidth + column] =
                column < columns.count ? first[column * weights.targetStride + row * weights.sourceStride]
                                       : 0;
    }
}

std::unique_ptr<Lowering> patchLowering(const Pass& pass)
{
    return std::make_unique<PatchLowering>(pass);
}

} // namespace headroom::nn::cpu
