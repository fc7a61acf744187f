#include "core/tracking/untangling.h"

#include <utility>

namespace headroom {
namespace {

struct Chains {
    std::span<const Fragment> fragments;
    const MotionModel& model;
    std::vector<int>& successors;
    std::vector<int> predecessors;

    /// The fragments along `links` that make up the next few ticks, each with how many of those it has.
    std::vector<std::pair<int, double>> witnesses(int fragment, const std::vector<int>& links) const
    {
        std::vector<std::pair<int, double>> found;
        for (std::int64_t ticks = 10; ticks > 0 && fragment >= 0; fragment = links[fragment]) {
            const std::int64_t own = std::min(fragments[fragment].length(), ticks);
            found.emplace_back(fragment, own);
            ticks -= own;
        }
        return found;
    }

    /// The mean cost of the links between those before and those after. No one misfit counts for more than a
    /// birth.
    double costAcross(int earlier, int later) const
    {
        double sum = 0;
        double total = 0;
        for (const auto& [before, ticksBefore] : witnesses(earlier, predecessors)) {
            for (const auto& [after, ticksAfter] : witnesses(later, successors)) {
                sum += ticksBefore * ticksAfter *
                       std::min(model.costOfLink(fragments[before], fragments[after]), model.costOfBirth());
                total += ticksBefore * ticksAfter;
            }
        }
        return sum / total;
    }

    bool swapIfCheaper(int one, int other)
    {
        int& next = successors[one];
        int& othersNext = successors[other];
        if (costAcross(one, othersNext) + costAcross(other, next) >=
            costAcross(one, next) + costAcross(other, othersNext))
            return false;
        std::swap(predecessors[next], predecessors[othersNext]);
        std::swap(next, othersNext);
        return true;
    }
};

} // namespace

void untangle(std::vector<int>& successors, std::span<const Fragment> fragments, const MotionModel& model)
{
    constexpr int maxPasses = 4;
    Chains chains{fragments, model, successors, std::vector<int>(successors.size(), -1)};
    std::vector<int> linked;
    for (int index = 0; index < std::ssize(successors); ++index) {
        if (successors[index] >= 0)
            chains.predecessors[successors[linked.emplace_back(index)]] = index;
    }
    std::ranges::stable_sort(linked, {}, [&](int index) { return fragments[index].lastTick; });

    bool hasChanged = true;
    for (int pass = 0; pass < maxPasses && std::exchange(hasChanged, false); ++pass) {
        for (auto one = linked.begin(); one != linked.end(); ++one) {
            for (auto other = one + 1;
                 other != linked.end() && fragments[*other].lastTick < fragments[successors[*one]].firstTick;
                 ++other)
                hasChanged |= chains.swapIfCheaper(*one, *other);
        }
    }
}

} // namespace headroom
