#include "core/training/lr_curve.h"

#include "core/base/quantile.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace headroom {
namespace {

using Point = LrCurve::Point;

/// The number of steps on either side that are averaged.
constexpr std::size_t smoothingRadius = 5;

double meanLossOf(std::span<const Point> points)
{
    return std::transform_reduce(points.begin(), points.end(), 0.0, std::plus(), std::mem_fn(&Point::loss)) /
           static_cast<double>(points.size());
}

/// The typical change of the loss from one batch to the next.
double noiseOf(std::span<const Point> points)
{
    std::vector<double> changes;
    for (std::size_t index = 1; index < points.size(); ++index)
        changes.push_back(std::abs(points[index].loss - points[index - 1].loss));
    return quantile(changes, 0.5);
}

} // namespace

std::vector<Point> LrCurve::smoothed() const
{
    std::vector<Point> result = m_points;
    for (std::size_t index = 0; index < result.size(); ++index) {
        const std::size_t first = index - std::min(index, smoothingRadius);
        const std::size_t end = std::min(index + smoothingRadius + 1, result.size());
        result[index].loss = meanLossOf(std::span(m_points).subspan(first, end - first));
    }
    return result;
}

bool LrCurve::hasDiverged() const
{
    const std::span points(m_points);
    return points.size() > 2 * smoothingRadius &&
           meanLossOf(points.last(smoothingRadius)) > 3 * meanLossOf(points.first(smoothingRadius));
}

std::optional<double> LrCurve::suggestion() const
{
    if (m_points.size() <= 2 * smoothingRadius)
        return std::nullopt;
    const std::vector<Point> curve = smoothed();
    const double start = curve[smoothingRadius].loss;
    const double lowest = std::ranges::min(curve, {}, &Point::loss).loss;
    if (start - lowest <= 1.5 * noiseOf(m_points))
        return std::nullopt;
    const auto floor = std::ranges::find_if(
        curve, [&](const Point& point) { return point.loss <= lowest + 0.1 * (start - lowest); });
    return roundedRate(floor->learningRate / 3);
}

double roundedRate(double learningRate)
{
    return QString::number(learningRate, 'e', 0).toDouble();
}

} // namespace headroom
