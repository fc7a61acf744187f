#include "core/media/image_output.h"

#include "core/io/files.h"
#include "core/media/tiff/tiff_layout.h"
#include "core/media/tiff/tiff_writer.h"

#include <QFile>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

/// The suffix for a file's content, which its name may belie. It is empty unless that is one of `formats`.
QString suffixOf(QFile& file, ImageFormats formats)
{
    const QByteArray magic = file.peek(12);
    if (magic.startsWith("\x89PNG"))
        return ".png";
    if (magic.startsWith("\xff\xd8"))
        return ".jpg";
    if (formats == ImageFormats::PngAndJpeg)
        return {};
    if (magic.startsWith("BM"))
        return ".bmp";
    if (magic.endsWith("WEBP"))
        return ".webp";
    return isTiff(file) ? ".tif" : "";
}

cv::Mat withRedAndBlueSwapped(const cv::Mat& pixels)
{
    cv::Mat swapped = pixels.clone();
    if (pixels.channels() >= 3)
        cv::mixChannels(pixels, swapped, std::vector{0, 2, 2, 0});
    return swapped;
}

} // namespace

PixelRows readUpright(const ImageRef& image)
{
    PixelRows whole;
    cv::Mat values;
    readRows(image, Rendering::Picture, [&](const PixelRows& band) {
        whole = band;
        values.create(band.imageSize(), band.values.type());
        band.values.copyTo(values.rowRange(band.top, band.top + band.values.rows));
    });
    if (whole.isBgr)
        values = withRedAndBlueSwapped(values);
    if (values.channels() == 3 && image.channels() == 1) // A video's decoder gives grey as three channels.
        cv::cvtColor(values, values, cv::COLOR_RGB2GRAY);
    values = turnUpright(values, image.orientation);
    return {.values = values,
            .imageHeight = values.rows,
            .isColour = whole.isColour && values.channels() >= 3,
            .alpha = whole.alpha};
}

void readUprightRows(const ImageRef& image, Rendering rendering, const RowSink& take)
{
    if (image.orientation)
        take(readUpright(image));
    else
        readRows(image, rendering, take);
}

Bytes uprightRowsBytes(const ImageRef& image)
{
    const Bytes whole = pixelCount(image.size) * image.bytesPerPixel();
    return image.decoderBytes + whole * (int{image.isJpeg} + (image.orientation ? 3 : 0));
}

bool fitsPng(const PixelRows& image)
{
    return (image.values.depth() == CV_8U || image.values.depth() == CV_16U) &&
           image.channels() == (image.isColour ? 3 : 1) &&
           (image.alpha == Alpha::None || (image.alpha == Alpha::Straight && image.isColour));
}

QString saveUpright(const ImageRef& image, const QString& stem, ImageFormats formats)
{
    if (!image.store && !image.isTruncated && image.orientation == QImageIOHandler::TransformationNone) {
        QFile source(image.path);
        openForReading(source);
        if (QString suffix = suffixOf(source, formats); !suffix.isEmpty()) {
            // copyFile() would wait for the disk after each of many thousand files.
            QFile copy(stem + suffix);
            openForWriting(copy, QIODevice::WriteOnly | QIODevice::Unbuffered);
            forEachChunk(source, source.size(), [&](const QByteArray& chunk) { writeAll(copy, chunk); });
            return suffix;
        }
    }
    const PixelRows upright = readUpright(image);
    if (!fitsPng(upright)) {
        writeTiff(stem + ".tif", upright);
        return ".tif";
    }
    writePng(stem + ".png", withRedAndBlueSwapped(upright.values));
    return ".png";
}

} // namespace headroom
