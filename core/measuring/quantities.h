#pragma once

#include "core/measuring/measured_image.h"

namespace headroom {

/// A number that each object has, as a column of a table.
struct Quantity {
    QString key; ///< Its name in a CSV file.
    QString title;
    int dimension = 0; ///< The power of the unit of length: 1 for a length, 2 for an area.
    std::function<double(const MeasuredObject&)> inPixels; ///< NaN if it is unknown.

    double of(const MeasuredObject& object, const PixelSize& pixel) const
    {
        return inPixels(object) * std::pow(pixel.length, dimension);
    }
};

/// The area comes first, and the mean intensities of so many channels last.
std::vector<Quantity> quantitiesFor(int channels);

/// Which objects are listed, and in which unit.
struct Selection {
    std::optional<PixelSize> pixelSize; ///< It overrules what the images say.
    double minArea = 0;                 ///< This and the next are in that unit, squared.
    double maxArea = std::numeric_limits<double>::infinity();

    const PixelSize& pixelSizeOf(const MeasuredImage& image) const
    {
        return pixelSize ? *pixelSize : image.pixelSize;
    }
    bool has(const MeasuredObject& object, const MeasuredImage& image) const
    {
        const double area = object.measures.area * std::pow(pixelSizeOf(image).length, 2);
        return area >= minArea && area <= maxArea;
    }
};

} // namespace headroom
