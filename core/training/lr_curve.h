#pragma once

#include <optional>
#include <vector>

namespace headroom {

inline constexpr int rangeTestSteps = 100;
/// The last rate of a range test, as a multiple of the first.
inline constexpr double rangeTestSpan = 1e5;

/// The loss of each step of a learning-rate range test, in which the rate grows by a constant factor.
class LrCurve {
public:
    struct Point {
        double learningRate = 0;
        double loss = 0;
    };

    void add(Point point) { m_points.push_back(point); }

    const std::vector<Point>& points() const { return m_points; }
    /// Each loss averaged with its neighbours on both sides, so that the curve does not lag behind the rate.
    std::vector<Point> smoothed() const;
    /// Whether the loss has grown so far that higher rates have nothing more to show.
    bool hasDiverged() const;
    /// The rate to train with. It is empty if the loss never fell by more than its noise.
    std::optional<double> suggestion() const;

private:
    std::vector<Point> m_points;
};

/// Rounds a rate to one significant digit, which is as precise as a range test is.
double roundedRate(double learningRate);

} // namespace headroom
