#pragma once

#include "core/tracking/fragment.h"

#include <array>
#include <deque>
#include <span>

namespace headroom {

/// Learns from a video's own fragments how its animals move and turn, and how much they differ in size and
/// colour. So it needs no setting for flies, fish or parts on a belt.
///
/// Costs are negative log-likelihoods, of places in pixels.
class MotionModel {
public:
    static constexpr int velocityTicks = 3; ///< A velocity is the mean over so many steps.
    static constexpr int lagCount = 7;      ///< The lags that are learned are 1, 2, 4 and so on.
    static constexpr std::size_t historyLength = (1 << (lagCount - 1)) + 2 * velocityTicks + 1;

    /// Learns from the newest state of a fragment. `history` has its states so far, up to `historyLength`,
    /// each with the velocity that led to it.
    void learnMotion(const std::deque<MotionState>& history);
    void learnPlace(const Detection& detection);
    /// Call it once, after the last frame and before the next two.
    void finish(std::span<const Fragment> fragments);

    /// The cost of `later` being the same animal as `earlier`, which must end before it begins.
    double costOfLink(const Fragment& earlier, const Fragment& later) const;
    /// The cost of an animal turning up anywhere in the arena.
    double costOfBirth() const;

private:
    /// A least-squares fit of vectors y to a multiple of vectors x.
    struct Regression {
        double xx = 0;
        double xy = 0;
        double yy = 0;

        void add(cv::Point2f x, cv::Point2f y);
        double gain() const { return xx > 0 ? std::max(xy / xx, 0.0) : 0; }
        double residual() const { return yy - gain() * xy; }
    };
    struct LagSums {
        double count = 0;
        Regression stepOnBoth; // The step over the lag, on the sum of the velocities before and after.
        Regression stepOnOne;
        Regression velocity;
        double misfit = 0;
    };
    /// What to expect over one lag. Variances are sums over both axes.
    struct Expectation {
        double gainOfBoth;
        double gainOfOne;
        double varianceWithBoth;
        double varianceWithOne;
        double varianceWithNone;
        double misfit;
        double persistence; // the share of a velocity that lasts
    };
    struct TraitSpread {
        double within = 0; // variances, within a fragment and among fragments
        double between = 0;
    };

    Expectation learnedAt(int index) const;
    Expectation expectationAt(double lag) const;
    double likelihoodOfMotion(const MotionState& from, const MotionState& to,
                              const Expectation& expected) const;
    double oddsOfTraits(const Fragment& one, const Fragment& other) const;

    std::array<LagSums, lagCount> m_sums;
    int m_learnedLags = 0;
    std::optional<Bounds> m_arena;
    RunningMoments m_size;
    std::vector<TraitSpread> m_traits;
};

} // namespace headroom
