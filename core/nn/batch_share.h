#pragma once

#include <algorithm>

namespace headroom::nn {

/// The consecutive samples of each batch that one rank computes in data-parallel training.
struct BatchShare {
    int first = 0;
    int count = 0; ///< It is 0 for the ranks beyond the number of norm groups.

    /// Deals out whole norm groups, so that batch norm sees the same samples for any number of ranks. No
    /// share is larger than the first.
    static constexpr BatchShare of(int batch, int normGroup, int rank, int ranks)
    {
        const int each = batch / normGroup / ranks;
        const int leftOver = batch / normGroup % ranks;
        return {(rank * each + std::min(rank, leftOver)) * normGroup,
                (each + (rank < leftOver ? 1 : 0)) * normGroup};
    }
};

} // namespace headroom::nn
