#include "core/pipeline/framing.h"

namespace headroom {

cv::Size Framing::scaledSize(cv::Size original) const
{
    if (stretches)
        return canvas;
    switch (resolution.kind) {
    case Resolution::Kind::Native:
        break;
    case Resolution::Kind::Scale:
        return scaledBy(original, resolution.percent / 100.0);
    case Resolution::Kind::Exact:
        return {resolution.width, resolution.height};
    case Resolution::Kind::ShorterSide: {
        const double factor =
            static_cast<double>(resolution.width) / std::min(original.width, original.height);
        const cv::Size scaled = scaledBy(original, factor);
        return maxSide > 0 ? fitWithin(scaled, maxSide) : scaled;
    }
    }
    return original;
}

std::int64_t Framing::examplesPerEpoch(cv::Size original) const
{
    return divideUp(pixelCount(scaledSize(original)), pixelCount(cropFor(original)));
}

cv::Size Framing::cropFor(cv::Size original) const
{
    const cv::Size window = windowFor(original);
    return crop > 0 ? cv::Size(std::min(window.width, crop), std::min(window.height, crop)) : window;
}

cv::Size Framing::windowWithin(cv::Size scaled) const
{
    return tile > 0 ? cv::Size(std::min(scaled.width, tile), std::min(scaled.height, tile)) : scaled;
}

std::vector<cv::Rect> Framing::tilesOf(cv::Size scaled) const
{
    const cv::Size window = windowWithin(scaled);
    std::vector<cv::Rect> tiles;
    for (const int top : tileOffsets(scaled.height, window.height)) {
        for (const int left : tileOffsets(scaled.width, window.width))
            tiles.emplace_back(cv::Point(left, top), window);
    }
    return tiles;
}

std::vector<int> tileOffsets(int length, int tile)
{
    if (length <= tile)
        return {0};
    const int span = length - tile;
    const int gaps = divideUp(span, std::max(tile * 3 / 4, 1));
    std::vector<int> offsets;
    for (int index = 0; index <= gaps; ++index)
        offsets.push_back(static_cast<int>(std::int64_t{span} * index / gaps));
    return offsets;
}

} // namespace headroom
