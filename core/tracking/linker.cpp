#include "core/tracking/linker.h"

#include <utility>

namespace headroom {
namespace {

constexpr float maxDoubleMiss = 1.25F; // How far apart two detections of one animal may be, in its radii.

/// The best and the second best of some candidates, by their squared distances.
struct Nearest {
    int index = -1;
    float best = std::numeric_limits<float>::infinity();
    float second = best;

    void offer(int candidate, float squared)
    {
        second = std::min(second, std::max(best, squared));
        if (squared < best)
            std::tie(index, best) = std::pair(candidate, squared);
    }

    /// The best if the second is three times as far, and otherwise -1.
    int clearWinner() const { return second > 9 * best + 1 ? index : -1; }
};

} // namespace

std::vector<int> Linker::add(std::int64_t frame, std::span<const Detection> detections)
{
    if (advanceTo(frame) > 1)
        m_open.clear();
    const std::vector<Silhouette> silhouettes(detections.begin(), detections.end());
    const std::vector<int> predecessors = certainPredecessorsOf(silhouettes);
    std::vector<Open> earlier = std::exchange(m_open, {});
    std::vector<int> fragments;
    for (std::size_t index = 0; index < detections.size(); ++index) {
        if (predecessors[index] >= 0) {
            m_open.push_back(std::move(earlier[predecessors[index]]));
        } else {
            m_open.push_back({static_cast<int>(m_result.fragments.size())});
            const MotionState state{silhouettes[index]};
            m_result.fragments.push_back({m_tick, m_tick, state, state, detections[index].className});
        }
        extend(m_open.back(), detections[index], silhouettes[index]);
        fragments.push_back(m_open.back().fragment);
    }
    return fragments;
}

Linker::Result Linker::finish() &&
{
    m_result.model.finish(m_result.fragments);
    return std::move(m_result);
}

std::int64_t Linker::advanceTo(std::int64_t frame)
{
    const std::optional<std::int64_t> previous = std::exchange(m_frame, frame);
    if (!previous)
        return 0;
    // A tick follows the usual step: at once where that shrinks, and slowly where it grows, as with a camera.
    const auto step = static_cast<double>(frame - *previous);
    m_framesPerTick = m_framesPerTick == 0 || 2 * step <= m_framesPerTick
                          ? step
                          : 0.9 * m_framesPerTick + 0.1 * std::min(step, 2 * m_framesPerTick);
    const std::int64_t ticks = std::max<std::int64_t>(std::llround(step / m_framesPerTick), 1);
    m_tick += ticks;
    return ticks;
}

std::vector<int> Linker::certainPredecessorsOf(std::span<const Silhouette> silhouettes)
{
    std::vector<Nearest> ofOpen(m_open.size());
    std::vector<Nearest> ofDetections(silhouettes.size());
    for (int open = 0; open < std::ssize(m_open); ++open) {
        const MotionState& last = m_open[open].history.back();
        for (int index = 0; index < std::ssize(silhouettes); ++index) {
            const float misfit =
                last.silhouette.misfitTo(silhouettes[index], last.velocity.value_or(cv::Point2f()));
            ofOpen[open].offer(index, misfit);
            ofDetections[index].offer(open, misfit);
        }
    }
    std::vector<int> predecessors(silhouettes.size(), -1);
    for (int index = 0; index < std::ssize(silhouettes); ++index) {
        const int open = ofDetections[index].clearWinner();
        if (open >= 0 && ofOpen[open].clearWinner() == index &&
            isPlausible(m_open[open].history.back(), std::sqrt(ofOpen[open].best)))
            predecessors[index] = open;
    }
    // A newcomer on top of an animal may be that animal found twice, and either of the two may be the one
    // that lasts.
    const std::vector<int> linked = predecessors;
    for (std::size_t index = 0; index < linked.size(); ++index) {
        const Nearest& nearest = ofDetections[index];
        if (linked[index] < 0 && std::sqrt(nearest.best) < maxDoubleMiss * silhouettes[index].radius())
            std::ranges::replace(predecessors, nearest.index, -1);
    }
    return predecessors;
}

/// Without a rival, the nearest detection may still be another animal, which appears as this one vanishes.
bool Linker::isPlausible(const MotionState& last, double miss)
{
    constexpr double maxMisses = 4; // as a multiple of the usual one
    const double usual = m_miss.count > 0 ? m_miss.mean : miss;
    m_miss.add(std::min(miss, maxMisses * usual + 1));
    return miss <= std::max(maxMisses * usual, 0.5 * last.silhouette.radius()) + 1 +
                       cv::norm(last.velocity.value_or(cv::Point2f())) / 2;
}

void Linker::extend(Open& open, const Detection& detection, const Silhouette& silhouette)
{
    MotionState state{silhouette};
    if (const auto ticks = std::min<std::int64_t>(std::ssize(open.history), MotionModel::velocityTicks);
        ticks > 0)
        state.velocity = open.history[open.history.size() - ticks].silhouette.stepTo(silhouette) /
                         static_cast<float>(ticks);
    open.history.push_back(state);
    if (open.history.size() > MotionModel::historyLength)
        open.history.pop_front();
    m_result.model.learnMotion(open.history);
    m_result.model.learnPlace(detection);

    Fragment& fragment = m_result.fragments[open.fragment];
    fragment.lastTick = m_tick;
    if (fragment.length() <= MotionModel::velocityTicks + 1)
        fragment.start.velocity = state.velocity;
    fragment.end = std::move(state);
    fragment.scoreSum += std::clamp(detection.score, 0.0F, 1.0F);
    fragment.traits.resize(std::max(fragment.traits.size(), 1 + detection.appearance.size()));
    if (std::ranges::all_of(detection.pose, &Keypoint::isPlaced)) // Half an animal is no smaller animal.
        fragment.traits.front().add(std::log1p(silhouette.radius()));
    for (std::size_t trait = 1; const float value : detection.appearance)
        fragment.traits[trait++].add(std::log1p(std::max(value, 0.0F)));
}

} // namespace headroom
