#include "core/inference/regions/region_grid.h"

#include "core/media/image_output.h"

namespace headroom {

Region RegionGrid::at(int index) const
{
    const cv::Rect core = around({index % columns() * side, index / columns() * side, side, side}, 0);
    return {core, around(core, margin)};
}

cv::Rect RegionGrid::around(cv::Rect core, int distance) const
{
    return (core - cv::Point(distance, distance) + cv::Size(2 * distance, 2 * distance)) &
           cv::Rect({}, image);
}

void RegionGrid::read(const ImageRef& source, Rendering rendering,
                      const std::function<void(int, const PixelRows&)>& take) const
{
    cv::Mat band; // A ring: row y of the image is at y % rows.
    int next = 0;
    readUprightRows(source, rendering, [&](const PixelRows& rows) {
        band.create(window().height, image.width, rows.values.type());
        for (int y = rows.top; y < rows.top + rows.values.rows; ++y) {
            rows.values.row(y - rows.top).copyTo(band.row(y % band.rows));
            for (; next < count() && at(next).window.br().y == y + 1; ++next) {
                const cv::Rect area = at(next).window;
                PixelRows window = rows;
                window.values = cv::Mat(area.size(), band.type());
                window.top = 0;
                window.imageHeight = area.height;
                for (int row = 0; row < area.height; ++row)
                    band({area.x, (area.y + row) % band.rows, area.width, 1}).copyTo(window.values.row(row));
                take(next, window);
            }
        }
    });
}

} // namespace headroom
