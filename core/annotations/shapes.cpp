#include "core/annotations/shapes.h"

#include "core/base/overloaded.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace headroom {

namespace {

constexpr int strokeWidth = 3;

Shape::Polygon rotatedPolygon(std::vector<cv::Point2f> offsets, const Bounds& bounds, float degrees)
{
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    const cv::Matx22f rotation(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
    for (cv::Point2f& corner : offsets)
        corner = cv::Point2f(bounds.centreX(), bounds.centreY()) +
                 rotation * cv::Point2f(corner.x * bounds.width() / 2, corner.y * bounds.height() / 2);
    return {std::move(offsets)};
}

bool isFinite(cv::Point2f point)
{
    return std::isfinite(point.x) && std::isfinite(point.y);
}

Bounds boundsAround(const std::vector<cv::Point2f>& points)
{
    if (points.empty() || !std::ranges::all_of(points, isFinite))
        return {};
    Bounds all = Bounds::around(points[0].x, points[0].y, {});
    for (const cv::Point2f point : points)
        all = all.joined(Bounds::around(point.x, point.y, {}));
    return all;
}

/// The first pixel whose centre is at or past an edge.
int pixelAt(double edge, int length)
{
    return static_cast<int>(std::clamp(std::ceil(edge - 0.5), 0.0, static_cast<double>(length)));
}

/// Fills a polygon by the even-odd rule. cv::fillPoly would add the pixels along the outline, which doubles
/// the area of a small object.
void fill(cv::Mat_<int>& canvas, const std::vector<cv::Point2f>& corners, int value)
{
    const Bounds bounds = boundsAround(corners);
    std::vector<double> crossings;
    for (int row = pixelAt(bounds.top, canvas.rows); row < pixelAt(bounds.bottom, canvas.rows); ++row) {
        const double y = row + 0.5;
        crossings.clear();
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const cv::Point2d from = corners[index];
            const cv::Point2d to = corners[(index + 1) % corners.size()];
            if ((from.y <= y) != (to.y <= y))
                crossings.push_back(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
            std::fill(canvas[row] + pixelAt(crossings[index], canvas.cols),
                      canvas[row] + pixelAt(crossings[index + 1], canvas.cols), value);
    }
}

void stroke(cv::Mat_<int>& canvas, const Shape::Stroke& line, int value)
{
    const std::vector<cv::Point2f>& points = line.points;
    constexpr float maxCoordinate = 30000;
    if (!std::ranges::all_of(points, [](cv::Point2f point) {
            return std::abs(point.x) < maxCoordinate && std::abs(point.y) < maxCoordinate;
        }))
        return;
    for (std::size_t index = 0; index < points.size(); ++index)
        cv::line(canvas, points[index],
                 points[line.isJoined ? std::min(index + 1, points.size() - 1) : index], value, strokeWidth);
}

/// Calls `visit` with a rectangle for each span of set pixels within one row or column.
template <typename Visit>
void forEachSpan(const Shape::Runs& runs, Visit visit)
{
    const std::int64_t length = runs.isColumnMajor ? runs.area.height : runs.area.width;
    const std::int64_t total = runs.area.empty() ? 0 : std::int64_t{runs.area.width} * runs.area.height;
    std::int64_t position = 0;
    for (bool isSet = false; const std::uint32_t run : runs.lengths) {
        const std::int64_t end = std::min(position + run, total);
        while (isSet && position < end) {
            const auto across = static_cast<int>(position / length);
            const auto first = static_cast<int>(position % length);
            const auto count = static_cast<int>(std::min(length - first, end - position));
            visit(
                (runs.isColumnMajor ? cv::Rect(across, first, 1, count) : cv::Rect(first, across, count, 1)) +
                runs.area.tl());
            position += count;
        }
        position = end;
        isSet = !isSet;
    }
}

} // namespace

Shape::Polygon Shape::rectangle(const Bounds& bounds, float degrees)
{
    if (degrees == 0)
        return {{{bounds.left, bounds.top},
                 {bounds.right, bounds.top},
                 {bounds.right, bounds.bottom},
                 {bounds.left, bounds.bottom}}};
    return rotatedPolygon({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, bounds, degrees);
}

Shape::Polygon Shape::ellipse(const Bounds& bounds, float degrees)
{
    constexpr int corners = 72;
    std::vector<cv::Point2f> circle(corners);
    for (int index = 0; index < corners; ++index)
        circle[index] = cv::Point2d(std::cos(2 * std::numbers::pi * index / corners),
                                    std::sin(2 * std::numbers::pi * index / corners));
    return rotatedPolygon(std::move(circle), bounds, degrees);
}

Shape::Runs Shape::runsOf(const cv::Mat_<uchar>& bitmap, cv::Point topLeft)
{
    Runs runs{{topLeft, bitmap.size()}, false, {0}};
    for (const uchar pixel : bitmap) {
        if ((pixel != 0) != (runs.lengths.size() % 2 == 0))
            runs.lengths.push_back(0);
        ++runs.lengths.back();
    }
    return runs;
}

/// Each number is signed, and comes in groups of five bits with a sixth that says whether more follow. From
/// the fourth number on, each is stored as the difference from the length two places before it.
std::vector<std::uint32_t> Shape::decodeRleCounts(std::string_view text)
{
    constexpr int bits = 5;
    constexpr int continuationBit = 32;
    std::vector<std::uint32_t> lengths;
    std::int64_t number = 0;
    std::int64_t weight = 1;
    for (const char character : text) {
        const int group = character - '0';
        if (group < 0 || group >= 2 * continuationBit || weight > std::numeric_limits<std::uint32_t>::max())
            return {};
        number += group % continuationBit * weight;
        weight *= 1U << unsigned{bits};
        if (group >= continuationBit)
            continue;
        number -= group >= continuationBit / 2 ? weight : 0;
        number += lengths.size() > 2 ? lengths[lengths.size() - 2] : 0;
        if (!std::in_range<std::uint32_t>(number))
            return {};
        lengths.push_back(static_cast<std::uint32_t>(std::exchange(number, 0)));
        weight = 1;
    }
    return lengths;
}

Bounds Shape::bounds() const
{
    return std::visit(Overloaded{[](const Polygon& polygon) { return boundsAround(polygon.corners); },
                                 [](const Stroke& line) { return boundsAround(line.points); },
                                 [](const Runs& runs) {
                                     cv::Rect2f all;
                                     forEachSpan(runs, [&](const cv::Rect2f& span) { all |= span; });
                                     return Bounds{all.x, all.y, all.br().x, all.br().y};
                                 }},
                      form);
}

bool Shape::isOutline() const
{
    const auto* const polygon = std::get_if<Polygon>(&form);
    if (polygon == nullptr)
        return std::holds_alternative<Runs>(form);
    const std::vector<cv::Point2f>& corners = polygon->corners;
    const bool hasFour = corners.size() == 4 || (corners.size() == 5 && corners.front() == corners.back());
    // The diagonals of a box halve each other, even in coordinates that are fractions of the image's sides.
    return !hasFour || cv::norm(corners[0] + corners[2] - corners[1] - corners[3]) >
                           0.05 * cv::norm(corners[0] - corners[2]);
}

Shape Shape::moved(cv::Point offset) const
{
    const auto move = [&](std::vector<cv::Point2f>& points) {
        for (cv::Point2f& point : points)
            point += cv::Point2f(offset);
    };
    Shape copy = *this;
    std::visit(Overloaded{[&](Polygon& polygon) { move(polygon.corners); },
                          [&](Stroke& line) { move(line.points); }, [&](Runs& runs) { runs.area += offset; }},
               copy.form);
    return copy;
}

void Shape::paint(cv::Mat_<int>& canvas, int value) const
{
    std::visit(Overloaded{[&](const Polygon& polygon) { fill(canvas, polygon.corners, value); },
                          [&](const Stroke& line) { stroke(canvas, line, value); },
                          [&](const Runs& runs) {
                              forEachSpan(runs, [&](cv::Rect span) {
                                  span &= cv::Rect({}, canvas.size());
                                  if (!span.empty())
                                      canvas(span) = value;
                              });
                          }},
               form);
}

} // namespace headroom
