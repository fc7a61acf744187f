#pragma once

#include "core/annotations/region.h"

namespace headroom {

/// A unit vector for each of an object's pixels, which points inwards at its edge and leads to its centre
/// without leaving it. All other pixels of the bitmap, and the centre, have zeros. Each separate part has a
/// centre of its own.
///
/// Such flows are Cellpose's (Stringer et al. 2021), where they come from a diffusion whose cost grows with
/// the cube of an object's size. Here they follow the quickest way to the centre, at a speed that is the
/// distance from the edge.
cv::Mat_<cv::Vec2f> flowsOf(const Bitmap& object);

} // namespace headroom
