#include "core/nn/cpu/lowering.h"

#include <array>
#include <cstdlib>

namespace headroom::nn::cpu {
namespace {

constexpr std::int64_t tileSide = 4;
constexpr std::int64_t pointsPerSide = 6;
constexpr std::int64_t maxBlockSide = 128;

// The polynomials are evaluated at 0, ±near, ±far and infinity. Lavin and Gray have 1 and 2, with which the
// rounding error is several times as large.
constexpr float near = 0.625F;
constexpr float far = 1.5F;
constexpr float near2 = near * near;
constexpr float far2 = far * far;
// Lagrange's denominators, which go into the weights.
constexpr float zeroFactor = 1 / (near2 * far2);
constexpr float nearFactor = 1 / (2 * near2 * (near2 - far2));
constexpr float farFactor = 1 / (2 * far2 * (far2 - near2));

template <typename Vector, std::size_t Length>
using Line = std::array<Vector, Length>;

// These five multiply by the matrices that Lavin and Gray call B^T, A^T, A, G and G^T.

constexpr auto sourceToPoints = []<typename Vector>(const Line<Vector, 6>& in) -> Line<Vector, 6> {
    const Vector nearEven = in[4] - far2 * in[2];
    const Vector nearOdd = in[3] - far2 * in[1];
    const Vector farEven = in[4] - near2 * in[2];
    const Vector farOdd = in[3] - near2 * in[1];
    return {nearEven - near2 * (in[2] - far2 * in[0]),
            nearEven + near * nearOdd,
            nearEven - near * nearOdd,
            farEven + far * farOdd,
            farEven - far * farOdd,
            in[5] - far2 * in[3] - near2 * nearOdd};
};

constexpr auto pointsToTarget = []<typename Vector>(const Line<Vector, 6>& in) -> Line<Vector, 4> {
    const Vector nearEven = in[1] + in[2];
    const Vector nearOdd = in[1] - in[2];
    const Vector farEven = in[3] + in[4];
    const Vector farOdd = in[3] - in[4];
    return {in[0] + nearEven + farEven, near * nearOdd + far * farOdd, near2 * nearEven + far2 * farEven,
            in[5] + near2 * near * nearOdd + far2 * far * farOdd};
};

constexpr auto targetToPoints = []<typename Vector>(const Line<Vector, 4>& in) -> Line<Vector, 6> {
    const Vector nearEven = in[0] + near2 * in[2];
    const Vector nearOdd = in[1] + near2 * in[3];
    const Vector farEven = in[0] + far2 * in[2];
    const Vector farOdd = in[1] + far2 * in[3];
    return {in[0],
            nearEven + near * nearOdd,
            nearEven - near * nearOdd,
            farEven + far * farOdd,
            farEven - far * farOdd,
            in[3]};
};

constexpr auto tapsToPoints = []<typename Vector>(const Line<Vector, 3>& in) -> Line<Vector, 6> {
    const Vector nearEven = nearFactor * (in[0] + near2 * in[2]);
    const Vector farEven = farFactor * (in[0] + far2 * in[2]);
    return {zeroFactor * in[0],
            nearEven + nearFactor * near * in[1],
            nearEven - nearFactor * near * in[1],
            farEven + farFactor * far * in[1],
            farEven - farFactor * far * in[1],
            in[2]};
};

constexpr auto pointsToTaps = []<typename Vector>(const Line<Vector, 6>& in) -> Line<Vector, 3> {
    const Vector nearEven = nearFactor * (in[1] + in[2]);
    const Vector farEven = farFactor * (in[3] + in[4]);
    return {zeroFactor * in[0] + nearEven + farEven,
            nearFactor * near * (in[1] - in[2]) + farFactor * far * (in[3] - in[4]),
            in[5] + near2 * nearEven + far2 * farEven};
};

/// A square of pixels, taps or points, each of which is a stretch of floats.
struct Square {
    float* first = nullptr;
    std::int64_t down = 0;
    std::int64_t across = 0;

    float* at(std::int64_t y, std::int64_t x) const { return first + y * down + x * across; }
};

Square pointsOf(Matrices matrices, std::int64_t row)
{
    return {matrices.row(row), pointsPerSide * matrices.pointStride, matrices.pointStride};
}

/// Room for a square on the stack. It is not initialised.
template <std::int64_t Side, std::int64_t MaxLength = maxBlockSide>
struct alignas(64) SquareBuffer {
    std::array<float, Side * Side * MaxLength> values;

