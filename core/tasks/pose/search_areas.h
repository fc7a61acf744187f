#pragma once

#include "core/pipeline/framing.h"

namespace headroom {

/// A part of an image in which a CenterNet looks for animals.
struct SearchArea {
    cv::Rect window; ///< What the network sees.
    cv::Rect core;   ///< Where its peaks count.
};

/// Whether a tile is so much larger than an animal that looking only where animals are can pay.
bool isWorthScanning(cv::Size tile, const Framing& framing);

/// The area of a whole tile. Tiles overlap by a quarter at least, so the cores of all cover the image, with
/// two cells to spare.
SearchArea searchAreaOf(cv::Rect tile, cv::Size image);

/// The parts of `tile` around the cells in which an animal is possible, by the logits of its presence map.
/// Their cores do not overlap. Where they would save little, the tile itself is the only one.
std::vector<SearchArea> narrowedDown(const SearchArea& tile, const cv::Mat_<float>& presence);

} // namespace headroom
