#include "core/tracking/flow_network.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace headroom {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

} // namespace

int FlowNetwork::addEdge(int from, int to, int capacity, double cost)
{
    const auto edge = static_cast<int>(m_edges.size());
    m_edges.insert(m_edges.end(), {{to, capacity, cost}, {from, 0, -cost}});
    m_edgesFrom[from].push_back(edge);
    m_edgesFrom[to].push_back(edge + 1);
    return edge / 2;
}

/// The distances from the first node. Measured against them, no cost is negative, as Dijkstra's algorithm
/// needs.
std::vector<double> FlowNetwork::firstPotentials() const
{
    std::vector<double> distances(m_edgesFrom.size(), unreached);
    distances.front() = 0;
    for (std::size_t node = 0; node < distances.size(); ++node) {
        for (const int index : m_edgesFrom[node]) {
            if (const Edge& edge = m_edges[index]; edge.room > 0)
                distances[edge.to] = std::min(distances[edge.to], distances[node] + edge.cost);
        }
    }
    return distances;
}

void FlowNetwork::send(int units)
{
    std::vector<double> potentials = firstPotentials();
    for (int unit = 0; unit < units; ++unit) {
        std::vector<double> distances(potentials.size(), unreached);
        std::vector<int> arrivals(potentials.size(), -1);
        std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
        open.emplace(distances.front() = 0, 0);
        while (!open.empty()) {
            const auto [distance, node] = open.top();
            open.pop();
            if (distance > distances[node])
                continue;
            for (const int index : m_edgesFrom[node]) {
                const Edge& edge = m_edges[index];
                // Rounding may leave a reduced cost just below 0.
                const double further =
                    distance + std::max(edge.cost + potentials[node] - potentials[edge.to], 0.0);
                if (edge.room > 0 && further < distances[edge.to]) {
                    arrivals[edge.to] = index;
                    open.emplace(distances[edge.to] = further, edge.to);
                }
            }
        }
        for (std::size_t node = 0; node < potentials.size(); ++node)
            potentials[node] += std::min(distances[node], distances.back());
        for (int edge = arrivals.back(); edge >= 0; edge = arrivals[m_edges[edge ^ 1].to]) {
            --m_edges[edge].room;
            ++m_edges[edge ^ 1].room;
        }
    }
}

} // namespace headroom
