#pragma once

#include "core/sweeps/sweep.h"

// Successive halving (Jamieson and Talwalkar 2016), fitted to a time. Many trials train to the first rung,
// the better of them to the second, and the best of those to the end.

namespace headroom {

struct Move {
    enum class Kind : std::uint8_t {
        Begin,   ///< Adds a trial with `changes`.
        Promote, ///< Trains `trial` to its next rung.
        Repeat,  ///< Adds a trial with the settings of `trial` and another seed.
    };

    Kind kind{};
    std::size_t trial = 0;
    Changes changes;
};

/// What to do next, or nothing at the end. It follows from the record alone, so a sweep can be killed between
/// any two moves, and be given more time afterwards.
std::optional<Move> nextMove(const Sweep& sweep);

} // namespace headroom
