#pragma once

#include <cstdint>
#include <type_traits>

// The kernels are written once, in the compiler's vector types, for AVX2 and for NEON. The rest of the
// program must run on any x86-64, so each function that touches `Lanes` is marked HEADROOM_SIMD. Those that
// are bound by arithmetic, and not by memory, go through inWidestVectors() instead, and so use AVX-512 too.

#ifdef __x86_64__
#define HEADROOM_SIMD [[gnu::target("avx2,fma")]]
#else
#define HEADROOM_SIMD
#endif

namespace headroom::nn::cpu {

#ifdef __x86_64__
constexpr std::int64_t laneCount = 8;
#else
constexpr std::int64_t laneCount = 4;
#endif

constexpr std::int64_t cacheLineFloats = 16;

/// One register of floats.
using Lanes [[gnu::vector_size(laneCount * sizeof(float))]] = float;

namespace detail {

// Flattening gives a kernel, with all that it calls, the instruction set of these functions.

template <typename Kernel>
HEADROOM_SIMD [[gnu::flatten]] void inLanes(Kernel kernel)
{
    kernel(std::type_identity<Lanes>());
}

#ifdef __x86_64__
template <typename Kernel>
[[gnu::target("avx512f,fma"), gnu::flatten]] void inAvx512(Kernel kernel)
{
    using WideLanes [[gnu::vector_size(64)]] = float;
    kernel(std::type_identity<WideLanes>());
}
#endif

} // namespace detail

/// Calls `kernel` with the widest type of vector that the processor has and that rows of `length` floats
/// fill. The kernel must pass its vectors by reference, since the registers for them differ between
/// instruction sets.
template <typename Kernel>
void inWidestVectors([[maybe_unused]] std::int64_t length, Kernel kernel)
{
#ifdef __x86_64__
    if (length % (2 * laneCount) == 0 && __builtin_cpu_supports("avx512f")) {
        detail::inAvx512(kernel);
        return;
    }
#endif
    detail::inLanes(kernel);
}

template <typename Vector>
constexpr std::int64_t lanesOf = sizeof(Vector) / sizeof(float);

template <typename Vector>
[[gnu::always_inline]] inline void loadInto(Vector& vector, const float* from)
{
    __builtin_memcpy(&vector, from, sizeof vector);
}

/// `Value` is `Lanes`, or `float` for what is left of a row.
template <typename Value = Lanes>
HEADROOM_SIMD inline Value load(const float* from)
{
    Value value;
    loadInto(value, from);
    return value;
}

template <typename Value>
[[gnu::always_inline]] inline void store(float* to, const Value& value)
{
    __builtin_memcpy(to, &value, sizeof value);
}

/// Keeps a NaN, which is how a run notices that it has diverged.
template <typename Value>
HEADROOM_SIMD inline Value clamped(Value value, float low, float high)
{
    const Value lows = low - Value{};
    const Value highs = high - Value{};
    const Value raised = lows > value ? lows : value;
    return highs < raised ? highs : raised;
}

/// Most rows are a few dozen floats, for which a call of memcpy() costs more than the copy.
HEADROOM_SIMD inline void copyFloats(const float* from, std::int64_t count, float* to)
{
    if (count < laneCount) {
#pragma GCC unroll 8
        for (std::int64_t index = 0; index < laneCount - 1; ++index) {
            if (index < count)
                to[index] = from[index];
        }
        return;
    }
    for (std::int64_t index = 0; index < count - laneCount; index += laneCount)
        store(to + index, load(from + index));
    store(to + count - laneCount, load(from + count - laneCount));
}

HEADROOM_SIMD inline void addFloats(const float* from, std::int64_t count, float* to)
{
    std::int64_t index = 0;
    for (; index + laneCount <= count; index += laneCount)
        store(to + index, load(to + index) + load(from + index));
    for (; index < count; ++index)
        to[index] += from[index];
}

} // namespace headroom::nn::cpu
