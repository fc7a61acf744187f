#pragma once

#include "core/annotations/pose.h"

#include <QString>

#include <opencv2/core/types.hpp>

namespace headroom {

inline constexpr int noTrack = -1;

/// One pose, box or outlined object in one frame. Places are in the frame's pixels.
struct Detection {
    enum class Kind : std::uint8_t { Pose, Box, Object };

    Kind kind = Kind::Pose;
    Pose pose;
    Bounds bounds;      ///< For a pose, the box around its keypoints.
    cv::Point2f centre; ///< The mean of the keypoints, the middle of a box, or an object's centroid.
    float score = 1;
    QString className;
    std::vector<float> appearance; ///< The mean of each colour or channel, if it is known.
    int track = noTrack;

    /// Its centre is NaN if no keypoint is placed.
    static Detection of(Pose pose);

    /// The diagonal of the box, which is 0 for a single keypoint.
    float size() const { return std::hypot(bounds.width(), bounds.height()); }
    /// A detector lists unlikely boxes too, and a model for one animal answers even if none is in view.
    bool isConfident() const { return score >= (kind == Kind::Box ? 0.5F : 0.1F); }
};

/// What is compared between frames: the keypoints, or two corners of the box. Points that are missing or only
/// guessed are NaN. It goes by medians, since in a contact some keypoints are often another animal's.
class Silhouette {
public:
    explicit Silhouette(const Detection& detection);

    /// The median movement of the points that both have, so that a hidden tail does not count as a step.
    cv::Point2f stepTo(const Silhouette& later) const;
    /// The median squared distance between the points that both have, after moving these by `step`.
    float misfitTo(const Silhouette& later, cv::Point2f step) const;
    /// The median distance of the points from the centre.
    float radius() const { return m_radius; }

private:
    template <typename Measure>
    float medianOverShared(const Silhouette& later, Measure measure) const;

    std::vector<cv::Point2f> m_points;
    cv::Point2f m_centre;
    float m_radius = 0;
};

} // namespace headroom
