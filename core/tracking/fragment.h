#pragma once

#include "core/tracking/detection.h"

namespace headroom {

/// An animal at one moment.
struct MotionState {
    Silhouette silhouette;
    std::optional<cv::Point2f> velocity; ///< In pixels per tick. It is unknown in a fragment of one frame.
};

/// The mean and the variance of a stream of numbers, by Welford's method.
struct RunningMoments {
    double count = 0;
    double mean = 0;
    double squares = 0; ///< The sum of the squared distances from the mean.

    void add(double value)
    {
        const double distance = value - mean;
        mean += distance / ++count;
        squares += distance * (value - mean);
    }
};

/// A tracklet: detections in consecutive frames that are beyond doubt one animal's. Only what is needed to
/// join it to others is kept.
///
/// Time is counted in ticks, which are the frames of a video, or every nth if only those were predicted.
struct Fragment {
    std::int64_t firstTick = 0;
    std::int64_t lastTick = 0;
    MotionState start;
    MotionState end;
    QString className;
    double scoreSum = 0;
    /// What stays the same in an animal: the logarithms of its size, and of its brightness in each channel.
    std::vector<RunningMoments> traits;

    std::int64_t length() const { return lastTick - firstTick + 1; }
};

} // namespace headroom
