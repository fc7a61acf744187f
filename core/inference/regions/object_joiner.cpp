#include "core/inference/regions/object_joiner.h"

#include "core/annotations/overlaps.h"

namespace headroom {

void ObjectJoiner::add(int region, const std::vector<Instance>& objects)
{
    const auto [core, window] = m_grid.at(region);
    const Bounds inner = boundsOf(m_grid.around(core, -m_grid.margin / 4));
    for (const Instance& found : objects) {
        const Instance object = found.moved(window.tl());
        if (std::min(core.width, core.height) > m_grid.margin &&
            object.bounds.within(inner) == object.bounds) {
            m_objects.push_back(object);
        } else if (object.bounds.within(boundsOf(reachOf(region))).hasArea()) {
            m_piecesByRegion[region].push_back(static_cast<int>(m_pieces.size()));
            m_pieces.push_back({object, region});
        }
    }
}

std::vector<Instance> ObjectJoiner::finish() &&
{
    DisjointSets objects(static_cast<int>(m_pieces.size()));
    for (int region = 0; region < m_grid.count(); ++region) {
        const int below = region + m_grid.columns();
        for (const int other : {region + 1, below - 1, below, below + 1}) {
            if (other > region && other < m_grid.count())
                joinAcross(region, other, objects);
        }
    }
    std::map<int, std::vector<int>> groups;
    for (int piece = 0; piece < std::ssize(m_pieces); ++piece)
        groups[objects.rootOf(piece)].push_back(piece);
    for (const auto& [root, pieces] : groups)
        addObjectOf(pieces);
    std::ranges::stable_sort(m_objects, std::greater(), &Instance::score);
    return std::move(m_objects);
}

void ObjectJoiner::joinAcross(int one, int other, DisjointSets& objects) const
{
    const cv::Rect strip = reachOf(one) & reachOf(other);
    const auto inStrip = [&](int region) {
        std::vector<Bitmap> parts;
        for (const int piece : m_piecesByRegion[region]) {
            const Instance& object = m_pieces[piece].object;
            parts.push_back(object.bounds.within(boundsOf(strip)).hasArea()
                                ? bitmapOf(object.region(), unbounded).within(strip)
                                : Bitmap());
        }
        return parts;
    };
    const std::vector<Bitmap> ones = inStrip(one);
    const std::vector<Bitmap> others = inStrip(other);
    for (const Overlap& overlap : overlapsOf(ones, others)) {
        const int area = ones[overlap.one].area();
        const int otherArea = others[overlap.other].area();
        // The arms of a bent object may be two pieces on one side, but a neighbour's sliver is no part of it.
        if (2 * overlap.pixels > std::min(area, otherArea) && 5 * overlap.pixels > std::max(area, otherArea))
            objects.join(m_piecesByRegion[one][overlap.one], m_piecesByRegion[other][overlap.other]);
    }
}

void ObjectJoiner::addObjectOf(const std::vector<int>& pieces)
{
    Shapes parts;
    std::map<int, double> scoreSums; // By class, and weighted by area.
    int area = 0;
    for (const int index : pieces) {
        const auto& [object, region] = m_pieces[index];
        const Bitmap whole = bitmapOf(object.region(), unbounded);
        const Bitmap own = whole.within(m_grid.at(region).core);
        if (pieces.size() == 1 && 2 * own.area() < whole.within(reachOf(region)).area())
            return; // The region that has most of it has not found it.
        parts.push_back({Shape::runsOf(own.pixels, own.topLeft)});
        scoreSums[object.classIndex] += 1.0 * own.area() * object.score;
        area += own.area();
    }
    if (area == 0)
        return;
    const auto& [classIndex, scoreSum] =
        *std::ranges::max_element(scoreSums, {}, [](const auto& each) { return each.second; });
    Instance& joined = m_objects.emplace_back(objectOf(bitmapOf(parts, unbounded)));
    joined.classIndex = classIndex;
    joined.score = static_cast<float>(scoreSum / area);
    joined.origin = Instance::Origin::Model;
}

} // namespace headroom
