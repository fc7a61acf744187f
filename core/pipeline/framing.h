#pragma once

#include "core/config/settings.h"
#include "core/media/image_file.h"

namespace headroom {

/// How images of any size are brought to the size at which the network sees them.
struct Framing {
    static constexpr int minTile = 64; ///< The smallest tile side for inference, in pixels.

    Resolution resolution;
    int maxSide = 0; ///< The cap on the longer side, or 0 for none.
    int tile = 0;    ///< The side of a tile, or 0 for whole images.
    /// Whether every image is resized to the canvas. Otherwise each keeps its aspect ratio and
    /// is padded or cropped.
    bool stretches = false;
    /// The size of every training example. It is fixed for the run, so that no sample's padding depends on
    /// its neighbours in a batch.
    cv::Size canvas;
    int crop = 0; ///< The cap on the sides of a training example, or 0 for none.

    /// The size to which a whole image is resized, for training, validation and prediction alike.
    cv::Size scaledSize(cv::Size original) const;
    /// How many examples an epoch takes from an image: one, or enough tiles to cover its area.
    std::int64_t examplesPerEpoch(cv::Size original) const;
    /// The part of an image that one training example shows.
    cv::Size cropFor(cv::Size original) const;
    /// The largest input that the network sees at once when it predicts for a whole image.
    cv::Size windowFor(cv::Size original) const { return windowWithin(scaledSize(original)); }
    cv::Size windowWithin(cv::Size scaled) const;
    /// The windows that cover an image of this size, row by row.
    std::vector<cv::Rect> tilesOf(cv::Size scaled) const;

    bool operator==(const Framing&) const = default;
};

/// Where tiles start along one axis: spread evenly, and overlapping by at least a quarter.
std::vector<int> tileOffsets(int length, int tile);

} // namespace headroom
