#pragma once

#include <QTemporaryDir>

#include <opencv2/core.hpp>

namespace headroom {

// Predicted masks wait in files, at the size of a screen, since those of a whole dataset would not fit in
// memory. Both matrices are CV_8U. These throw Error.

void keepMask(const QTemporaryDir& folder, int sample, const cv::Mat& classes, const cv::Mat& percents);
std::pair<cv::Mat, cv::Mat> readKeptMask(const QTemporaryDir& folder, int sample, cv::Size size);

} // namespace headroom
