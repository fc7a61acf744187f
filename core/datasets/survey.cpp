#include "core/datasets/survey.h"

#include "core/base/error.h"
#include "core/base/evenly_spaced.h"
#include "core/base/quantile.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace headroom {
namespace {

/// A small square of floats with the mean of the channels, scaled to a deviation of 1.
cv::Mat greyThumbnail(const cv::Mat& image)
{
    constexpr int side = 64;
    cv::Mat grey;
    cv::reduce(image.reshape(1, static_cast<int>(image.total())), grey, 1, cv::REDUCE_AVG, CV_32F);
    cv::resize(grey.reshape(1, image.rows), grey, {side, side}, 0, 0, cv::INTER_AREA);
    cv::normalize(grey - cv::mean(grey), grey, side);
    return grey;
}

/// Three rows of 16 values, each of unit length: the brightness and the strength of edges on a 4×4 grid, and
/// a histogram of the edges' directions.
cv::Mat describe(const cv::Mat& grey)
{
    constexpr int bins = 16;
    cv::Mat across;
    cv::Mat down;
    cv::Sobel(grey, across, CV_32F, 1, 0);
    cv::Sobel(grey, down, CV_32F, 0, 1);
    cv::Mat_<float> strength;
    cv::Mat_<float> angle;
    cv::cartToPolar(across, down, strength, angle);
    cv::Mat_<float> directions(1, bins, 0.0F);
    for (int index = 0; index < static_cast<int>(grey.total()); ++index)
        directions(cvRound(angle(index) * bins / (2 * std::numbers::pi)) % bins) += strength(index);

    cv::Mat description;
    for (const cv::Mat& map : {grey, cv::Mat(strength)}) {
        cv::Mat grid;
        cv::resize(map, grid, {4, 4}, 0, 0, cv::INTER_AREA);
        description.push_back(grid.reshape(1, 1));
    }
    description.push_back(cv::Mat(directions));
    for (int row = 0; row < description.rows; ++row)
        cv::normalize(description.row(row), description.row(row));
    return description;
}

struct Mean {
    double sum = 0;
    double count = 0;

    void add(double value)
    {
        sum += value;
        ++count;
    }
    double value() const { return sum / std::max(count, 1.0); }
};

/// Adds each class's pixels, and the pixel edges that it shares with another class. Strokes seldom touch, so
/// in a mask that is mostly ignored their own edges count: people choose a brush that fits what they paint.
void countAreasAndEdges(const cv::Mat_<uchar>& mask, std::vector<double>& areas, std::vector<double>& edges)
{
    const bool hasStrokes =
        2 * std::int64_t{cv::countNonZero(mask == ignoredPixel)} > pixelCount(mask.size());
    for (int y = 1; y < mask.rows; ++y) {
        for (int x = 1; x < mask.cols; ++x) {
            const int here = mask(y, x);
            ++areas[here];
            for (const int neighbour : {mask(y - 1, x), mask(y, x - 1)}) {
                if (neighbour != here && (hasStrokes || std::max(here, neighbour) != ignoredPixel)) {
                    ++edges[here];
                    ++edges[neighbour];
                }
            }
        }
    }
}

} // namespace

void AsymmetryMeter::add(const cv::Mat& image, int tag)
{
    const cv::Mat grey = greyThumbnail(image);
    cv::Mat mirrored;
    cv::flip(grey, mirrored, m_axis == Axis::LeftRight ? 1 : 0);
    const cv::Mat difference = describe(grey) - describe(mirrored);
    // An image that is its own mirror image, but for rounding, points nowhere.
    constexpr double negligible = 0.01;
    const double length = cv::norm(difference);
    m_differences.emplace_back(difference * (length > negligible ? 1 / length : 0), tag);
}

Asymmetry AsymmetryMeter::result() const
{
    Mean all;
    Mean within;
    Mean between;
    for (auto one = m_differences.begin(); one != m_differences.end(); ++one) {
        for (auto other = m_differences.begin(); other != one; ++other) {
            const double cosine = one->first.dot(other->first);
            all.add(cosine);
            (one->second == other->second ? within : between).add(cosine);
        }
    }
    constexpr int enoughPairs = 30;
    return {all.count > 0 ? all.value() : 1,
            std::min(within.count, between.count) >= enoughPairs ? within.value() - between.value() : 1};
}

double unevennessOf(const std::vector<double>& means, const std::vector<double>& deviations)
{
    const double within = deviations.empty() ? 0 : quantile(deviations, 0.5);
    if (within <= 0)
        return 0;
    cv::Scalar mean;
    cv::Scalar between;
    cv::meanStdDev(means, mean, between);
    return between[0] / within;
}

double measureThickness(const Dataset& dataset, const ProgressMonitor& monitor)
{
    std::vector<const Sample*> mixed;
    for (const Sample& sample : dataset.samples) {
        if (sample.split == Split::Train && sample.mask &&
            std::ranges::count_if(sample.mask->classPixels, [](std::int64_t pixels) { return pixels > 0; }) >
                1)
            mixed.push_back(&sample);
    }
    constexpr std::size_t maxMasks = 8;
    constexpr std::int64_t enoughPixels = 8'000'000;
    std::vector<double> areas(ignoredPixel + 1);
    std::vector<double> edges(areas.size());
    std::int64_t pixels = 0;
    for (const Sample* const sample : evenlySpaced(mixed, maxMasks)) {
        if (pixels >= enoughPixels)
            break;
        throwIfStopped(monitor.stop);
        pixels += pixelCount(sample->image.size);
        try {
            countAreasAndEdges(readAnnotations(*sample, dataset.profile, sample->image.size).mask, areas,
                               edges);
        } catch (const InputError&) {
            continue; // The data loader reports the mask when it gets to it.
        }
    }
    std::vector<double> widths;
    for (std::size_t index = 0; index < ignoredPixel; ++index) {
        if (edges[index] > 0)
            widths.push_back(2 * areas[index] / edges[index]);
    }
    return widths.empty() ? 0 : std::ranges::min(widths);
}

} // namespace headroom
