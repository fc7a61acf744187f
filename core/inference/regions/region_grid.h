#pragma once

#include "core/media/image_file.h"

namespace headroom {

/// A part of an image that is predicted by itself.
struct Region {
    cv::Rect core;   ///< The cores of all regions cover each pixel once.
    cv::Rect window; ///< The core and its surroundings, which the network needs to see.
};

/// Cuts an image into regions, row by row.
struct RegionGrid {
    cv::Size image;
    int side = 0;   ///< That of a core.
    int margin = 0; ///< How far a window reaches past its core.

    int columns() const { return divideUp(image.width, side); }
    int count() const { return columns() * divideUp(image.height, side); }
    Region at(int index) const;
    /// The size of the largest window.
    cv::Size window() const
    {
        return {std::min(side + 2 * margin, image.width), std::min(side + 2 * margin, image.height)};
    }
    /// A core with `distance` pixels around it, as far as they lie in the image.
    cv::Rect around(cv::Rect core, int distance) const;

    /// Decodes the image once, and passes the pixels of each window to `take`. A TIFF is held one row of
    /// windows at a time.
    void read(const ImageRef& source, Rendering rendering,
              const std::function<void(int index, const PixelRows& window)>& take) const;
};

} // namespace headroom
