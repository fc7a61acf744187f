#include "core/nn/cpu/dense.h"

#include "core/nn/parallel_for.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

namespace headroom::nn::cpu {
namespace {

/// An odd number of cache lines, since rows that lie a power of two apart compete for the same few.
std::int64_t strideFor(std::int64_t floats)
{
    return (divideUp(floats, panelWidth) | 1) * panelWidth;
}

/// The length of each of `parts` pieces of `total`, in whole panels.
std::int64_t pieceLength(std::int64_t total, std::int64_t parts)
{
    return roundUp(divideUp(std::max<std::int64_t>(total, 1), parts), panelWidth);
}

/// How the products are cut into tasks for the threads. A task has a slice of the columns and a part of the
/// rows. For the gradient of the weights it has one chunk of the depth, and otherwise takes them in turn.
struct Blocking {
    std::int64_t chunkDepth = 0;
    std::int64_t chunks = 0;
    std::int64_t sliceWidth = 0;
    std::int64_t slices = 0;
    std::int64_t parts = 1;
    std::int64_t blockRows = 0;
    /// With one block for each part, a panel of weights is used once, and need not be kept for another.
    bool isOneBlock = false;

    /// The columns whose weights are held at once.
    std::int64_t heldWidth() const { return isOneBlock ? std::min(sliceWidth, 2 * panelWidth) : sliceWidth; }
};

enum class Result : std::uint8_t { Target, WeightGradient };

Blocking chooseBlocking(const Lowering& lowering, Result result, std::int64_t threads)
{
    const Lowering::Shape& shape = lowering.shape();
    const std::int64_t columns = lowering.pass().target.channels;
    const std::int64_t chunks = std::max<std::int64_t>(divideUp(shape.depth, shape.maxBlockSide), 1);
    const std::int64_t fewestSlices = divideUp(columns, shape.maxBlockSide);
    Blocking best{.chunkDepth = pieceLength(shape.depth, chunks), .chunks = chunks};

    // Each slice reads the sources anew and each part the weights, which takes about as long as this many
    // more columns or rows.
    constexpr std::int64_t overhead = 8;
    std::int64_t bestTime = std::numeric_limits<std::int64_t>::max();
    // Each further part of a gradient has sums of its own, which for a large layer cost more than they save.
    constexpr std::int64_t maxSpareSums = 16 * MiB;
    const std::int64_t maxParts =
        result == Result::WeightGradient
            ? 1 + maxSpareSums / std::max<std::int64_t>(shape.points * shape.depth * columns, 1)
            : threads;
    for (std::int64_t parts = 1; parts <= std::min({threads, shape.rows, maxParts}); ++parts) {
        for (const std::int64_t wanted : {fewestSlices, roundUp(fewestSlices, threads / parts)}) {
            const std::int64_t width = pieceLength(columns, wanted);
            const std::int64_t slices = divideUp(columns, width);
            const std::int64_t tasks = slices * parts * (result == Result::WeightGradient ? chunks : 1);
            const std::int64_t time =
                divideUp(tasks, threads) * (width + overhead) * (divideUp(shape.rows, parts) + overhead);
            if (time < bestTime) {
                bestTime = time;
                best = {best.chunkDepth, chunks, width, slices, parts};
            }
        }
    }

    // The sources and targets of a block should take a fraction of the second-level cache. But a block needs
    // enough rows to pay for its pass over the weights.
    constexpr std::int64_t cachedFloats = 32 * KiB;
    const std::int64_t fewestRows = (result == Result::WeightGradient ? 8 : 4) * rowsAtOnce;
    const std::int64_t rows = std::clamp(cachedFloats / (shape.points * (best.chunkDepth + best.sliceWidth)),
                                         fewestRows, 16 * rowsAtOnce);
    const std::int64_t partRows = divideUp(shape.rows, best.parts);
    best.isOneBlock = partRows <= 3 * rows / 2;
    best.blockRows =
        best.isOneBlock ? partRows : roundUp(divideUp(partRows, divideUp(partRows, rows)), rowsAtOnce);
    return best;
}

/// The matrices of one thread.
struct Buffers {
    Matrices sources;
    Matrices targets;
    Matrices weights; ///< Panel after panel, or their gradient as [columns, depth].
};

/// Runs `work` for each task, with the buffers of the thread that it is on.
void forEachTask(const Lowering& lowering, const Blocking& blocking, std::int64_t tasks, std::int64_t threads,
                 at::Device device, c10::function_ref<void(std::int64_t, const Buffers&)> work)
{
    const auto matricesOf = [](std::int64_t rows, std::int64_t columns) {
        return Matrices{.pointStride = strideFor(rows * strideFor(columns)), .rowStride = strideFor(columns)};
    };
    const Buffers layout{matricesOf(blocking.blockRows, blocking.chunkDepth),
                         matricesOf(blocking.blockRows, blocking.sliceWidth),
                         matricesOf(blocking.heldWidth(), blocking.chunkDepth)};
    const std::int64_t points = lowering.shape().points;
    const std::int64_t floats =
        points * (layout.sources.pointStride + layout.targets.pointStride + layout.weights.pointStride);
    const std::int64_t workers = std::min(threads, tasks);
    const at::Tensor workspace = at::empty({workers, floats}, at::TensorOptions(device).dtype(at::kFloat));
    if (device.is_meta())
        return;
    auto* const memory = workspace.data_ptr<float>();
    parallelFor(workers, [&](std::int64_t worker) {
        Buffers buffers = layout;
        buffers.sources.values = memory + worker * floats;
        buffers.targets.values = buffers.sources.point(points);
        buffers.weights.values = buffers.targets.point(points);
        for (std::int64_t task = worker; task < tasks; task += workers)
            work(task, buffers);
    });
}

/// The rows, depth and columns that a thread works on with one set of weights.
struct Share {
    Range rows;
    Range depth;
    Range columns;
    bool isFirstChunk = true;
};

Share shareOf(const Lowering& lowering, const Blocking& blocking, std::int64_t task, std::int64_t chunk)
{
    const std::int64_t slice = task / blocking.parts % blocking.slices;
    return {Range{0, lowering.shape().rows}.part(task % blocking.parts, blocking.parts),
            Range{0, lowering.shape().depth}.piece(chunk * blocking.chunkDepth, blocking.chunkDepth),
            Range{0, lowering.pass().target.channels}.piece(slice * blocking.sliceWidth, blocking.sliceWidth),
            chunk == 0};
}

void packWeights(const Lowering& lowering, Range depth, Range columns, Matrices weights)
{
    for (std::int64_t column = 0; column < columns.count; column += panelWidth)
        lowering.readWeights(depth, columns.piece(columns.first + column, panelWidth),
                             {weights.values + column * depth.count, weights.pointStride, panelWidth});
}

/// `epilogue` is null unless this is the last chunk.
void computeTargets(const Lowering& lowering, const Blocking& blocking, const Share& share,
                    const Buffers& buffers, const Epilogue* epilogue)
{
    for (std::int64_t first = share.rows.first; first < share.rows.end(); first += blocking.blockRows) {
        const Range rows = share.rows.piece(first, blocking.blockRows);
        const Matrices sources = lowering.readSources(rows, share.depth, buffers.sources);
        const std::optional<Matrices> inPlace = lowering.targetsInPlace(rows, share.columns);
        const Matrices targets = inPlace.value_or(buffers.targets);
        for (std::int64_t column = 0; column < share.columns.count; column += blocking.heldWidth()) {
            const Range held = share.columns.piece(share.columns.first + column, blocking.heldWidth());
            if (first == share.rows.first)
                packWeights(lowering, share.depth, held, buffers.weights);
            const std::int64_t points = lowering.shape().points;
            for (std::int64_t point = 0; point < points; ++point) {
                if (held.end() == share.columns.end()) {
                    lowering.prefetchSources(
                        share.rows.piece(rows.end(), blocking.blockRows).part(point, points), share.depth);
                    lowering.prefetchTargets(rows.part(point, points), share.columns);
                }
                MatrixProduct{.rows = rows.count,
                              .depth = share.depth.count,
                              .panels = divideUp(held.count, panelWidth),
                              .left = sources.point(point),
                              .leftRowStride = sources.rowStride,
                              .leftDepthStride = 1,
                              .right = buffers.weights.point(point),
                              .rightDepthStride = panelWidth,
                              .rightPanelStride = share.depth.count * panelWidth,
                              .result = targets.point(point) + column,
                              .resultRowStride = targets.rowStride,
                              .accumulates = inPlace && !share.isFirstChunk}
                    .compute();
            }
        }
        if (!inPlace || epilogue != nullptr)
            lowering.writeTargets(targets, rows, share.columns,
                                  Output(lowering.pass().target, !inPlace && !share.isFirstChunk, epilogue));
    }
}

void computeGradient(const Lowering& lowering, const Blocking& blocking, const Share& share,
                     const Buffers& buffers, float* gradient)
{
    // What lies beyond the depth in the last panel is multiplied too, and might be denormals, which are slow.
    if (share.depth.count % panelWidth != 0)
        std::fill(buffers.sources.values, buffers.sources.point(lowering.shape().points), 0.0F);
    for (std::int64_t first = share.rows.first; first < share.rows.end(); first += blocking.blockRows) {
        const Range rows = share.rows.piece(first, blocking.blockRows);
        const Matrices sources = lowering.readSources(rows, share.depth, buffers.sources);
        const Matrices targets = lowering.readTargets(rows, share.columns, buffers.targets);
        for (std::int64_t column = 0; column < share.columns.count; column += blocking.heldWidth()) {
            const Range held = share.columns.piece(share.columns.first + column, blocking.heldWidth());
            const std::int64_t points = lowering.shape().points;
            for (std::int64_t point = 0; point < points; ++point) {
                if (held.end() == share.columns.end()) {
                    const Range next = share.rows.piece(rows.end(), blocking.blockRows).part(point, points);
                    lowering.prefetchSources(next, share.depth);
                    lowering.prefetchTargets(next, share.columns);
                }
                MatrixProduct{.rows = held.count,
                              .depth = rows.count,
                              .panels = divideUp(share.depth.count, panelWidth),
                              .left = targets.point(point) + column,
                              .leftRowStride = 1,
                              .leftDepthStride = targets.rowStride,
                              .right = sources.point(point),
                              .rightDepthStride = sources.rowStride,
                              .rightPanelStride = panelWidth,
                              .result = buffers.weights.point(point),
                              .resultRowStride = buffers.weights.rowStride,
                              .accumulates = first != share.rows.first}
                    .compute();
            }
            if (rows.end() == share.rows.end())
                lowering.addToWeights(buffers.weights, held, share.depth, gradient);
        }
    }
}

} // namespace

void convolveDense(const Lowering& lowering, const Epilogue* epilogue, int threads, at::Device device)
{
    const Blocking blocking = chooseBlocking(lowering, Result::Target, threads);
    forEachTask(lowering, blocking, blocking.slices * blocking.parts, threads, device,
                [&](std::int64_t task, const Buffers& buffers) {
                    for (std::int64_t chunk = 0; chunk < blocking.chunks; ++chunk)
                        computeTargets(lowering, blocking, shareOf(lowering, blocking, task, chunk), buffers,
                                       chunk + 1 == blocking.chunks ? epilogue : nullptr);
                });
}

void addDenseGradient(const Lowering& lowering, const at::Tensor& gradient, int threads)
{
    const Blocking blocking = chooseBlocking(lowering, Result::WeightGradient, threads);
    // All parts of the rows bear on the same weights, so those after the first add to sums of their own.
    const std::int64_t size = gradient.numel();
    const at::Tensor otherParts = at::zeros({blocking.parts - 1, size}, gradient.options());
    const std::int64_t tasksOfChunk = blocking.slices * blocking.parts;
    forEachTask(lowering, blocking, blocking.chunks * tasksOfChunk, threads, gradient.device(),
                [&](std::int64_t task, const Buffers& buffers) {
                    const std::int64_t part = task % blocking.parts;
                    computeGradient(lowering, blocking,
                                    shareOf(lowering, blocking, task, task / tasksOfChunk), buffers,
                                    part == 0 ? gradient.data_ptr<float>()
                                              : otherParts.data_ptr<float>() + (part - 1) * size);
                });
    for (std::int64_t part = 0; part < otherParts.size(0) && !gradient.is_meta(); ++part)
        gradient.as_strided({size}, {1}).add_(otherParts[part]);
}

} // namespace headroom::nn::cpu
