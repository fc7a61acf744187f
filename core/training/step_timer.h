#pragma once

#include <algorithm>
#include <cstdint>

namespace headroom {

/// How long steps take, and where the time goes.
class StepTimer {
public:
    void addStep(double seconds, double secondsWaiting)
    {
        if (++m_steps == 1)
            m_firstStep = seconds;
        m_seconds += seconds;
        const double weight = std::max(0.05, 1 / static_cast<double>(m_steps));
        m_recentStep += weight * (seconds - m_recentStep);
        m_recentWait += weight * (secondsWaiting - m_recentWait);
    }

    void addValidation(double seconds) { m_validation = seconds; }

    double recentStepsPerSecond() const { return m_steps > 0 ? 1 / m_recentStep : 0; }
    /// It leaves out the first step, which also compiles kernels and touches its memory for the first time.
    double meanStepsPerSecond() const
    {
        return m_steps > 1 ? static_cast<double>(m_steps - 1) / (m_seconds - m_firstStep)
                           : recentStepsPerSecond();
    }

    double secondsFor(std::int64_t steps, std::int64_t validations) const
    {
        return m_recentStep * static_cast<double>(steps) + m_validation * static_cast<double>(validations);
    }

    /// Whether a good part of the time goes on waiting for images, and not only at the start.
    bool isStarved() const { return m_steps >= 20 && m_seconds > 5 && m_recentWait > m_recentStep / 3; }

private:
    std::int64_t m_steps = 0;
    double m_seconds = 0;
    double m_firstStep = 0;
    double m_recentStep = 0;
    double m_recentWait = 0;
    double m_validation = 0;
};

} // namespace headroom