    Square of(std::int64_t length) { return {values.data(), Side * length, length}; }
};

/// Applies `along` to the rows and then to the columns, for each of `length` floats.
template <std::size_t From, std::size_t To, typename Along>
void transform(Along along, Square from, Square to, std::int64_t length)
{
    inWidestVectors(length, [=]<typename Vector>(std::type_identity<Vector>) {
        for (std::int64_t index = 0; index < length; index += lanesOf<Vector>) {
            // Unrolled, the two outer loops would take longer to work out their addresses than to transform
            // 16 channels.
            std::array<Line<Vector, To>, From> rows;
#pragma GCC unroll 1
            for (std::size_t y = 0; y < From; ++y) {
                Line<Vector, From> row;
#pragma GCC unroll 6
                for (std::size_t x = 0; x < From; ++x)
                    loadInto(row[x], from.at(y, x) + index);
                rows[y] = along(row);
            }
#pragma GCC unroll 1
            for (std::size_t x = 0; x < To; ++x) {
                Line<Vector, From> column;
#pragma GCC unroll 6
                for (std::size_t y = 0; y < From; ++y)
                    column[y] = rows[y][x];
                const Line<Vector, To> result = along(column);
#pragma GCC unroll 6
                for (std::size_t y = 0; y < To; ++y)
                    store(to.at(y, x) + index, result[y]);
            }
        }
    });
}

/// The top left pixel of a tile.
struct Corner {
    std::int64_t sample = 0;
    std::int64_t y = 0;
    std::int64_t x = 0;
};

/// The square of `maps` that is centred on a tile. One that crosses the edge is copied to `padded`.
template <std::int64_t Side>
Square pixelsAround(Corner tile, const Maps& maps, Range channels, SquareBuffer<Side>& padded)
{
    const std::int64_t top = tile.y - (Side - tileSide) / 2;
    const std::int64_t left = tile.x - (Side - tileSide) / 2;
    float* const values = maps.values + channels.first;
    if (maps.contains(top, left) && maps.contains(top + Side - 1, left + Side - 1))
        return {values + maps.offsetOf(tile.sample, top, left), maps.width * maps.channels, maps.channels};
    const Square square = padded.of(channels.count);
    inWidestVectors(channels.count, [=]<typename Vector>(std::type_identity<Vector>) {
        for (std::int64_t y = 0; y < Side; ++y) {
            for (std::int64_t x = 0; x < Side; ++x) {
                const bool isInside = maps.contains(top + y, left + x);
                const std::int64_t offset = maps.offsetOf(tile.sample, top + y, left + x);
                for (std::int64_t index = 0; index < channels.count; index += lanesOf<Vector>) {
                    Vector pixel{};
                    if (isInside)
                        loadInto(pixel, values + offset + index);
                    store(square.at(y, x) + index, pixel);
                }
            }
        }
    });
    return square;
}

/// Fetches `lines` lines of a tile's width into the second-level cache.
void prefetch(const Maps& maps, Corner corner, std::int64_t lines, Range channels)
{
    const std::int64_t pixels = std::min(tileSide, maps.width - corner.x);
    for (std::int64_t y = std::max<std::int64_t>(corner.y, 0); y < std::min(corner.y + lines, maps.height);
         ++y) {
        const float* pixel = maps.values + maps.offsetOf(corner.sample, y, corner.x) + channels.first;
        for (std::int64_t x = 0; x < pixels; ++x, pixel += maps.channels) {
            for (std::int64_t index = 0; index < channels.count; index += cacheLineFloats)
                __builtin_prefetch(pixel + index, 0, 2);
        }
    }
    asm volatile(""); // GCC drops the calls of a function that does nothing but prefetch.
}

class WinogradLowering final : public Lowering {
public:
    explicit WinogradLowering(const Pass& pass)
        : Lowering(pass, {.points = pointsPerSide * pointsPerSide,
                          .rows = pass.target.samples * divideUp(pass.target.height, tileSide) *
                                  divideUp(pass.target.width, tileSide),
                          .depth = pass.source.channels,
                          .maxBlockSide = maxBlockSide})
    {
    }

