#include "core/jobs/schedule.h"

#include <algorithm>

namespace headroom {

std::optional<Claim> place(Claim wanted, std::span<const Claim> training, const Capacity& capacity)
{
    const auto isFree = [&](int gpu) {
        return std::ranges::count(training, std::optional(gpu), &Claim::gpu) == 0;
    };
    for (int gpu = 0; wanted.needsGpu && !wanted.gpu && gpu < std::ssize(capacity.gpus); ++gpu) {
        if (isFree(gpu) && capacity.gpus[gpu] >= wanted.gpuMemory)
            wanted.gpu = gpu;
    }
    int cores = wanted.cores;
    Bytes memory = wanted.memory;
    for (const Claim& each : training) {
        cores += each.cores;
        memory += each.memory;
    }
    const bool hasItsGpu = !wanted.needsGpu || (wanted.gpu && isFree(*wanted.gpu));
    if (!training.empty() && (!hasItsGpu || cores > capacity.cores || memory > capacity.memory))
        return std::nullopt;
    if (!hasItsGpu)
        wanted.gpu = 0;
    return wanted;
}

std::vector<double> endTimesOf(std::span<const Demand> waiting, std::vector<Demand> training,
                               const Capacity& capacity)
{
    // In `training`, the seconds are those at which a run ends.
    const auto placeNow = [&](const Claim& wanted) {
        std::vector<Claim> claims(training.size());
        std::ranges::transform(training, claims.begin(), &Demand::claim);
        return place(wanted, claims, capacity);
    };
    std::vector<double> ends;
    double now = 0;
    for (const Demand& next : waiting) {
        std::optional<Claim> placed = placeNow(next.claim);
        while (!placed) {
            const auto first = std::ranges::min_element(training, {}, &Demand::seconds);
            now = std::max(now, first->seconds);
            training.erase(first);
            placed = placeNow(next.claim);
        }
        training.push_back({*placed, now + next.seconds});
        ends.push_back(now + next.seconds);
    }
    return ends;
}

} // namespace headroom
