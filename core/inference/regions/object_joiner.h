#pragma once

#include "core/annotations/region.h"
#include "core/base/disjoint_sets.h"
#include "core/inference/regions/region_grid.h"

namespace headroom {

/// Makes one list of the objects of all regions. Each region speaks for the pixels of its core. Pieces on two
/// sides of a seam are one object if they agree in a strip along it, where both regions have seen the same
/// surroundings. So an object may be larger than any window.
class ObjectJoiner {
public:
    explicit ObjectJoiner(const RegionGrid& grid) : m_grid(grid), m_piecesByRegion(grid.count()) {}

    /// `objects` are in the coordinates of the region's window.
    void add(int region, const std::vector<Instance>& objects);
    /// The objects in the image's coordinates, the most confident first.
    std::vector<Instance> finish() &&;

private:
    struct Piece {
        Instance object;
        int region;
    };

    /// A core with the strips along its seams.
    cv::Rect reachOf(int region) const { return m_grid.around(m_grid.at(region).core, m_grid.margin / 4); }
    void joinAcross(int one, int other, DisjointSets& objects) const;
    void addObjectOf(const std::vector<int>& pieces);

    RegionGrid m_grid;
    std::vector<Instance> m_objects;
    std::vector<Piece> m_pieces; // The objects that lie in a strip.
    std::vector<std::vector<int>> m_piecesByRegion;
};

} // namespace headroom