    void readWeights(Range depth, Range columns, Matrices panel) const override
    {
        SquareBuffer<3, maxBlockSide * panelWidth> buffer;
        const Square taps = buffer.of(depth.count * panelWidth);
        for (std::int64_t tap = 0; tap < 9; ++tap)
            packPanel(pass(), tap, depth, columns, taps.at(tap / 3, tap % 3));
        transform<3, 6>(tapsToPoints, taps, pointsOf(panel, 0), taps.across);
    }

    Matrices readSources(Range rows, Range depth, Matrices sources) const override
    {
        SquareBuffer<pointsPerSide> padded;
        forEachTile(rows, [&](std::int64_t row, Corner tile) {
            transform<6, 6>(sourceToPoints, pixelsAround(tile, pass().source, depth, padded),
                            pointsOf(sources, row), depth.count);
        });
        return sources;
    }

    void writeTargets(Matrices targets, Range rows, Range columns, const Output& output) const override
    {
        const Maps& maps = pass().target;
        SquareBuffer<tileSide> buffer;
        const Square pixels = buffer.of(columns.count);
        forEachTile(rows, [&](std::int64_t row, Corner tile) {
            if (output.onlyStores() && maps.contains(tile.y + tileSide - 1, tile.x + tileSide - 1)) {
                transform<6, 4>(pointsToTarget, pointsOf(targets, row),
                                pixelsAround(tile, maps, columns, buffer), columns.count);
                return;
            }
            transform<6, 4>(pointsToTarget, pointsOf(targets, row), pixels, columns.count);
            for (std::int64_t y = 0; y < std::min(tileSide, maps.height - tile.y); ++y)
                output.write(pixels.at(y, 0), pixels.across, std::min(tileSide, maps.width - tile.x),
                             maps.offsetOf(tile.sample, tile.y + y, tile.x), maps.channels, columns);
        });
    }

    void prefetchSources(Range rows, Range depth) const override
    {
        // The two columns on the left are those of the tile before.
        forEachTile(rows, [&](std::int64_t /*row*/, Corner tile) {
            prefetch(pass().source, {tile.sample, tile.y - 1, tile.x + 1}, pointsPerSide, depth);
        });
    }

    void prefetchTargets(Range rows, Range columns) const override
    {
        forEachTile(rows, [&](std::int64_t /*row*/, Corner tile) {
            prefetch(pass().target, tile, tileSide, columns);
        });
    }

    Matrices readTargets(Range rows, Range columns, Matrices targets) const override
    {
        SquareBuffer<tileSide> padded;
        forEachTile(rows, [&](std::int64_t row, Corner tile) {
            transform<4, 6>(targetToPoints, pixelsAround(tile, pass().target, columns, padded),
                            pointsOf(targets, row), columns.count);
        });
        return targets;
    }

    void addToWeights(Matrices sums, Range columns, Range depth, float* gradient) const override
    {
        const Weights& weights = pass().weights;
        SquareBuffer<3> buffer;
        const Square taps = buffer.of(depth.count);
        for (std::int64_t column = 0; column < columns.count; ++column) {
            transform<6, 3>(pointsToTaps, pointsOf(sums, column), taps, depth.count);
            float* const first = gradient + (columns.first + column) * weights.targetStride + depth.first;
            for (std::int64_t tap = 0; tap < 9; ++tap)
                addFloats(taps.at(tap / 3, tap % 3), depth.count, first + tap * weights.tapStride);
        }
    }

private:
    template <typename Visit>
    void forEachTile(Range rows, Visit visit) const
    {
        const Maps& maps = pass().target;
        const auto [band, column] = std::div(rows.first, divideUp(maps.width, tileSide));
        const auto [sample, line] = std::div(band, divideUp(maps.height, tileSide));
        Corner tile{sample, line * tileSide, column * tileSide};
        for (std::int64_t row = 0; row < rows.count; ++row) {
            visit(row, tile);
            tile.x += tileSide;
            if (tile.x >= maps.width)
                tile = {tile.sample, tile.y + tileSide, 0};
            if (tile.y >= maps.height)
                tile = {tile.sample + 1, 0, 0};
        }
    }
};

} // namespace

std::unique_ptr<Lowering> winogradLowering(const Pass& pass)
{
    return std::make_unique<WinogradLowering>(pass);
}

} // namespace headroom::nn::cpu
