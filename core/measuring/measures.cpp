#include "core/measuring/measures.h"

#include "core/media/row_converter.h"

#include <opencv2/imgproc.hpp>

#include <list>
#include <numbers>
#include <numeric>

namespace headroom {
namespace {

/// The length of the line through the centres of the edge's pixels (Benkrid and Crookes 2000). Each such
/// pixel adds a length that depends on how many others are beside it and at its corners.
double perimeterOf(const cv::Mat& pixels)
{
    cv::Mat inside;
    cv::copyMakeBorder(pixels != 0, inside, 1, 1, 1, 1, cv::BORDER_CONSTANT);
    cv::Mat core;
    cv::erode(inside, core, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
    const cv::Mat_<uchar> edge = (inside - core) / 255;
    double length = 0;
    for (int y = 1; y + 1 < edge.rows; ++y) {
        for (int x = 1; x + 1 < edge.cols; ++x) {
            if (edge(y, x) == 0)
                continue;
            const int beside = edge(y, x - 1) + edge(y, x + 1) + edge(y - 1, x) + edge(y + 1, x);
            const int diagonal =
                edge(y - 1, x - 1) + edge(y - 1, x + 1) + edge(y + 1, x - 1) + edge(y + 1, x + 1);
            if ((beside == 2 || beside == 3) && diagonal <= 2)
                length += 1;
            else if (beside == 1 && (diagonal == 1 || diagonal == 2))
                length += (1 + std::numbers::sqrt2) / 2;
            else if (beside <= 1 && diagonal == beside + 2)
                length += std::numbers::sqrt2;
        }
    }
    return length;
}

Measures shapeOf(const Bitmap& object, cv::Size image)
{
    const cv::Moments moments = cv::moments(object.pixels, true);
    const double mean = (moments.mu20 + moments.mu02) / 2 / moments.m00;
    const double spread = std::hypot((moments.mu20 - moments.mu02) / 2, moments.mu11) / moments.m00;
    const cv::Rect around = object.rect();
    return {.area = object.area(),
            .centroid = cv::Point2d(object.topLeft) + cv::Point2d(moments.m10, moments.m01) / moments.m00,
            .perimeter = perimeterOf(object.pixels),
            .majorAxis = 4 * std::sqrt(mean + spread),
            .minorAxis = 4 * std::sqrt(std::max(mean - spread, 0.0)),
            .touchesBorder = (around & cv::Rect(1, 1, image.width - 2, image.height - 2)) != around};
}

struct Sum {
    double values = 0;
    double pixels = 0;

    double mean() const { return values / pixels; }
};

struct OpenObject {
    int index;
    Bitmap bitmap;
    std::vector<Sum> sums; ///< By channel.

    /// Pixels without a measurement are left out.
    void add(PixelRows rows)
    {
        const Bitmap part = bitmap.within({0, rows.top, rows.values.cols, rows.values.rows});
        if (part.pixels.empty())
            return;
        rows.values = rows.values(part.rect() - cv::Point(0, rows.top));
        for (int channel = 0; Sum& sum : sums) {
            const cv::Mat plane = rows.plane(channel++);
            const cv::Mat counted = plane.depth() == CV_8U
                                        ? cv::Mat(part.pixels)
                                        : cv::Mat(part.pixels & ~missingIn(plane, rows.noData));
            const int pixels = cv::countNonZero(counted);
            sum = {sum.values + pixels * cv::mean(plane, counted)[0], sum.pixels + pixels};
        }
    }
};

} // namespace

double Measures::roundness() const
{
    return std::min(4 * area / (std::numbers::pi * majorAxis * majorAxis), 1.0);
}

double Measures::circularity() const
{
    return std::min(4 * std::numbers::pi * area / (perimeter * perimeter), 1.0);
}

std::vector<Measures> measure(std::span<const Instance> objects, cv::Size image,
                              const std::function<void(const RowSink&)>& read)
{
    std::vector<Measures> all(objects.size());
    std::vector<int> byTop(objects.size());
    std::iota(byTop.begin(), byTop.end(), 0);
    std::ranges::sort(byTop, {}, [&](int index) { return objects[index].bounds.top; });
    auto next = byTop.begin();
    std::list<OpenObject> open; // Those that reach into the current rows.
    const auto addRows = [&](const PixelRows& rows) {
        const int bottom = rows.top + rows.values.rows;
        for (; next != byTop.end() && cvFloor(objects[*next].bounds.top) < bottom; ++next) {
            open.push_back(
                {*next, bitmapOf(objects[*next].region(), image), std::vector<Sum>(rows.channels())});
            all[*next] = shapeOf(open.back().bitmap, image);
        }
        for (OpenObject& object : open) {
            object.add(rows);
            if (object.bitmap.rect().br().y <= bottom)
                std::ranges::transform(object.sums, std::back_inserter(all[object.index].intensities),
                                       &Sum::mean);
        }
        open.remove_if([&](const OpenObject& object) { return object.bitmap.rect().br().y <= bottom; });
    };
    if (!objects.empty())
        read(addRows);
    return all;
}

} // namespace headroom
