#include "core/tasks/pose/tile_peaks.h"

namespace headroom {
namespace {

/// The weight of a peak in a tile. It rises from 0 at an edge that the tile shares with another to 1 where
/// enough of the surroundings is in view.
float tileWeightAt(const Keypoint& point, cv::Rect tile, cv::Size image)
{
    const auto along = [](float position, int first, int length, int whole) {
        const float enough = static_cast<float>(length) / 8; // Tiles overlap by twice that.
        const float before = first > 0 ? position + 1 : enough;
        const float after = first + length < whole ? static_cast<float>(length) - position : enough;
        return std::min({before, after, enough}) / enough;
    };
    return along(point.x, tile.x, tile.width, image.width) *
           along(point.y, tile.y, tile.height, image.height);
}

} // namespace

void TilePeaks::add(std::size_t keypoint, const Keypoint& peak, cv::Rect tile)
{
    m_tileSide = std::max({m_tileSide, tile.width, tile.height});
    m_byKeypoint[keypoint].push_back(
        {{peak.x + static_cast<float>(tile.x), peak.y + static_cast<float>(tile.y), peak.score},
         peak.score * tileWeightAt(peak, tile, m_frame)});
}

Pose TilePeaks::pose() const
{
    constexpr float sureScore = 0.5F; // Another place is then as likely.
    // A tile is meant to hold the whole animal. Twice that leaves room for one that stretches out.
    const auto reach = static_cast<float>(2 * m_tileSide);

    Pose pose;
    for (const std::vector<Peak>& peaks : m_byKeypoint)
        pose.push_back(std::ranges::max(peaks, {}, &Peak::merit).point);
    const Keypoint surest = std::ranges::max(pose, {}, &Keypoint::score);
    const auto nearOnesFirst = [&](const Peak& each) {
        return std::pair(each.point.distanceTo(surest) <= reach, each.merit);
    };
    for (std::size_t index = 0; index < pose.size(); ++index) {
        if (pose[index].score < sureScore)
            pose[index] = std::ranges::max(m_byKeypoint[index], {}, nearOnesFirst).point;
    }
    return pose;
}

} // namespace headroom
