#include "core/tasks/instances/decoding.h"

#include "core/annotations/label_image.h"
#include "core/annotations/region.h"
#include "core/base/disjoint_sets.h"

#include <queue>

namespace headroom {
namespace {

struct Fields {
    const cv::Mat& values;
    int channels;

    cv::Rect area() const { return {0, 0, values.cols / channels, values.rows}; }
    const float* at(cv::Point pixel) const { return values.ptr<float>(pixel.y, pixel.x * channels); }
    bool isInside(cv::Point pixel) const
    {
        return area().contains(pixel) && at(pixel)[ForegroundChannel] > foregroundThreshold;
    }
    cv::Point2f flowAt(cv::Point pixel) const
    {
        const float* const nearest =
            at({std::clamp(pixel.x, 0, area().width - 1), std::clamp(pixel.y, 0, values.rows - 1)});
        return {nearest[FlowXChannel], nearest[FlowYChannel]};
    }
};

/// The offset of the one of eight neighbours that a flow points to.
cv::Point neighbourAlong(cv::Point2f flow)
{
    constexpr float tangent = 0.41421356F; // of 22.5 degrees
    const auto step = [](float along, float across) {
        return int{along > tangent * std::abs(across)} - int{-along > tangent * std::abs(across)};
    };
    return {step(flow.x, flow.y), step(flow.y, flow.x)};
}

/// Numbers the basins from 1. The background is 0.
cv::Mat_<int> basinsOf(const Fields& fields)
{
    constexpr int onPath = -1;
    cv::Mat_<int> basins(fields.area().size(), 0);
    std::vector<cv::Point> path;
    int count = 0;
    for (int y = 0; y < basins.rows; ++y) {
        for (int x = 0; x < basins.cols; ++x) {
            cv::Point pixel(x, y);
            for (path.clear(); fields.isInside(pixel) && basins(pixel) == 0;
                 pixel += neighbourAlong(fields.flowAt(pixel)))
                basins(path.emplace_back(pixel)) = onPath;
            if (path.empty())
                continue;
            const int basin = fields.isInside(pixel) && basins(pixel) != onPath ? basins(pixel) : ++count;
            for (const cv::Point each : path)
                basins(each) = basin;
        }
    }
    return basins;
}

struct Border {
    float parting = 0; ///< The sum over all pairs of neighbouring pixels.
    int length = 0;

    float mean() const { return parting / static_cast<float>(length); }
};
/// For each basin, its border with each neighbour.
using Borders = std::vector<std::map<int, Border>>;

void extendBorder(Borders& borders, int one, int other, Border more)
{
    Border& border = borders[one][other];
    borders[other][one] = border = {border.parting + more.parting, border.length + more.length};
}

Borders bordersOf(const cv::Mat_<int>& basins, const Fields& fields)
{
    Borders borders(1 + *std::max_element(basins.begin(), basins.end()));
    for (int y = 0; y < basins.rows; ++y) {
        for (int x = 0; x < basins.cols; ++x) {
            const cv::Point here(x, y);
            for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1)}) {
                const cv::Point there = here + step;
                if (basins(here) == 0 || !fields.isInside(there) || basins(there) == basins(here))
                    continue;
                // A network that is unsure where the border lies turns its flows over several pixels.
                const auto parting = [&](int reach) {
                    return (fields.flowAt(there + reach * step) - fields.flowAt(here - reach * step))
                        .dot(step);
                };
                extendBorder(borders, basins(here), basins(there), {std::max(parting(0), parting(1)), 1});
            }
        }
    }
    return borders;
}

/// Removes the weakest border again and again. The borders of a joined basin are judged as a whole.
DisjointSets joinBasins(Borders borders)
{
    using Entry = std::tuple<float, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> weakest;
    const auto offer = [&](int one, int other) {
        if (const float parting = borders[one][other].mean(); parting <= maxParting)
            weakest.emplace(parting, one, other);
    };
    for (int basin = 0; basin < std::ssize(borders); ++basin) {
        for (auto border = borders[basin].upper_bound(basin); border != borders[basin].end(); ++border)
            offer(basin, border->first);
    }
    DisjointSets objects(static_cast<int>(borders.size()));
    while (!weakest.empty()) {
        auto [parting, kept, absorbed] = weakest.top();
        weakest.pop();
        if (!borders[kept].contains(absorbed) || borders[kept][absorbed].mean() != parting)
            continue; // The border has changed since it was offered.
        if (borders[kept].size() < borders[absorbed].size())
            std::swap(kept, absorbed);
        objects.join(kept, absorbed);
        for (const auto& [neighbour, border] : std::exchange(borders[absorbed], {})) {
            borders[neighbour].erase(absorbed);
            if (neighbour != kept) {
                extendBorder(borders, kept, neighbour, border);
                offer(kept, neighbour);
            }
        }
    }
    return objects;
}

Instance scored(Instance object, const Fields& fields)
{
    const Bitmap bitmap = bitmapOf(object.region(), unbounded);
    std::vector<double> sums(fields.channels);
    double flowLength = 0;
    for (int y = 0; y < bitmap.pixels.rows; ++y) {
        for (int x = 0; x < bitmap.pixels.cols; ++x) {
            if (const cv::Point pixel = bitmap.topLeft + cv::Point(x, y); bitmap.pixels(y, x) != 0) {
                std::transform(sums.begin(), sums.end(), fields.at(pixel), sums.begin(), std::plus());
                flowLength += cv::norm(fields.flowAt(pixel));
            }
        }
    }
    const double area = bitmap.area();
    const auto classes = std::span(sums).subspan(FirstClassChannel);
    const auto best = std::ranges::max_element(classes);
    const double score =
        sums[ForegroundChannel] / area * flowLength / area * (classes.empty() ? 1 : *best / area);
    object.classIndex = static_cast<int>(best - classes.begin());
    object.score = score > 0 ? static_cast<float>(std::min(score, 1.0)) : 0;
    object.origin = Instance::Origin::Model;
    return object;
}

} // namespace

std::vector<Instance> decodeObjects(const cv::Mat& fields, int channels)
{
    const Fields view{fields, channels};
    cv::Mat_<int> labels = basinsOf(view);
    DisjointSets objects = joinBasins(bordersOf(labels, view));
    for (int& label : labels)
        label = objects.rootOf(label);

    std::vector<Instance> found;
    for (auto& [label, object] : objectsByValue(labels))
        found.push_back(scored(std::move(object), view));
    std::ranges::stable_sort(found, std::greater(), &Instance::score);
    return found;
}

} // namespace headroom
