#pragma once

#include "core/base/box.h"
#include "core/data/frames/frame_store.h"
#include "core/memory/ledger.h"

#include <QImageIOHandler>
#include <QString>

#include <opencv2/core/mat.hpp>

#include <memory>

namespace headroom {

/// Where an image is and what its header says. The pixels are decoded on demand.
struct ImageRef {
    QString path;
    cv::Size size;                                  ///< Upright.
    QImageIOHandler::Transformations orientation{}; ///< From EXIF.
    bool isColour = false;
    bool isDeep = false; ///< More than 8 bits per channel.
    bool isJpeg = false;
    bool hasPalette = false;
    Bytes fileBytes = 0;
    bool isCutShort = false;
    std::uint32_t tailHash = 0; ///< Of the last bytes, if the probe has read them. It tells most files apart.
    std::size_t fingerprint =
        0; ///< Equal for equal content, within one process. 0 if it has no twin, or was not compared.
    int frame = -1;                          ///< Its number in `store`.
    std::shared_ptr<const FrameStore> store; ///< Null for an image that is a file.

    bool isInMemory() const { return store && store->isInMemory(); }
    /// The path, followed by "#<frame>" for an image in a store.
    QString location() const { return frame < 0 ? path : path + '#' + QString::number(frame); }
};

/// The one rule by which a dataset's images, however they are stored, become network input.
struct PixelFormat {
    int channels = 3; ///< 1, or 3 for RGB. Alpha is dropped.
    /// If set, pixels become floats: 8-bit ones divided by 255, and deeper ones scaled so that `black` is 0
    /// and `white` is 1. Otherwise they become bytes.
    bool isDeep = false;
    double black = 0;
    double white = 1;

    int type() const { return CV_MAKETYPE(isDeep ? CV_32F : CV_8U, channels); }
    Bytes bytesPerPixel() const { return CV_ELEM_SIZE(type()); }
    /// To show an image as it is, although the model sees it in grey.
    PixelFormat inColour() const { return {3, isDeep, black, white}; }
};

bool hasImageSuffix(const QString& fileName);
/// By its suffix, or else by its content.
bool isImageFile(const QString& path);

/// Looks at the content, not the suffix, and decodes only if the header does not tell enough.
/// Throws InputError.
ImageRef probeImage(const QString& path);
/// The same for the bytes of an image file that is a frame of `store`. Any EXIF tag is disregarded.
ImageRef probeEmbedded(QByteArray encoded, const QString& path, int frame,
                       std::shared_ptr<const FrameStore> store);

/// Does the same for the frames of a store, of which it decodes only the first.
class FrameProber {
public:
    FrameProber(std::shared_ptr<const FrameStore> store, QString path)
        : m_image{.path = std::move(path), .store = std::move(store)}
    {
    }

    /// Empty if the store lacks it. Throws InputError.
    std::optional<ImageRef> probe(int frame);

private:
    ImageRef m_image;
};

/// The pixels as stored: any depth, grey or BGR, not yet upright. Throws InputError.
cv::Mat decodeStored(const QString& path);
/// The same for the bytes of a file. `name` is for the message.
cv::Mat decodeStored(const QByteArray& encoded, const QString& name);

/// Upright, in `format`, at `size`. JPEGs are decoded at reduced size where that suffices.
/// Throws InputError.
cv::Mat readImage(const ImageRef& image, const PixelFormat& format, cv::Size size);

/// What that holds at its peak, beside its result.
Bytes imageDecodingBytes(const ImageRef& image, cv::Size size);

/// readImage() for grey or BGR pixels that are already decoded and upright, such as a video frame.
cv::Mat conformImage(cv::Mat pixels, const PixelFormat& format, cv::Size size);

/// `pixels` is grey or BGR. Throws Error.
void writePng(const QString& path, const cv::Mat& pixels);

cv::Mat turnUpright(cv::Mat pixels, QImageIOHandler::Transformations orientation);

/// `size`, reduced if need be until its longer side is `limit`.
cv::Size fitWithin(cv::Size size, int limit);

cv::Size scaledBy(cv::Size size, double factor);

inline Bytes bytesOf(const cv::Mat& matrix)
{
    return static_cast<Bytes>(matrix.total() * matrix.elemSize());
}

inline Extent extentOf(cv::Size size)
{
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

inline Bounds boundsOf(const cv::Rect2f& area)
{
    return {area.x, area.y, area.br().x, area.br().y};
}

inline std::int64_t pixelCount(cv::Size size)
{
    return std::int64_t{size.width} * size.height;
}

} // namespace headroom
