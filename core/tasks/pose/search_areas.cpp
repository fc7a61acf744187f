#include "core/tasks/pose/search_areas.h"

#include "core/tasks/pose/centre_maps.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

constexpr int cell = centre_maps::coarsestStride;

/// The boxes around the connected cells in which an animal is possible, in cells. Boxes that overlap are
/// joined. Specks of dirt are left out by the sum of their probabilities, which is about 3.5 for even the
/// smallest animal.
std::vector<cv::Rect> occupiedBoxes(const cv::Mat_<float>& presence)
{
    constexpr float minProbability = 0.15F;
    constexpr float minSum = 1.5F;
    cv::Mat_<float> probabilities;
    cv::exp(-presence, probabilities);
    probabilities = 1 / (1 + probabilities);
    cv::Mat_<int> labels;
    cv::Mat_<int> statistics;
    cv::Mat centroids;
    const int count =
        cv::connectedComponentsWithStats(probabilities >= minProbability, labels, statistics, centroids);
    std::vector<float> sums(count);
    for (auto probability = probabilities.begin(); const int label : labels)
        sums[label] += *probability++;

    std::vector<cv::Rect> boxes;
    for (int index = 1; index < count; ++index) {
        if (sums[index] < minSum)
            continue;
        cv::Rect box(statistics(index, cv::CC_STAT_LEFT), statistics(index, cv::CC_STAT_TOP),
                     statistics(index, cv::CC_STAT_WIDTH), statistics(index, cv::CC_STAT_HEIGHT));
        const auto overlaps = [&](cv::Rect other) { return !(box & other).empty(); };
        for (auto other = std::ranges::find_if(boxes, overlaps); other != boxes.end();
             other = std::ranges::find_if(boxes, overlaps)) {
            box |= *other;
            boxes.erase(other);
        }
        boxes.push_back(box);
    }
    return boxes;
}

/// The pixels along one axis of a window around `count` cells from `first`, in a tile of this length. It
/// begins on a cell, so that the network samples the image as it would the whole tile. Its length is one of
/// few, so that windows share batches and compiled kernels.
cv::Range windowAlong(int first, int count, int tile)
{
    const int cells = roundUp(count + 2, 4);
    const int start =
        std::clamp(first - (cells - count + 1) / 2, 0, std::max(divideUp(tile, cell) - cells, 0));
    return {start * cell, std::min((start + cells) * cell, tile)};
}

} // namespace

bool isWorthScanning(cv::Size tile, const Framing& framing)
{
    return pixelCount(tile) > 8 * pixelCount(framing.canvas);
}

SearchArea searchAreaOf(cv::Rect tile, cv::Size image)
{
    const int margin = std::max(std::min(tile.width, tile.height) / 8 - centre_maps::stride, 0);
    const auto inset = [&](bool hasNeighbour) { return hasNeighbour ? margin : 0; };
    return {tile,
            {tile.tl() + cv::Point(inset(tile.x > 0), inset(tile.y > 0)),
             tile.br() - cv::Point(inset(tile.br().x < image.width), inset(tile.br().y < image.height))}};
}

std::vector<SearchArea> narrowedDown(const SearchArea& tile, const cv::Mat_<float>& presence)
{
    const cv::Point origin = tile.window.tl();
    std::vector<SearchArea> areas;
    std::int64_t pixels = 0;
    for (const cv::Rect box : occupiedBoxes(presence)) {
        // A cell stands for the pixels that are nearest to it, and the last cells for all up to the edge.
        const auto edge = [](int index, int cells) { return index * cell - (index < cells ? cell / 2 : 0); };
        const cv::Rect core(cv::Point(edge(box.x, presence.cols), edge(box.y, presence.rows)),
                            cv::Point(edge(box.br().x, presence.cols), edge(box.br().y, presence.rows)));
        if (((core + origin) & tile.core).empty())
            continue;
        const cv::Range columns = windowAlong(box.x, box.width, tile.window.width);
        const cv::Range rows = windowAlong(box.y, box.height, tile.window.height);
        areas.push_back({cv::Rect(columns.start, rows.start, columns.size(), rows.size()) + origin,
                         (core + origin) & tile.core});
        pixels += pixelCount(areas.back().window.size());
    }
    // Windows of one size follow each other, and so can share a batch.
    std::ranges::stable_sort(
        areas, {}, [](const SearchArea& each) { return std::pair(each.window.width, each.window.height); });
    return 3 * pixels < 2 * pixelCount(tile.window.size()) ? areas : std::vector{tile};
}

} // namespace headroom
