#pragma once

#include "core/annotations/region.h"

#include <span>

namespace headroom {

/// The pixels that an object of one list shares with an object of another.
struct Overlap {
    int one = 0; ///< This and `other` are indices in the two lists.
    int other = 0;
    int pixels = 0;
};

/// Every pair of objects that share a pixel, in the order of `ones`. Only objects in the same rows are
/// compared.
std::vector<Overlap> overlapsOf(std::span<const Bitmap> ones, std::span<const Bitmap> others);

} // namespace headroom
