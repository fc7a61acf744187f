#pragma once

#include <cstdint>

namespace headroom::nn::cpu {

/// Matrices are multiplied in panels of this many columns, and best in multiples of `rowsAtOnce` rows.
constexpr std::int64_t panelWidth = 16;
constexpr std::int64_t rowsAtOnce = 6;

/// result = left * right, for matrices that fit in one core's cache. Strides count floats.
///
/// Unlike BLAS it packs nothing and has no cost for a call, which would outweigh the 36 small products of a
/// block of Winograd's algorithm. Each sum runs in the order of `depth`, whatever the other sizes are.
struct MatrixProduct {
    std::int64_t rows = 0;
    std::int64_t depth = 0;
    std::int64_t panels = 0;

    const float* left = nullptr;
    std::int64_t leftRowStride = 0;
    std::int64_t leftDepthStride = 0;

    const float* right = nullptr;
    std::int64_t rightDepthStride = 0;
    std::int64_t rightPanelStride = 0;

    float* result = nullptr;
    std::int64_t resultRowStride = 0;
    bool accumulates = false; ///< Whether the product is added to `result`.

    /// Works on the calling thread.
    void compute() const;
};

} // namespace headroom::nn::cpu
