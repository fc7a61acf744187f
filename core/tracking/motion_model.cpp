#include "core/tracking/motion_model.h"

#include <numbers>

namespace headroom {
namespace {

double square(double value)
{
    return value * value;
}

/// Student's t distribution in the plane, with four degrees of freedom, since animals jump.
double density(double squaredDistance, double variance)
{
    const double squaredScale = variance / 4;
    return std::pow(1 + squaredDistance / (4 * squaredScale), -3) / (2 * std::numbers::pi * squaredScale);
}

/// One time in ten, a cue says nothing. So no one cue can veto a link.
double hedged(double byCue, double withoutCue)
{
    return 0.9 * byCue + 0.1 * withoutCue;
}

} // namespace

void MotionModel::Regression::add(cv::Point2f x, cv::Point2f y)
{
    xx += x.ddot(x);
    xy += x.ddot(y);
    yy += y.ddot(y);
}

// Each sample imitates a gap: it pairs an earlier state and the velocity that led to it with a later state
// and the velocity that followed it.
void MotionModel::learnMotion(const std::deque<MotionState>& history)
{
    const std::int64_t later = std::ssize(history) - 1 - velocityTicks;
    const cv::Point2f after = history.back().velocity.value_or(cv::Point2f());
    for (int index = 0; index < lagCount && later - (1 << index) >= velocityTicks; ++index) {
        const MotionState& earlier = history[later - (1 << index)];
        const cv::Point2f before = earlier.velocity.value_or(cv::Point2f());
        const cv::Point2f step = earlier.silhouette.stepTo(history[later].silhouette);
        LagSums& sums = m_sums.at(index);
        ++sums.count;
        sums.stepOnBoth.add(before + after, step);
        sums.stepOnOne.add(before, step);
        sums.velocity.add(before, after);
        sums.misfit += earlier.silhouette.misfitTo(history[later].silhouette, step);
    }
}

void MotionModel::learnPlace(const Detection& detection)
{
    m_arena = m_arena.value_or(detection.bounds).joined(detection.bounds);
    m_size.add(detection.size());
}

void MotionModel::finish(std::span<const Fragment> fragments)
{
    constexpr double enoughSamples = 10;
    m_learnedLags = static_cast<int>(
        std::ranges::count_if(m_sums, [](const LagSums& each) { return each.count >= enoughSamples; }));
    for (std::size_t trait = 0; !fragments.empty() && trait < fragments.front().traits.size(); ++trait) {
        double count = 0;
        double sum = 0;
        double squares = 0;
        double within = 0;
        for (const Fragment& fragment : fragments) {
            const RunningMoments own =
                trait < fragment.traits.size() ? fragment.traits[trait] : RunningMoments();
            count += own.count;
            sum += own.count * own.mean;
            squares += own.count * own.mean * own.mean;
            within += own.squares;
        }
        m_traits.push_back({within / count, std::max(squares / count - square(sum / count), 0.0)});
    }
}

MotionModel::Expectation MotionModel::learnedAt(int index) const
{
    const LagSums& sums = m_sums.at(index);
    // Animals behave less predictably where they were lost than where they were followed.
    const double floor = square(0.05 * m_size.mean) + 0.01 * sums.stepOnOne.yy / sums.count + 1;
    const auto variance = [&](double squares) { return 2 * squares / sums.count + floor; };
    constexpr double noGain = 1e-3; // A gain is interpolated by its logarithm.
    return {sums.stepOnBoth.gain() + noGain,      sums.stepOnOne.gain() + noGain,
            variance(sums.stepOnBoth.residual()), variance(sums.stepOnOne.residual()),
            variance(sums.stepOnOne.yy),          variance(sums.misfit),
            std::min(sums.velocity.gain(), 0.99)};
}

MotionModel::Expectation MotionModel::expectationAt(double lag) const
{
    if (m_learnedLags <
        2) { // A very short video teaches nothing, so the animals are taken to keep their course.
        const double variance = square(std::max(m_size.mean / 4, 5.0)) * lag;
        return {lag / 2, lag, variance, variance, variance * lag, variance, 0};
    }
    // Each figure follows a power law between the two nearest lags, and beyond the last.
    const int index = std::min(static_cast<int>(std::log2(lag)), m_learnedLags - 2);
    const Expectation low = learnedAt(index);
    const Expectation high = learnedAt(index + 1);
    const double ratio = lag / (1 << index);
    const auto follow = [&](double Expectation::* figure, double minPower, double maxPower) {
        return low.*figure *
               std::pow(ratio, std::clamp(std::log2(high.*figure / low.*figure), minPower, maxPower));
    };
    const double minPower = ratio > 2 ? 1 : 0; // What has not been seen spreads as diffusion does, at least.
    return {follow(&Expectation::gainOfBoth, 0, 1),
            follow(&Expectation::gainOfOne, 0, 1),
            follow(&Expectation::varianceWithBoth, minPower, 3),
            follow(&Expectation::varianceWithOne, minPower, 3),
            follow(&Expectation::varianceWithNone, minPower, 2),
            follow(&Expectation::misfit, minPower, 2),
            std::pow(high.persistence, ratio / 2)};
}

double MotionModel::likelihoodOfMotion(const MotionState& from, const MotionState& to,
                                       const Expectation& expected) const
{
    const cv::Point2f step = from.silhouette.stepTo(to.silhouette);
    const auto densityOf = [](cv::Point2f miss, double variance) {
        return density(miss.ddot(miss), variance);
    };
    const double blind = densityOf(step, expected.varianceWithNone);
    if (!from.velocity || !to.velocity) {
        const std::optional<cv::Point2f> known = from.velocity ? from.velocity : to.velocity;
        return known ? hedged(densityOf(step - expected.gainOfOne * *known, expected.varianceWithOne), blind)
                     : blind;
    }
    const double ofVelocities = m_sums.front().velocity.yy / std::max(m_sums.front().count, 1.0) + 0.01;
    const double oddsOfVelocity = densityOf(*to.velocity - expected.persistence * *from.velocity,
                                            (1 - square(expected.persistence)) * ofVelocities) /
                                  densityOf(*to.velocity, ofVelocities);
    return hedged(
        densityOf(step - expected.gainOfBoth * (*from.velocity + *to.velocity), expected.varianceWithBoth) *
            oddsOfVelocity,
        blind);
}

/// How much likelier their difference is in one animal than between two. Among look-alikes it is 1.
double MotionModel::oddsOfTraits(const Fragment& one, const Fragment& other) const
{
    constexpr double drift = 0.02;        // as by the light in different parts of the arena
    constexpr double ticksPerSample = 30; // Neighbouring frames say much the same.
    const std::size_t count = std::min({m_traits.size(), one.traits.size(), other.traits.size()});
    double logOdds = 0;
    for (std::size_t trait = 0; trait < count; ++trait) {
        const auto errorOf = [&](const Fragment& each) {
            return m_traits[trait].within / (1 + each.traits[trait].count / ticksPerSample);
        };
        if (one.traits[trait].count == 0 || other.traits[trait].count == 0)
            continue;
        const double same = errorOf(one) + errorOf(other) + square(drift);
        const double different = same + 2 * m_traits[trait].between;
        const double squared = square(one.traits[trait].mean - other.traits[trait].mean);
        // The channels rise and fall together, so all of them count as one trait beside the size.
        logOdds += (std::log(different / same) + squared / different - squared / same) / 2 /
                   (trait == 0 ? 1 : static_cast<double>(count - 1));
    }
    constexpr double chanceOfChange = 0.001;
    return std::exp(logOdds) + chanceOfChange;
}

double MotionModel::costOfLink(const Fragment& earlier, const Fragment& later) const
{
    constexpr double costOfOtherClass = 5;
    const auto lag = static_cast<double>(later.firstTick - earlier.lastTick);
    const Expectation expected = expectationAt(lag);
    const Silhouette& from = earlier.end.silhouette;
    const Silhouette& to = later.start.silhouette;
    // The points of two animals that face any way miss each other by this much.
    const double ofStrangers = square(from.radius()) + square(to.radius()) + 1;
    const double misfit = from.misfitTo(to, from.stepTo(to));
    const double oddsOfShape =
        density(misfit, std::min(expected.misfit, ofStrangers)) / density(misfit, ofStrangers);
    // A gap is as likely as one over its length.
    return -std::log(likelihoodOfMotion(earlier.end, later.start, expected) * hedged(oddsOfShape, 1) *
                     oddsOfTraits(earlier, later) / lag) +
           (earlier.className == later.className ? 0 : costOfOtherClass);
}

double MotionModel::costOfBirth() const
{
    constexpr double birthsPerTick = 0.01;
    const double smallest = square(std::max(4 * m_size.mean, 100.0));
    return std::log(std::max<double>(m_arena.value_or(Bounds()).area(), smallest) / birthsPerTick);
}

} // namespace headroom
