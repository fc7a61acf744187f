#include "core/nn/cpu/matrix_product.h"

#include "core/nn/cpu/simd.h"

#include <array>

namespace headroom::nn::cpu {
namespace {

/// Computes `Rows` rows of `Panels` panels, whose sums stay in registers of the type `Vector`.
template <typename Vector, int Rows, int Panels>
void multiplyTile(const MatrixProduct& product, std::int64_t firstRow, std::int64_t firstPanel)
{
    constexpr int lanes = lanesOf<Vector>;
    constexpr int perPanel = panelWidth / lanes;
    constexpr int vectors = Panels * perPanel;
    const float* left = product.left + firstRow * product.leftRowStride;
    const float* right = product.right + firstPanel * product.rightPanelStride;

    std::array<std::array<Vector, vectors>, Rows> sums{};
#pragma GCC unroll 2
    for (std::int64_t step = 0; step < product.depth; ++step) {
        std::array<Vector, vectors> factors;
#pragma GCC unroll 4
        for (int index = 0; index < vectors; ++index)
            loadInto(factors[index],
                     right + index / perPanel * product.rightPanelStride + index % perPanel * lanes);
#pragma GCC unroll 6
        for (int row = 0; row < Rows; ++row) {
#pragma GCC unroll 4
            for (int index = 0; index < vectors; ++index)
                sums[row][index] += left[row * product.leftRowStride] * factors[index];
        }
        left += product.leftDepthStride;
        right += product.rightDepthStride;
    }

    const std::int64_t stride = product.resultRowStride;
    const bool accumulates = product.accumulates;
    float* const result = product.result + firstRow * stride + firstPanel * panelWidth;
#pragma GCC unroll 6
    for (int row = 0; row < Rows; ++row) {
#pragma GCC unroll 4
        for (int index = 0; index < vectors; ++index) {
            Vector sum = sums[row][index];
            if (accumulates) {
                Vector before;
                loadInto(before, result + row * stride + index * lanes);
                sum += before;
            }
            store(result + row * stride + index * lanes, sum);
        }
    }
}

/// Computes the panels from `panel` on: `Panels` at a time, and then fewer.
template <typename Vector, int Panels>
void multiplyPanels(const MatrixProduct& product, std::int64_t panel)
{
    for (; panel + Panels <= product.panels; panel += Panels) {
        std::int64_t row = 0;
        // Two rows alone would wait for each other's sums, so eight are taken as four and four.
        for (; row + rowsAtOnce <= product.rows && row + 8 != product.rows; row += rowsAtOnce)
            multiplyTile<Vector, rowsAtOnce, Panels>(product, row, panel);
        for (; row + 4 <= product.rows; row += 4)
            multiplyTile<Vector, 4, Panels>(product, row, panel);
        for (; row < product.rows; ++row)
            multiplyTile<Vector, 1, Panels>(product, row, panel);
    }
    if constexpr (Panels > 1)
        multiplyPanels<Vector, Panels / 2>(product, panel);
}

} // namespace

void MatrixProduct::compute() const
{
    inWidestVectors(panelWidth, [product = *this]<typename Vector>(std::type_identity<Vector>) {
        // Only AVX-512 has the registers for the sums of several panels.
        multiplyPanels<Vector, lanesOf<Vector> == panelWidth ? 4 : 1>(product, 0);
    });
}

} // namespace headroom::nn::cpu
