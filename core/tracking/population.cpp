#include "core/tracking/population.h"

#include <queue>

namespace headroom {
namespace {

using Track = std::vector<const Fragment*>; // in the order of time

std::size_t mostAtOnce(std::span<const Fragment> fragments)
{
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> lastTicks;
    for (const Fragment& fragment : fragments) {
        if (!lastTicks.empty() && lastTicks.top() < fragment.firstTick)
            lastTicks.pop();
        lastTicks.push(fragment.lastTick);
    }
    return lastTicks.size();
}

bool standsIn(const Track& later, const Track& earlier)
{
    const auto isSeenWithEarlier = [&](const Fragment* fragment) {
        const auto next = std::ranges::lower_bound(earlier, fragment->firstTick, {}, &Fragment::lastTick);
        return next != earlier.end() && (*next)->firstTick <= fragment->lastTick;
    };
    return later.front()->firstTick < earlier.back()->firstTick &&
           std::ranges::none_of(later, isSeenWithEarlier);
}

} // namespace

std::optional<int> populationBehind(std::span<const Fragment> fragments, std::span<const int> tracks)
{
    std::vector<Track> all(tracks.empty() ? 0 : std::ranges::max(tracks) + 1);
    for (std::size_t index = 0; index < fragments.size(); ++index)
        all[tracks[index]].push_back(&fragments[index]);

    const std::size_t population = mostAtOnce(fragments);
    std::vector<Track> animals;
    for (const Track& track : all) {
        if (std::ranges::none_of(animals, std::bind_front(standsIn, std::cref(track))))
            animals.push_back(track);
        if (animals.size() > population)
            return std::nullopt;
    }
    return all.size() > population ? std::optional(static_cast<int>(population)) : std::nullopt;
}

} // namespace headroom
