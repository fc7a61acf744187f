#include "core/annotations/region.h"

#include "core/base/overloaded.h"

#include <opencv2/imgproc.hpp>

#include <bitset>

namespace headroom {
namespace {

Bounds wholeOf(cv::Size image)
{
    return Bounds::of({static_cast<float>(image.width), static_cast<float>(image.height)});
}

/// Lengths of the runs down the image's columns. The first run is of pixels that are not set.
std::vector<std::int64_t> columnRunsOf(const Bitmap& bitmap, cv::Size image)
{
    std::vector<std::int64_t> runs;
    std::int64_t end = 0; // The position after the last set pixel.
    for (int x = 0; x < bitmap.pixels.cols; ++x) {
        for (int y = 0; y < bitmap.pixels.rows; ++y) {
            if (bitmap.pixels(y, x) == 0)
                continue;
            const std::int64_t position =
                std::int64_t{bitmap.topLeft.x + x} * image.height + bitmap.topLeft.y + y;
            if (runs.empty() || position != end)
                runs.insert(runs.end(), {position - end, 0});
            ++runs.back();
            end = position + 1;
        }
    }
    if (const std::int64_t rest = std::int64_t{image.width} * image.height - end; rest > 0)
        runs.push_back(rest);
    return runs;
}

Shape::Runs transformedRuns(const Shape& runs, const cv::Matx23d& affine, cv::Size target)
{
    const Bitmap source = bitmapOf({runs}, unbounded);
    std::vector<cv::Point2f> corners = Shape::rectangle(runs.bounds()).corners;
    cv::transform(corners, corners, affine);
    const cv::Rect area = cv::boundingRect(corners) & cv::Rect({}, target);
    if (source.pixels.empty() || area.empty())
        return {};
    // OpenCV's warps count from the centre of the first pixel, in both bitmaps.
    const cv::Vec2d origin = affine * cv::Vec3d(source.topLeft.x + 0.5, source.topLeft.y + 0.5, 1);
    const cv::Matx23d local(affine(0, 0), affine(0, 1), origin[0] - area.x - 0.5, affine(1, 0), affine(1, 1),
                            origin[1] - area.y - 0.5);
    cv::Mat coverage;
    cv::warpAffine(source.pixels, coverage, local, area.size());
    constexpr int half = 128;
    return Shape::runsOf(coverage > half, area.tl());
}

} // namespace

Bitmap Bitmap::within(cv::Rect area) const
{
    area &= rect();
    return area.empty() ? Bitmap() : Bitmap{pixels(area - topLeft), area.tl()};
}

Bounds boundsOf(const Shapes& region, cv::Size image)
{
    std::optional<Bounds> all;
    for (const Shape& shape : region) {
        const float margin = std::holds_alternative<Shape::Stroke>(shape.form) ? 3 : 0; // for its width
        const Bounds own = shape.bounds();
        const Bounds padded = own.moved(-margin, -margin).joined(own.moved(margin, margin));
        if (padded.hasArea())
            all = all.value_or(padded).joined(padded);
    }
    return all.value_or(Bounds()).within(wholeOf(image));
}

Bitmap bitmapOf(const Shapes& region, cv::Size image)
{
    const Bounds bounds = boundsOf(region, image);
    if (!bounds.hasArea())
        return {};
    const cv::Point topLeft(cvFloor(bounds.left), cvFloor(bounds.top));
    cv::Mat_<int> canvas(cvCeil(bounds.bottom) - topLeft.y, cvCeil(bounds.right) - topLeft.x, 0);
    for (const Shape& shape : region)
        shape.moved(-topLeft).paint(canvas, 1);
    return {canvas != 0, topLeft};
}

Instance objectOf(const Bitmap& bitmap)
{
    const Bitmap tight =
        bitmap.pixels.empty() ? bitmap : bitmap.within(cv::boundingRect(bitmap.pixels) + bitmap.topLeft);
    Instance object;
    object.edit().region = {{Shape::runsOf(tight.pixels, tight.topLeft)}};
    object.bounds = object.region().front().bounds();
    return object;
}

Shapes transformed(Shapes region, const cv::Matx23d& affine, cv::Size target)
{
    const auto move = [&](std::vector<cv::Point2f>& points) {
        for (cv::Point2f& point : points)
            point = cv::Vec2f(affine * cv::Vec3d(point.x, point.y, 1));
    };
    for (Shape& shape : region) {
        std::visit(Overloaded{[&](Shape::Polygon& polygon) { move(polygon.corners); },
                              [&](Shape::Stroke& line) { move(line.points); },
                              [&](Shape::Runs& runs) { runs = transformedRuns(shape, affine, target); }},
                   shape.form);
    }
    return region;
}

Bounds boxOf(const Instance& instance, cv::Size image)
{
    if (instance.hasBox())
        return instance.bounds.within(wholeOf(image));
    if (!instance.region().empty())
        return boundsOf(instance.region(), image);
    return boundsOf(Poses{instance.keypoints()}).value_or(Bounds()).within(wholeOf(image));
}

std::vector<std::vector<cv::Point>> ringsOf(const Bitmap& bitmap)
{
    if (bitmap.pixels.empty())
        return {};
    // OpenCV's contours run through the centres of pixels. At twice the size, each of those is nearest to one
    // corner of an original pixel.
    cv::Mat doubled;
    cv::resize(bitmap.pixels, doubled, {}, 2, 2, cv::INTER_NEAREST);
    std::vector<std::vector<cv::Point>> rings;
    cv::findContours(doubled, rings, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    for (std::vector<cv::Point>& ring : rings) {
        for (cv::Point& point : ring)
            point = bitmap.topLeft + cv::Point((point.x + 1) / 2, (point.y + 1) / 2);
    }
    return rings;
}

std::vector<cv::Point2f> outlineOf(const Bitmap& bitmap)
{
    std::vector<cv::Point> outline;
    for (std::vector<cv::Point>& ring : ringsOf(bitmap)) {
        const auto nearest = std::ranges::min_element(outline, {}, [&](cv::Point corner) {
            return (corner - ring.front()).ddot(corner - ring.front());
        });
        if (nearest != outline.end()) {
            // The joining line bends, since a diagonal one could run through the centre of a pixel.
            const cv::Point bend(nearest->x, ring.front().y);
            ring.insert(ring.end(), {ring.front(), bend});
            ring.insert(ring.begin(), {*nearest, bend});
        }
        outline.insert(nearest, ring.begin(), ring.end());
    }
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return {outline.begin(), outline.end()};
}

QByteArray compressedRle(const Bitmap& bitmap, cv::Size image)
{
    constexpr int base = 32;
    const std::vector<std::int64_t> runs = columnRunsOf(bitmap, image);
    QByteArray text;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        std::int64_t rest = runs[index] - (index > 2 ? runs[index - 2] : 0);
        for (bool hasMore = true; hasMore;) {
            const std::int64_t group = (rest % base + base) % base;
            rest = (rest - group) / base;
            hasMore = rest != (group >= base / 2 ? -1 : 0);
            text += static_cast<char>('0' + group + (hasMore ? base : 0));
        }
    }
    return text;
}

std::vector<Instance> objectsIn(const cv::Mat_<uchar>& mask)
{
    std::bitset<256> isPresent;
    for (const uchar value : mask)
        isPresent[value] = true;
    std::vector<Instance> objects;
    cv::Mat areas;
    cv::Mat_<int> stats; // A row for each area, which begins with its left, top, width and height.
    cv::Mat centroids;
    for (int value = 1; value < 255; ++value) {
        const int count =
            isPresent[value] ? cv::connectedComponentsWithStats(mask == value, areas, stats, centroids) : 0;
        for (int area = 1; area < count; ++area) {
            const cv::Rect around(stats(area, 0), stats(area, 1), stats(area, 2), stats(area, 3));
            objects.emplace_back(objectOf({areas(around) == area, around.tl()})).classIndex = value - 1;
        }
    }
    return objects;
}

} // namespace headroom
