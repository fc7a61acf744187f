#pragma once

#include "core/media/pixel_rows.h"

#include <QString>

#include <memory>

struct tiff;

namespace headroom {

/// Writes a whole image, whose colours are in the order of RGB. Throws Error.
void writeTiff(const QString& path, const PixelRows& image);

/// Writes an image of one channel in compressed tiles, a part at a time and in any order. All functions throw
/// Error.
class TiledTiffWriter {
public:
    static constexpr int tileSide = 256;

    TiledTiffWriter(const QString& path, cv::Size size, int depth);

    /// The part must begin at the corner of a tile, and end at another or at the image's edge.
    void write(const cv::Mat& part, cv::Point topLeft);
    void finish();

private:
    QString m_path;
    std::unique_ptr<tiff, void (*)(tiff*)> m_file;
};

} // namespace headroom
