#pragma once

#include <vector>

namespace headroom {

/// A minimum-cost flow from the first node to the last, by successive shortest paths.
class FlowNetwork {
public:
    explicit FlowNetwork(int nodes) : m_edgesFrom(nodes) {}

    /// `to` must be greater than `from`. The cost may be negative. Returns the edge's number,
    /// counted from 0.
    int addEdge(int from, int to, int capacity, double cost);
    /// The network must have room for so many units.
    void send(int units);
    bool isUsed(int edge) const { return m_edges[2 * edge + 1].room > 0; }

private:
    struct Edge {
        int to;
        int room;
        double cost;
    };

    std::vector<double> firstPotentials() const;

    std::vector<Edge> m_edges; // Each even one is followed by its reverse.
    std::vector<std::vector<int>> m_edgesFrom;
};

} // namespace headroom
