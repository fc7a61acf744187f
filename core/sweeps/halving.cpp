#include "core/sweeps/halving.h"

namespace headroom {
namespace {

using Status = SweepTrial::Status;
using Trials = std::vector<const SweepTrial*>;

/// One trial in this many goes on to the next rung, unless the time allows more or calls for fewer.
constexpr double usualReduction = 3;
constexpr std::array reductions{1.0, 1.25, 1.5, 1.75, 2.0, 2.5, usualReduction, 4.0, 6.0, 10.0};
constexpr std::size_t trialsWithoutTime = 27;
/// Beyond this, a sweep would mostly find the settings that suit its validation images by chance.
constexpr std::size_t maxTrials = 200;
constexpr int maxRepeats = 2;

double secondsToFinish(const SweepTrial& scored)
{
    return scored.fullSeconds * (1 - rungs.at(scored.scores.size() - 1));
}

/// The work that is left if one trial in `reduction` goes on from each rung.
struct Promotions {
    const SweepTrial* first = nullptr;
    double seconds = 0;
};

Promotions promotionsAmong(Trials field, double reduction)
{
    Promotions promotions;
    for (std::size_t rung = 1; rung < rungs.size(); ++rung) {
        // Trials that have yet to reach the rung below keep their order, behind those that have.
        std::ranges::stable_sort(field, [below = rung - 1](const SweepTrial* one, const SweepTrial* other) {
            return one->scores.size() > below &&
                   (other->scores.size() <= below || one->scores[below].beats(other->scores[below]));
        });
        field.resize(static_cast<std::size_t>(std::ceil(static_cast<double>(field.size()) / reduction)));
        for (const SweepTrial* const trial : field) {
            if (trial->scores.size() > rung)
                continue;
            promotions.first = promotions.first != nullptr ? promotions.first : trial;
            promotions.seconds += trial->fullSeconds * (rungs.at(rung) - rungs.at(rung - 1));
        }
    }
    return promotions;
}

class Scheduler {
public:
    explicit Scheduler(const Sweep& sweep)
        : m_sweep(sweep), m_ranked(sweep.ranking()),
          m_secondsLeft(sweep.seconds.value_or(std::numeric_limits<double>::infinity()) - sweep.secondsSpent)
    {
        for (const SweepTrial* const trial : m_ranked)
            m_meanSeconds += trial->fullSeconds / static_cast<double>(m_ranked.size());
    }

    std::optional<Move> next() const
    {
        for (const SweepTrial& trial : m_sweep.trials) {
            const bool isUnderWay =
                trial.status == Status::Training ||
                (trial.status == Status::Paused && (trial.scores.empty() || !trial.repeats.isEmpty()));
            if (isUnderWay)
                return moveOf(Move::Kind::Promote, trial);
        }
        if (const std::optional<Changes> point = mayBeginAnother() ? untriedPoint() : std::nullopt)
            return Move{.kind = Move::Kind::Begin, .changes = *point};
        if (m_ranked.empty())
            return std::nullopt;
        if (const SweepTrial* const promoted = nextPromoted())
            return moveOf(Move::Kind::Promote, *promoted);
        const SweepTrial& best = *m_ranked.front();
        if (best.status != Status::Finished) // A sweep ends with a finished run, even if that makes it late.
            return moveOf(Move::Kind::Promote, best);
        for (const SweepTrial* const smaller : bestOfSmallerNetworks()) {
            if (smaller->status != Status::Finished && secondsToFinish(*smaller) <= m_secondsLeft)
                return moveOf(Move::Kind::Promote, *smaller);
        }
        if (repeatsOfBest() < maxRepeats && best.fullSeconds <= m_secondsLeft)
            return moveOf(Move::Kind::Repeat, best);
        return std::nullopt;
    }

private:
    Move moveOf(Move::Kind kind, const SweepTrial& trial) const
    {
        return {kind, static_cast<std::size_t>(&trial - m_sweep.trials.data())};
    }

    std::optional<Changes> untriedPoint() const
    {
        std::vector<Changes> taken;
        std::ranges::transform(m_sweep.trials, std::back_inserter(taken), &SweepTrial::changes);
        return nextPoint(m_sweep.variations, taken);
    }

    int repeatsOfBest() const
    {
        return static_cast<int>(
            std::ranges::count(m_sweep.trials, m_ranked.front()->name, &SweepTrial::repeats));
    }

    /// The time for other seeds is no more than about a quarter of the sweep's.
    double secondsForRepeats() const
    {
        const int repeats =
            static_cast<int>(std::min(m_sweep.seconds.value_or(0) / m_meanSeconds / 3.5, 1.0 * maxRepeats));
        return repeats * m_ranked.front()->fullSeconds;
    }

    /// Halving drops small networks early, but they are what the owner of a small device looks for. So a
    /// sweep with time to spare also finishes the best trial of a few smaller sizes.
    Trials bestOfSmallerNetworks() const
    {
        const double wholeTrials = m_sweep.seconds.value_or(0) / m_meanSeconds;
        const auto wanted = static_cast<std::size_t>(std::clamp(wholeTrials / 4 - 2, 0.0, 3.0));
        Trials smaller;
        for (Bytes above = m_ranked.front()->predictionBytes; const SweepTrial* const trial : m_ranked) {
            if (smaller.size() < wanted && trial->predictionBytes < above / 4 * 3)
                above = smaller.emplace_back(trial)->predictionBytes;
        }
        return smaller;
    }

    double secondsSetAside() const
    {
        double seconds = secondsForRepeats();
        for (const SweepTrial* const smaller : bestOfSmallerNetworks())
            seconds += secondsToFinish(*smaller);
        return seconds;
    }

    bool mayBeginAnother() const
    {
        if (m_sweep.trials.size() >= maxTrials)
            return false;
        if (!m_sweep.seconds)
            return m_ranked.size() < trialsWithoutTime;
        if (m_ranked.size() < 2)
            return m_ranked.empty() || m_secondsLeft > 0;
        // A trial brings its share of the promotions with it. A late one must be able to win by itself.
        const double expected = rungs[0] + (rungs[1] - rungs[0]) / usualReduction +
                                (rungs[2] - rungs[1]) / (usualReduction * usualReduction);
        const double promotions = std::max(promotionsAmong(m_ranked, usualReduction).seconds, m_meanSeconds);
        return expected * m_meanSeconds + promotions + secondsSetAside() <= m_secondsLeft;
    }

    /// It promotes as many as the time allows.
    const SweepTrial* nextPromoted() const
    {
        if (!m_sweep.seconds)
            return promotionsAmong(m_ranked, usualReduction).first;
        const double seconds = m_secondsLeft - secondsSetAside();
        for (const double reduction : reductions) {
            const Promotions promotions = promotionsAmong(m_ranked, reduction);
            if (promotions.first != nullptr && promotions.seconds <= seconds)
                return promotions.first;
        }
        // What is left over goes to the best of those that can still finish.
        const auto last = std::ranges::find_if(m_ranked, [&](const SweepTrial* trial) {
            return trial->status != Status::Finished && secondsToFinish(*trial) <= seconds;
        });
        return last != m_ranked.end() ? *last : nullptr;
    }

    const Sweep& m_sweep;
    Trials m_ranked;
    double m_secondsLeft;
    double m_meanSeconds = 0; // of a whole trial
};

} // namespace

std::optional<Move> nextMove(const Sweep& sweep)
{
    return Scheduler(sweep).next();
}

} // namespace headroom
