#pragma once

#include "core/base/numbers.h"
#include "core/nn/cpu/simd.h"

#include <limits>

namespace headroom::nn::cpu {

struct Range {
    std::int64_t first = 0;
    std::int64_t count = 0;

    std::int64_t end() const { return first + count; }

    /// The `index`th of `parts` nearly equal parts.
    Range part(std::int64_t index, std::int64_t parts) const
    {
        const std::int64_t before = count * index / parts;
        return {first + before, count * (index + 1) / parts - before};
    }
    /// At most `length` of it, from `start` on.
    Range piece(std::int64_t start, std::int64_t length) const
    {
        return {start, std::min(length, end() - start)};
    }
};

/// Feature maps as they lie in memory, [N, H, W, C]. In a dry run they have no values.
struct Maps {
    float* values = nullptr;
    std::int64_t samples = 0;
    std::int64_t height = 0;
    std::int64_t width = 0;
    std::int64_t channels = 0;

    bool contains(std::int64_t y, std::int64_t x) const
    {
        return y >= 0 && y < height && x >= 0 && x < width;
    }
    std::int64_t offsetOf(std::int64_t sample, std::int64_t y, std::int64_t x) const
    {
        return ((sample * height + y) * width + x) * channels;
    }
};

/// The range to which an activation clamps. ReLU and ReLU6 are such ranges, and so is no activation.
struct Bounds {
    float low = -std::numeric_limits<float>::infinity();
    float high = std::numeric_limits<float>::infinity();

    bool operator==(const Bounds&) const = default;
};

/// The layers that are applied to a convolution's result while that is still in a register:
/// clamp(result * scale + shift + residual).
struct Epilogue {
    const float* scale = nullptr; ///< By channel, like `shift`.
    const float* shift = nullptr;
    const float* residual = nullptr; ///< Shaped like the output, or null.
    Bounds bounds;
};

/// Where a convolution's sums go. A deep convolution has a sum for each chunk of its depth.
class Output {
public:
    /// `accumulates` adds the sums to what the maps hold. `epilogue` may be null.
    Output(const Maps& maps, bool accumulates, const Epilogue* epilogue)
        : m_values(maps.values), m_accumulates(accumulates), m_hasEpilogue(epilogue != nullptr),
          m_epilogue(epilogue != nullptr ? *epilogue : Epilogue())
    {
    }

    bool onlyStores() const { return !m_accumulates && !m_hasEpilogue; }

    /// Writes `channels` of `count` pixels. The first is at `offset` in the maps, and they lie `step` floats
    /// apart there, and `sumsStep` apart in `sums`.
    HEADROOM_SIMD void write(const float* sums, std::int64_t sumsStep, std::int64_t count,
                             std::int64_t offset, std::int64_t step, Range channels) const
    {
        const Output self = *this; // The compiler can tell that the stores leave a copy alone.
        const std::int64_t inVectors = channels.count / laneCount * laneCount;
        for (std::int64_t pixel = 0; pixel < count; ++pixel) {
            const std::int64_t first = offset + pixel * step + channels.first;
            for (std::int64_t index = 0; index < inVectors; index += laneCount)
                self.put(load(sums + pixel * sumsStep + index), first + index, channels.first + index);
        }
        for (std::int64_t index = inVectors; index < channels.count; ++index) {
            for (std::int64_t pixel = 0; pixel < count; ++pixel)
                self.put(sums[pixel * sumsStep + index], offset + pixel * step + channels.first + index,
                         channels.first + index);
        }
    }

private:
    template <typename Value>
    HEADROOM_SIMD void put(Value sum, std::int64_t offset, std::int64_t channel) const
    {
        if (m_accumulates)
            sum += load<Value>(m_values + offset);
        if (m_hasEpilogue) {
            sum = sum * load<Value>(m_epilogue.scale + channel) + load<Value>(m_epilogue.shift + channel);
            if (m_epilogue.residual != nullptr)
                sum += load<Value>(m_epilogue.residual + offset);
            sum = clamped(sum, m_epilogue.bounds.low, m_epilogue.bounds.high);
        }
        store(m_values + offset, sum);
    }

    float* m_values;
    bool m_accumulates;
    bool m_hasEpilogue;
    Epilogue m_epilogue;
};

} // namespace headroom::nn::cpu
