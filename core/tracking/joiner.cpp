#include "core/tracking/joiner.h"

#include "core/base/assignment.h"
#include "core/base/cancel.h"
#include "core/tracking/flow_network.h"
#include "core/tracking/population.h"
#include "core/tracking/untangling.h"

namespace headroom {
namespace {

// A fragment's successor is the index of another, or one of these.
constexpr int none = -1;
constexpr int unused = -2;

struct Joiner {
    std::span<const Fragment> fragments;
    const MotionModel& model;
    int animals; // 0 if their number is unknown

    /// Without a link, one track has to end and another to begin. An end is as likely as 1 in 150 for each
    /// tick.
    double costOfStart() const { return model.costOfBirth() + 5; }

    int firstAfter(const Fragment& fragment) const
    {
        return static_cast<int>(
            std::ranges::upper_bound(fragments, fragment.lastTick, {}, &Fragment::firstTick) -
            fragments.begin());
    }

    /// The likeliest successors, with what each link saves against a new start.
    std::vector<Pairing> linksFrom(const Fragment& fragment) const
    {
        constexpr std::int64_t maxGap = 100; // in ticks, unless the number of animals is known
        constexpr std::size_t maxLinks = 8;
        const int first = firstAfter(fragment);
        std::vector<Pairing> links;
        for (int index = first;
             index < std::ssize(fragments) &&
             (fragments[index].firstTick - fragment.lastTick <= maxGap || index - first < 8 * animals);
             ++index) {
            if (const double cost = model.costOfLink(fragment, fragments[index]) - costOfStart(); cost < 0)
                links.push_back({index, cost});
        }
        std::ranges::stable_sort(links, {}, &Pairing::cost);
        return {links.begin(), links.begin() + static_cast<std::ptrdiff_t>(std::min(links.size(), maxLinks))};
    }

    /// Sends each animal through the video as a unit of flow (Zhang et al. 2008), which earns a reward for
    /// each fragment on its way. Fragment i has three nodes: a place where animals wait unseen, its start
    /// and its end.
    std::vector<int> cheapestPaths(const std::vector<std::vector<Pairing>>& links) const
    {
        // A fragment that is left out has to be explained as a false one that turns up anywhere, and stays.
        const auto rewardOf = [this](const Fragment& each) {
            constexpr double perDetection = 8;
            return model.costOfBirth() +
                   perDetection * (static_cast<double>(each.length() - 1) + each.scoreSum);
        };
        const auto count = static_cast<int>(fragments.size());
        FlowNetwork network(3 * count + 1);
        std::vector<int> firstEdges; // The edge through each fragment is followed by those of its links.
        for (int index = 0; index < count; ++index) {
            const Fragment& fragment = fragments[index];
            const int waiting = 3 * index;
            network.addEdge(waiting, waiting + 3, animals, 0);
            network.addEdge(waiting, waiting + 1, 1,
                            fragment.firstTick == fragments.front().firstTick ? 0 : costOfStart());
            network.addEdge(waiting + 2, 3 * firstAfter(fragment), 1, 0);
            firstEdges.push_back(network.addEdge(waiting + 1, waiting + 2, 1, -rewardOf(fragment)));
            for (const Pairing& link : links[index])
                network.addEdge(waiting + 2, 3 * link.column + 1, 1, link.cost + costOfStart());
        }
        network.send(animals);

        std::vector<int> successors;
        for (int index = 0; index < count; ++index) {
            int edge = firstEdges[index];
            successors.push_back(network.isUsed(edge) ? none : unused);
            for (const Pairing& link : links[index]) {
                if (network.isUsed(++edge))
                    successors.back() = link.column;
            }
        }
        return successors;
    }

    /// Numbers the chains of fragments. Once all animals have appeared, a new chain goes to the likeliest of
    /// those that are out of sight.
    std::vector<int> tracksOf(const std::vector<int>& successors) const
    {
        std::vector<int> tracks(fragments.size(), noTrack);
        std::vector<int> lastOfTracks;
        for (int first = 0; first < std::ssize(fragments); ++first) {
            if (tracks[first] != noTrack || successors[first] == unused)
                continue;
            const auto costOf = [&](int last) {
                return fragments[last].lastTick < fragments[first].firstTick
                           ? model.costOfLink(fragments[last], fragments[first])
                           : std::numeric_limits<double>::infinity();
            };
            const auto last = animals > 0 && std::ssize(lastOfTracks) == animals
                                  ? std::ranges::min_element(lastOfTracks, {}, costOf)
                                  : lastOfTracks.insert(lastOfTracks.end(), first);
            for (int index = first; index != none; index = successors[index]) {
                tracks[index] = static_cast<int>(last - lastOfTracks.begin());
                *last = index;
            }
        }
        return tracks;
    }
};

} // namespace

std::vector<int> joinFragments(std::span<const Fragment> fragments, const MotionModel& model,
                               std::optional<int> animals, const std::stop_token& stop)
{
    const auto count = static_cast<int>(fragments.size());
    const Joiner joiner{fragments, model, std::min(animals.value_or(0), count)};
    std::vector<std::vector<Pairing>> links;
    for (const Fragment& fragment : fragments) {
        throwIfStopped(stop);
        links.push_back(joiner.linksFrom(fragment));
    }
    std::vector<int> successors = animals ? joiner.cheapestPaths(links) : assignCheapest(links, count);
    untangle(successors, fragments, model);
    std::vector<int> tracks = joiner.tracksOf(successors);
    if (const std::optional<int> population = animals ? std::nullopt : populationBehind(fragments, tracks))
        return joinFragments(fragments, model, population, stop);
    return tracks;
}

} // namespace headroom
