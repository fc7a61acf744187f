#pragma once

#include "core/annotations/pose.h"
#include "core/base/random.h"

#include <opencv2/core.hpp>

namespace headroom {

/// A smooth random distortion of a canvas (Simard et al. 2003), which bends bodies and limbs.
class ElasticDeformation {
public:
    /// No pixel moves much farther along an axis than `limit`, as a fraction of the canvas's side. Above
    /// 0.06, the canvas may fold over.
    ElasticDeformation(cv::Size canvas, double limit, Random random);

    /// Where each pixel of the deformed canvas lies in the image, given the transform from the plain canvas
    /// to the image.
    cv::Mat_<cv::Vec2f> sourcesThrough(const cv::Matx23d& affine) const;
    /// Moves a point of the plain canvas to its place on the deformed one.
    void move(Keypoint& point) const;

private:
    cv::Mat_<cv::Vec2f> m_shifts; // From each pixel of the deformed canvas to its place on the plain one.
};

} // namespace headroom
