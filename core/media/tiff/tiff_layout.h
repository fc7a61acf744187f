#pragma once

#include "core/media/image_file.h"

#include <QIODevice>

class QXmlStreamAttributes;

namespace headroom {

/// Recognizes TIFF and BigTIFF by the file's first bytes.
bool isTiff(QIODevice& file);

/// The attributes of the first `Pixels` element of OME-XML, which give the axes and the size of a pixel.
QXmlStreamAttributes omePixelsIn(const QByteArray& description);

/// The pixel format of a page. It is the same for all pages of a file.
struct TiffPixels {
    enum class Colours : std::uint8_t {
        MinIsBlack,
        MinIsWhite,
        Rgb,
        Palette,
        Other, ///< CMYK, Lab and the like, which libtiff renders as 8-bit RGB.
    };
    enum class Number : std::uint8_t { Unsigned, Signed, Float };

    cv::Size size;
    int samples = 1; ///< Samples per pixel, alpha included.
    int bits = 8;    ///< Bits per sample.
    Number number{};
    Colours colours{};
    Alpha alpha{}; ///< The kind of alpha in the last sample.

    /// OpenCV's smallest depth that holds the samples.
    int depth() const;
    bool operator==(const TiffPixels&) const = default;
};

/// How one page is stored, and so how it is read.
struct TiffPage {
    std::uint64_t directory = 0; ///< The file offset of the page's directory (IFD).
    bool isPlanar = false;
    bool isReadByLine = false; ///< Whether the strips are too large to be decoded at once.
    cv::Size block;            ///< The size of a tile or a strip.
    Bytes bufferBytes = 0;     ///< The peak memory for reading the page.
};

/// The directories of a TIFF file, and which of its pages make up one frame.
struct TiffLayout {
    /// Stands in for a frame number, to ask for one image that has all pages as its channels.
    static constexpr int allFrames = -1;

    /// Throws InputError.
    static TiffLayout read(QIODevice& file, const QString& name);

    int frames() const { return static_cast<int>(pages.size()) / channelPages; }
    std::vector<TiffPage> pagesOf(int frame) const;
    /// Fills in what the file says about `image.frame`, with the size as stored. Throws InputError.
    void describe(ImageRef& image) const;

    QString name;
    TiffPixels pixels;
    std::vector<TiffPage> pages; ///< The pages, without previews and the levels of a pyramid.
    int channelPages = 1;        ///< Pages per frame, as Fiji or OME-XML has recorded it.
    int channelStride = 1;       ///< The distance between the pages of one frame.
    QImageIOHandler::Transformations orientation{};
    std::optional<double> noData;
};

} // namespace headroom
