#pragma once

#include "core/base/numbers.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

// Which runs may share a machine, and when each of them ends.

namespace headroom {

/// What a run takes of a machine while it trains.
struct Claim {
    int cores = 1;
    Bytes memory = 0;
    bool needsGpu = false;
    std::optional<int> gpu; ///< CUDA's index of the GPU, or empty if any will do.
    Bytes gpuMemory = 0;
};

/// What a machine has to give to all of its runs together.
struct Capacity {
    int cores = 1;
    Bytes memory = 0;
    std::vector<Bytes> gpus; ///< The memory of each, by CUDA's index.
};

inline constexpr double unknownSeconds = std::numeric_limits<double>::infinity();

struct Demand {
    Claim claim;
    double seconds = unknownSeconds; ///< The training time that is left.
};

/// Returns `wanted` with its GPU chosen if it can start beside the runs that are `training`, and otherwise
/// nothing. Each run has its GPU to itself. A run that is alone always starts, since waiting would not help
/// it.
std::optional<Claim> place(Claim wanted, std::span<const Claim> training, const Capacity& capacity);

/// The seconds from now at which each of the `waiting` runs ends. None starts before the one ahead of it.
std::vector<double> endTimesOf(std::span<const Demand> waiting, std::vector<Demand> training,
                               const Capacity& capacity);

} // namespace headroom
