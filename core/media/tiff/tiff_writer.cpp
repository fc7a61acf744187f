#include "core/media/tiff/tiff_writer.h"

#include "core/io/files.h"
#include "core/media/image_file.h"

#include <QFile>

#include <tiffio.h>

namespace headroom {
namespace {

using File = std::unique_ptr<TIFF, void (*)(TIFF*)>;

void check(bool isWritten, const QString& path)
{
    if (!isWritten)
        throwWriteError(path, {errno, std::generic_category()});
}

/// An image that might pass the 4 GiB of a classic TIFF becomes a BigTIFF.
File create(const QString& path, cv::Size size, int type)
{
    errno = EIO;
    const bool isBig = pixelCount(size) * CV_ELEM_SIZE(type) > 3 * GiB;
    File file(TIFFOpen(QFile::encodeName(path).constData(), isBig ? "w8" : "w"), TIFFClose);
    check(file != nullptr, path);
    const int depth = CV_MAT_DEPTH(type);
    const int integers = depth == CV_8U || depth == CV_16U ? SAMPLEFORMAT_UINT : SAMPLEFORMAT_INT;
    const std::initializer_list<std::pair<std::uint32_t, int>> tags{
        {TIFFTAG_IMAGEWIDTH, size.width},
        {TIFFTAG_IMAGELENGTH, size.height},
        {TIFFTAG_SAMPLESPERPIXEL, CV_MAT_CN(type)},
        {TIFFTAG_BITSPERSAMPLE, 8 * CV_ELEM_SIZE1(type)},
        {TIFFTAG_SAMPLEFORMAT, depth >= CV_32F ? SAMPLEFORMAT_IEEEFP : integers},
        {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
        {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE}};
    for (const auto& [tag, value] : tags)
        TIFFSetField(file.get(), tag, value);
    return file;
}

} // namespace

void writeTiff(const QString& path, const PixelRows& image)
{
    cv::Mat values = image.values;
    const File file = create(path, values.size(), values.type());
    std::vector<std::uint16_t> extras(values.channels() - (image.isColour ? 3 : 1), EXTRASAMPLE_UNSPECIFIED);
    if (image.alpha != Alpha::None)
        extras.back() = image.alpha == Alpha::Straight ? EXTRASAMPLE_UNASSALPHA : EXTRASAMPLE_ASSOCALPHA;
    TIFFSetField(file.get(), TIFFTAG_PHOTOMETRIC, image.isColour ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    TIFFSetField(file.get(), TIFFTAG_ROWSPERSTRIP, 16);
    TIFFSetField(file.get(), TIFFTAG_EXTRASAMPLES, static_cast<int>(extras.size()), extras.data());
    for (int row = 0; row < values.rows; ++row)
        check(TIFFWriteScanline(file.get(), values.ptr(row), row, 0) > 0, path);
    check(TIFFFlush(file.get()) != 0, path);
}

TiledTiffWriter::TiledTiffWriter(const QString& path, cv::Size size, int depth)
    : m_path(path), m_file(create(path, size, depth))
{
    TIFFSetField(m_file.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(m_file.get(), TIFFTAG_TILEWIDTH, tileSide);
    TIFFSetField(m_file.get(), TIFFTAG_TILELENGTH, tileSide);
    TIFFSetField(m_file.get(), TIFFTAG_ZIPQUALITY, 1);
}

void TiledTiffWriter::write(const cv::Mat& part, cv::Point topLeft)
{
    for (int y = 0; y < part.rows; y += tileSide) {
        for (int x = 0; x < part.cols; x += tileSide) {
            cv::Mat tile = cv::Mat::zeros(tileSide, tileSide, part.type());
            const cv::Rect area = cv::Rect(x, y, tileSide, tileSide) & cv::Rect({}, part.size());
            part(area).copyTo(tile({{}, area.size()}));
            check(TIFFWriteTile(m_file.get(), tile.data, topLeft.x + x, topLeft.y + y, 0, 0) > 0, m_path);
        }
    }
}

void TiledTiffWriter::finish()
{
    check(TIFFFlush(m_file.get()) != 0, m_path);
    m_file.reset();
}

} // namespace headroom
