#include "core/nn/cpu/depthwise.h"

#include "core/nn/parallel_for.h"

#include <array>
#include <cstdlib>

namespace headroom::nn::cpu {
namespace {

/// So many sums are independent enough to keep the multipliers busy.
constexpr std::int64_t stripLength = 8;

template <typename Vector>
void addProduct(Vector& sum, const Vector& factor, const float* other)
{
    Vector values;
    loadInto(values, other);
    sum += factor * values;
}

/// Walks through a pass in strips of target pixels, and has the source pixels under the current one.
class Strip {
public:
    explicit Strip(const Pass& pass)
        : m_pass(pass), m_columns((stripLength - 1) * pass.stencil.x.sourceStep + pass.stencil.x.taps),
          m_zeros(pass.source.channels), m_pixels(pass.stencil.y.taps * m_columns)
    {
    }

    /// Visits the strips of one of `parts` parts, each with the offset and the number of its target pixels.
    template <typename Visit>
    void forEach(std::int64_t part, std::int64_t parts, Visit visit)
    {
        const Stencil& stencil = m_pass.stencil;
        const Range lines = Range{0, m_pass.target.samples * stencil.y.count}.part(part, parts);
        for (std::int64_t line = lines.first; line < lines.end(); ++line) {
            const auto [sample, y] = std::div(line, stencil.y.count);
            for (std::int64_t x = 0; x < stencil.x.count; x += stripLength) {
                moveTo(sample, stencil.y.source(y), stencil.x.source(x));
                visit(m_pass.target.offsetOf(sample, stencil.y.target(y), stencil.x.target(x)),
                      std::min(stripLength, stencil.x.count - x));
            }
        }
    }

    /// `weights` is [taps, C], and `sums` becomes [stripLength, C].
    template <typename Vector, std::int64_t Step>
    void convolve(const float* weights, float* sums) const
    {
        const std::int64_t channels = m_pass.source.channels;
        const std::int64_t side = m_pass.stencil.x.taps;
        for (std::int64_t channel = 0; channel < channels; channel += lanesOf<Vector>) {
            std::array<Vector, stripLength> strip{};
            const float* next = weights + channel;
            for (auto line = m_pixels.begin(); line != m_pixels.end(); line += m_columns) {
                for (std::int64_t x = 0; x < side; ++x, next += channels) {
                    Vector weight;
                    loadInto(weight, next);
#pragma GCC unroll 8
                    for (std::int64_t pixel = 0; pixel < stripLength; ++pixel)
                        addProduct(strip[pixel], weight, line[pixel * Step + x] + channel);
                }
            }
#pragma GCC unroll 8
            for (std::int64_t pixel = 0; pixel < stripLength; ++pixel)
                store(sums + pixel * channels + channel, strip[pixel]);
        }
    }

    /// `gradients` is [count, C], for the strip's pixels, and `sums` is [taps, C].
    template <typename Vector, std::int64_t Step>
    void addGradient(const float* gradients, std::int64_t count, float* sums) const
    {
        const std::int64_t channels = m_pass.source.channels;
        const std::int64_t side = m_pass.stencil.x.taps;
        for (std::int64_t channel = 0; channel < channels; channel += lanesOf<Vector>) {
            std::array<Vector, stripLength> strip;
#pragma GCC unroll 8
            for (std::int64_t pixel = 0; pixel < stripLength; ++pixel)
                loadInto(strip[pixel],
                         (pixel < count ? gradients + pixel * channels : m_zeros.data()) + channel);
            float* sum = sums + channel;
            for (auto line = m_pixels.begin(); line != m_pixels.end(); line += m_columns) {
                for (std::int64_t x = 0; x < side; ++x, sum += channels) {
                    std::array<Vector, 2> halves{};
                    loadInto(halves[0], sum);
#pragma GCC unroll 8
                    for (std::int64_t pixel = 0; pixel < stripLength; ++pixel)
                        addProduct(halves[pixel % 2], strip[pixel], line[pixel * Step + x] + channel);
                    store(sum, halves[0] + halves[1]);
                }
            }
        }
    }

private:
    void moveTo(std::int64_t sample, std::int64_t top, std::int64_t left)
    {
        const Maps source = m_pass.source;
        auto pixel = m_pixels.begin();
        for (std::int64_t y = top; pixel != m_pixels.end(); ++y) {
            for (std::int64_t x = left; x < left + m_columns; ++x)
                *pixel++ =
                    source.contains(y, x) ? source.values + source.offsetOf(sample, y, x) : m_zeros.data();
        }
    }

    const Pass& m_pass;
    std::int64_t m_columns; // of source pixels
    std::vector<float> m_zeros;
    std::vector<const float*> m_pixels; // line by line
};

/// Calls `visit` with the place of each weight in [taps, C], and its place in the layer's tensor.
template <typename Visit>
void forEachWeight(const Pass& pass, Visit visit)
{
    for (std::int64_t tap = 0; tap < pass.stencil.taps(); ++tap) {
        const std::int64_t first = pass.stencil.kernelTap(tap) * pass.weights.tapStride;
        for (std::int64_t channel = 0; channel < pass.source.channels; ++channel)
            visit(tap * pass.source.channels + channel, first + channel * pass.weights.targetStride);
    }
}

} // namespace

void convolveDepthwise(const Pass& pass, const Epilogue* epilogue, int threads)
{
    const std::int64_t channels = pass.source.channels;
    std::vector<float> weights(pass.stencil.taps() * channels);
    forEachWeight(pass,
                  [&](std::int64_t own, std::int64_t given) { weights[own] = pass.weights.values[given]; });
    const Output output(pass.target, false, epilogue);
    const bool isStrided = pass.stencil.x.sourceStep == 2;
    parallelFor(threads, [&](std::int64_t part) {
        std::vector<float> sums(stripLength * channels);
        Strip strip(pass);
        strip.forEach(part, threads, [&](std::int64_t offset, std::int64_t count) {
            inWidestVectors(channels, [&]<typename Vector>(std::type_identity<Vector>) {
                if (isStrided)
                    strip.convolve<Vector, 2>(weights.data(), sums.data());
                else
                    strip.convolve<Vector, 1>(weights.data(), sums.data());
            });
            output.write(sums.data(), channels, count, offset, pass.stencil.x.targetStep * channels,
                         {0, channels});
        });
    });
}

void addDepthwiseGradient(const Pass& pass, float* gradient, int threads)
{
    std::vector<std::vector<float>> sums(threads);
    const bool isStrided = pass.stencil.x.sourceStep == 2;
    parallelFor(threads, [&](std::int64_t part) {
        sums[part].resize(pass.stencil.taps() * pass.source.channels);
        Strip strip(pass);
        strip.forEach(part, threads, [&](std::int64_t offset, std::int64_t count) {
            const float* const gradients = pass.target.values + offset;
            inWidestVectors(pass.source.channels, [&]<typename Vector>(std::type_identity<Vector>) {
                if (isStrided)
                    strip.addGradient<Vector, 2>(gradients, count, sums[part].data());
                else
                    strip.addGradient<Vector, 1>(gradients, count, sums[part].data());
            });
        });
    });
    for (const std::vector<float>& part : sums)
        forEachWeight(pass, [&](std::int64_t own, std::int64_t given) { gradient[given] += part[own]; });
}

} // namespace headroom::nn::cpu
