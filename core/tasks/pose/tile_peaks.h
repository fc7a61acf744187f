#pragma once

#include "core/annotations/pose.h"

#include <opencv2/core.hpp>

namespace headroom {

/// Puts one animal together from the peaks that each tile of a frame has for each keypoint.
class TilePeaks {
public:
    TilePeaks(cv::Size frame, std::size_t keypoints) : m_frame(frame), m_byKeypoint(keypoints) {}

    /// `peak` is in the tile's pixels.
    void add(std::size_t keypoint, const Keypoint& peak, cv::Rect tile);

    /// Takes each keypoint's best peak, in the frame's pixels. An unsure one that lies far from the surest
    /// keypoint is most often a look-alike in the background, so it gives way to the best peak near that.
    Pose pose() const;

private:
    struct Peak {
        Keypoint point;
        float merit; ///< Its score, lowered near an edge that its tile shares with another.
    };

    cv::Size m_frame;
    int m_tileSide = 0;
    std::vector<std::vector<Peak>> m_byKeypoint;
};

} // namespace headroom
