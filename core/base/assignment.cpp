#include "core/base/assignment.h"

#include <queue>
#include <unordered_map>
#include <utility>

namespace headroom {

// Shortest augmenting paths (Jonker and Volgenant 1987). Row r has the column `columns + r` to itself, which
// stands for staying alone.
std::vector<int> assignCheapest(const std::vector<std::vector<Pairing>>& rows, int columns)
{
    struct Step {
        double distance;
        int row;
        Pairing pairing;

        bool operator<(const Step& other) const
        {
            return distance > other.distance;
        } // The nearest is on top.
    };
    std::vector<Pairing> chosen(rows.size(), {-1, 0});
    std::vector<int> owners(columns + rows.size(), -1);
    std::vector<double> prices(owners.size());

    for (int start = 0; start < std::ssize(rows); ++start) {
        std::priority_queue<Step> open;
        std::unordered_map<int, Step> reached; // by column
        const auto expand = [&](int row, double distance) {
            for (const Pairing& each : rows[row])
                open.push({distance + each.cost + prices[each.column], row, each});
            open.push({distance + prices[columns + row], row, {columns + row, 0}});
        };
        expand(start, 0);
        while (owners[open.top().pairing.column] >= 0) {
            const Step step = open.top();
            open.pop();
            const int column = step.pairing.column;
            if (reached.try_emplace(column, step).second)
                expand(owners[column], step.distance - chosen[owners[column]].cost - prices[column]);
        }

        Step step = open.top();
        for (const auto& [column, earlier] : reached)
            prices[column] += step.distance - earlier.distance;
        for (;;) {
            owners[step.pairing.column] = step.row;
            const int givenUp = std::exchange(chosen[step.row], step.pairing).column;
            if (givenUp < 0)
                break;
            step = reached.at(givenUp);
        }
    }

    std::vector<int> assigned;
    assigned.reserve(chosen.size());
    for (const Pairing& each : chosen)
        assigned.push_back(each.column < columns ? each.column : -1);
    return assigned;
}

} // namespace headroom
