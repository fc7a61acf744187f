#pragma once

#include <cstdint>
#include <optional>

namespace headroom {

/// Shortens a training that would miss its deadline. Its steps were planned for an idle processor, and
/// someone who labels meanwhile takes a part of that. Times are in seconds from any one moment.
class Pacer {
public:
    Pacer(std::int64_t steps, double deadline) : m_steps(steps), m_deadline(deadline) {}

    /// Takes note of a finished step. Returns the number of steps to end at, if that has to be lowered.
    std::optional<std::int64_t> shortenedAfter(std::int64_t step, double now);

private:
    struct Reading {
        std::int64_t step;
        double time;
    };

    std::int64_t m_steps;
    double m_deadline;
    std::optional<Reading> m_first;
    double m_nextLook = 0;
};

} // namespace headroom
