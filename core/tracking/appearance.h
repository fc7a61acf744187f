#pragma once

#include "core/annotations/instance.h"

#include <opencv2/core.hpp>

namespace headroom {

/// The mean of each channel of `image` on an animal: around its keypoints, or in the middle of its box. That
/// tells a dark mouse from a white one. `instance` is in the image's pixels, and the values are from 0 to
/// 255.
std::vector<float> appearanceOf(const Instance& instance, const cv::Mat& image);

} // namespace headroom
