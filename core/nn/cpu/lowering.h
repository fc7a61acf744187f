#pragma once

#include "core/nn/cpu/matrix_product.h"
#include "core/nn/cpu/stencil.h"

#include <memory>
#include <optional>

namespace headroom::nn::cpu {

/// A matrix for each point of a Lowering, in a thread's own memory. Strides count floats.
struct Matrices {
    float* values = nullptr;
    std::int64_t pointStride = 0;
    std::int64_t rowStride = 0;

    float* row(std::int64_t index) const { return values + index * rowStride; }
    float* point(std::int64_t index) const { return values + index * pointStride; }
};

/// A way to write a dense convolution as matrix products. At each of its points,
/// targets [rows, columns] = sources [rows, depth] * weights [depth, columns]. The columns are the target's
/// channels. The matrices are only ever made block by block.
class Lowering {
public:
    struct Shape {
        std::int64_t points = 1;
        std::int64_t rows = 0;
        std::int64_t depth = 0;
        std::int64_t maxBlockSide = 0; ///< The most depth and columns in a block.
    };

    Lowering(const Pass& pass, Shape shape) : m_pass(pass), m_shape(shape) {}
    virtual ~Lowering() = default;

    const Pass& pass() const { return m_pass; }
    const Shape& shape() const { return m_shape; }

    /// Fills one panel of the weights, [depth, panelWidth] at each point. Missing columns are zero.
    virtual void readWeights(Range depth, Range columns, Matrices panel) const = 0;
    /// Returns the buffer `sources` once it is filled, or the maps themselves if they are such a matrix.
    virtual Matrices readSources(Range rows, Range depth, Matrices sources) const = 0;
    /// The target's maps, if they are a matrix into which whole panels can go.
    virtual std::optional<Matrices> targetsInPlace(Range /*rows*/, Range /*columns*/) const { return {}; }
    virtual void writeTargets(Matrices targets, Range rows, Range columns, const Output& output) const = 0;

    /// Starts to fetch what `rows` read from the source, or from the target. Reading them is otherwise mostly
    /// waiting, which can instead be done during the products of the block before.
    virtual void prefetchSources(Range /*rows*/, Range /*depth*/) const {}
    virtual void prefetchTargets(Range /*rows*/, Range /*columns*/) const {}

    // The gradient of the weights takes the transposes of writeTargets() and of readWeights().

    virtual Matrices readTargets(Range rows, Range columns, Matrices targets) const = 0;
    /// `sums` is [columns, depth] at each point, and `gradient` is laid out like the weights.
    virtual void addToWeights(Matrices sums, Range columns, Range depth, float* gradient) const = 0;

private:
    Pass m_pass;
    Shape m_shape;
};

/// Each row is a pixel of the target, and its depth is the patch of the source that it sees (im2col).
std::unique_ptr<Lowering> patchLowering(const Pass& pass);

/// Winograd's F(4x4, 3x3) (Lavin and Gray 2016), for 3x3 kernels of stride 1 whose channels fill vectors.
/// Each row is a tile of 4x4 pixels, which has 36 points. That takes a quarter of the multiplications.
std::unique_ptr<Lowering> winogradLowering(const Pass& pass);

/// Copies weights to a panel of [depth, panelWidth], whose depth runs through the source's `channels` for one
/// of the stencil's taps.
void packPanel(const Pass& pass, std::int64_t tap, Range channels, Range columns, float* panel);

} // namespace headroom::nn::cpu
