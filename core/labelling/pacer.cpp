#include "core/labelling/pacer.h"

#include <algorithm>

namespace headroom {

std::optional<std::int64_t> Pacer::shortenedAfter(std::int64_t step, double now)
{
    constexpr double secondsBetweenLooks = 3;
    // Steps that are given up never come back, so a short hitch must not decide the whole round.
    constexpr double secondsBeforeFirstLook = 10;
    if (!m_first) {
        m_first = {step, now};
        m_nextLook = std::min(now + secondsBeforeFirstLook, (now + m_deadline) / 2);
        return std::nullopt;
    }
    if (now < m_nextLook)
        return std::nullopt;
    m_nextLook = now + secondsBetweenLooks;
    const double secondsEach = (now - m_first->time) / static_cast<double>(step - m_first->step);
    // The request takes effect a step or two later, and the last step must still lie ahead then.
    const auto left = static_cast<std::int64_t>(std::max((m_deadline - now) / secondsEach, 2.0));
    if (step + left >= m_steps)
        return std::nullopt;
    m_steps = step + left;
    return m_steps;
}

} // namespace headroom
