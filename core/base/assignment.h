#pragma once

#include <vector>

namespace headroom {

/// A column that a row may be assigned to.
struct Pairing {
    int column = 0;
    double cost = 0;
};

/// Solves the linear assignment problem, as the Hungarian algorithm does, for rows that list only the columns
/// that they may take. A row may also stay alone, at a cost of 0, so only negative costs are worth listing.
/// Returns the column of each row, or -1.
///
/// The search for each row stays among those that compete with it, so a long chain of small problems takes
/// linear time.
std::vector<int> assignCheapest(const std::vector<std::vector<Pairing>>& rows, int columns);

} // namespace headroom
