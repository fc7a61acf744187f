#pragma once

#include "core/base/numbers.h"

#include <opencv2/core/mat.hpp>

#include <functional>

namespace headroom {

/// Class scores for one tile: CV_32F, with a row of width x classes values for each row of pixels.
using TileScores = std::function<cv::Mat(cv::Rect tile)>;

/// Covers an image with overlapping tiles and finds each pixel's best class.
struct Tiling {
    cv::Size image;
    cv::Size tile;
    int classes = 0;

    /// Passes each row of the blended scores to `take`, from the top down.
    void blend(const TileScores& scoresOf,
               const std::function<void(int y, const cv::Mat& scores)>& take) const;

    /// The argmax of the scores, as CV_8U class indices at `size`. Scores are blended, favouring each tile's
    /// centre, and interpolated before the best is taken, so that outlines stay smooth at any size. Only one
    /// row of tiles is held. The best scores go into `percents`, unless that is empty.
    cv::Mat bestClasses(const TileScores& scoresOf, cv::Size size, const cv::Mat& percents = {}) const;

    /// The memory that bestClasses() holds.
    Bytes workingBytes(cv::Size size) const;
};

} // namespace headroom
