#include "core/annotations/overlaps.h"

#include <numeric>

namespace headroom {

std::vector<Overlap> overlapsOf(std::span<const Bitmap> ones, std::span<const Bitmap> others)
{
    const auto topOf = [&](int index) { return others[index].topLeft.y; };
    std::vector<int> byTop(others.size());
    std::iota(byTop.begin(), byTop.end(), 0);
    std::ranges::stable_sort(byTop, {}, topOf);
    int tallest = 0;
    for (const Bitmap& other : others)
        tallest = std::max(tallest, other.pixels.rows);

    std::vector<Overlap> overlaps;
    for (int index = 0; const Bitmap& one : ones) {
        const cv::Rect area = one.rect();
        for (auto other = std::ranges::lower_bound(byTop, area.y - tallest, {}, topOf);
             other != byTop.end() && topOf(*other) < area.br().y; ++other) {
            const cv::Rect shared = area & others[*other].rect();
            const int pixels =
                shared.empty()
                    ? 0
                    : cv::countNonZero(one.within(shared).pixels & others[*other].within(shared).pixels);
            if (pixels > 0)
                overlaps.push_back({index, *other, pixels});
        }
        ++index;
    }
    return overlaps;
}

} // namespace headroom
