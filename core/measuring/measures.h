#pragma once

#include "core/annotations/region.h"
#include "core/media/pixel_rows.h"

#include <span>

namespace headroom {

/// What is measured of one object, in pixels and as scikit-image's `regionprops` defines it.
struct Measures {
    int area = 0;
    cv::Point2d centroid; ///< The centre of the first pixel is at 0.
    double perimeter = 0;
    double majorAxis = 0; ///< This and the next are those of the ellipse with the same second moments.
    double minorAxis = 0;
    bool touchesBorder = false;
    std::vector<double> intensities; ///< The mean of each channel, in the file's own values.

    /// ImageJ's "Round": the area over that of a circle around the major axis. It falls as an object gets
    /// longer.
    double roundness() const;
    /// ImageJ's "Circ.": the area over that of a circle with the same perimeter. It also falls with a ragged
    /// outline.
    double circularity() const;
};

/// Measures the objects of an image. `read` must pass all its rows to a sink, upright and from the top down.
std::vector<Measures> measure(std::span<const Instance> objects, cv::Size image,
                              const std::function<void(const RowSink&)>& read);

} // namespace headroom
