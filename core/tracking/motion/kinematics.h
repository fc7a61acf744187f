#pragma once

#include <opencv2/core/types.hpp>

#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace headroom {

/// How positions are cleaned before anything is derived from them. Both are in seconds, and 0 is off.
struct Cleaning {
    double smoothing = 0.2; ///< The window of a Savitzky-Golay filter of second order.
    double maxFill =
        0.5; ///< The longest gap, from sighting to sighting, that is filled along a straight line.
};

/// One animal in one frame. Lengths are in pixels, and angles in degrees from the x axis towards the y axis.
/// What is unknown is NaN.
struct Movement {
    static constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

    cv::Point2d place;
    double facing = unknown; ///< Where its head points.
    double score = unknown;
    bool isFilled = false;

    // Kinematics sets the rest.
    double speed = unknown;   ///< The path from the frame before to the frame after, over that time.
    double heading = unknown; ///< Where it moves.
    cv::Point2d step;         ///< The way since the frame before, if it was in that.
    double stepSeconds = 0;
    double duration = 0; ///< The seconds that it stands for: half of those to each neighbour.
};

/// All animals in one frame.
struct FrameMotion {
    std::int64_t frame = 0;
    double seconds = 0;
    bool followsBreak =
        false; ///< Whether frames before it are missing, so that nothing is known of that time.
    std::map<int, Movement> animals; ///< By track.
};

/// The direction of a vector as Movement has it. It is NaN for a vector without length.
double directionOf(cv::Point2d vector);

/// Fills gaps, smooths, and derives speeds. It holds only the frames that those reach over.
class Kinematics {
public:
    Kinematics(Cleaning cleaning, std::function<void(const FrameMotion&)> take)
        : m_cleaning(cleaning), m_take(std::move(take))
    {
    }

    /// The times must rise.
    void add(FrameMotion moment);
    /// Passes on the moments that are still held.
    void finish();

private:
    void fillGapBefore(int track);
    /// Whether the track is in this moment and the next.
    bool continuesAfter(std::ptrdiff_t index, int track) const;
    cv::Point2d smoothedPlace(std::ptrdiff_t index, int track) const;
    void passOnNext();

    Cleaning m_cleaning;
    std::function<void(const FrameMotion&)> m_take;
    std::deque<FrameMotion> m_moments;
    std::ptrdiff_t m_next = 0; // the first that has not been passed on
};

} // namespace headroom
