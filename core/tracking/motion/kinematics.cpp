#include "core/tracking/motion/kinematics.h"

#include <opencv2/core.hpp>

#include <numbers>

namespace headroom {
namespace {

/// In seconds. A limit of exactly three frames must not depend on how their times were rounded.
constexpr double tolerance = 1e-6;

} // namespace

double directionOf(cv::Point2d vector)
{
    constexpr double noLength = 1e-6; // Smoothing leaves rounding errors in the place of a resting animal.
    return cv::norm(vector) > noLength ? std::atan2(vector.y, vector.x) * 180 / std::numbers::pi
                                       : Movement::unknown;
}

void Kinematics::add(FrameMotion moment)
{
    m_moments.push_back(std::move(moment));
    for (const auto& [track, movement] : m_moments.back().animals)
        fillGapBefore(track);
    // A speed needs the next place, that place its window, and that window the gaps in it.
    while (m_next + 1 < std::ssize(m_moments) && m_moments.back().seconds - m_moments[m_next + 1].seconds >
                                                     m_cleaning.smoothing + m_cleaning.maxFill)
        passOnNext();
    for (; m_next > 1 && m_moments[m_next - 1].seconds - m_moments.front().seconds > m_cleaning.smoothing;
         --m_next)
        m_moments.pop_front();
}

void Kinematics::finish()
{
    while (m_next < std::ssize(m_moments))
        passOnNext();
}

void Kinematics::fillGapBefore(int track)
{
    const FrameMotion& now = m_moments.back();
    const auto before = std::find_if(m_moments.rbegin() + 1, m_moments.rend(),
                                     [&](const FrameMotion& each) { return each.animals.contains(track); });
    if (before == m_moments.rend() || now.seconds - before->seconds > m_cleaning.maxFill + tolerance)
        return;
    const cv::Point2d from = before->animals.at(track).place;
    const cv::Point2d velocity = (now.animals.at(track).place - from) / (now.seconds - before->seconds);
    for (auto gap = m_moments.rbegin() + 1; gap != before; ++gap)
        gap->animals[track] = {.place = from + velocity * (gap->seconds - before->seconds), .isFilled = true};
}

bool Kinematics::continuesAfter(std::ptrdiff_t index, int track) const
{
    return index >= 0 && index + 1 < std::ssize(m_moments) && !m_moments[index + 1].followsBreak &&
           m_moments[index].animals.contains(track) && m_moments[index + 1].animals.contains(track);
}

/// Fits a parabola to the places around this one, by their own times, so the frame rate may vary.
cv::Point2d Kinematics::smoothedPlace(std::ptrdiff_t index, int track) const
{
    const double reach = m_cleaning.smoothing / 2 + tolerance;
    const auto timeOf = [&](std::ptrdiff_t other) {
        return (m_moments[other].seconds - m_moments[index].seconds) / reach;
    };
    std::ptrdiff_t first = index;
    std::ptrdiff_t last = index;
    while (continuesAfter(first - 1, track) && timeOf(first - 1) >= -1)
        --first;
    while (continuesAfter(last, track) && timeOf(last + 1) <= 1)
        ++last;
    const cv::Point2d own = m_moments[index].animals.at(track).place;
    if (last - first < 3) // A parabola passes through any three places.
        return own;
    cv::Matx33d normal;
    cv::Matx32d moments;
    for (std::ptrdiff_t other = first; other <= last; ++other) {
        const cv::Matx31d powers(1, timeOf(other), timeOf(other) * timeOf(other));
        const cv::Point2d offset = m_moments[other].animals.at(track).place - own;
        normal += powers * powers.t();
        moments += powers * cv::Matx12d(offset.x, offset.y);
    }
    const cv::Matx32d fit = normal.inv() * moments;
    return own + cv::Point2d(fit(0, 0), fit(0, 1));
}

void Kinematics::passOnNext()
{
    const std::ptrdiff_t index = m_next++;
    FrameMotion moment = m_moments[index];
    for (auto& [track, movement] : moment.animals) {
        const std::ptrdiff_t before = continuesAfter(index - 1, track) ? index - 1 : index;
        const std::ptrdiff_t after = continuesAfter(index, track) ? index + 1 : index;
        const cv::Point2d from = smoothedPlace(before, track);
        const cv::Point2d to = smoothedPlace(after, track);
        const double seconds = m_moments[after].seconds - m_moments[before].seconds;
        movement.place = smoothedPlace(index, track);
        movement.step = movement.place - from;
        movement.stepSeconds = moment.seconds - m_moments[before].seconds;
        movement.speed = seconds > 0 ? (cv::norm(movement.step) + cv::norm(to - movement.place)) / seconds
                                     : Movement::unknown;
        movement.heading = directionOf(to - from);
        movement.duration = seconds / 2;
    }
    m_take(moment);
}

} // namespace headroom
