#pragma once

#include "core/annotations/box.h"
#include "core/media/frames/frame_store.h"
#include "core/media/pixel_format.h"
#include "core/system/ledger.h"

#include <QImageIOHandler>
#include <QString>

#include <opencv2/core/mat.hpp>

#include <memory>

namespace headroom {

/// Where an image is and what its header says. The pixels are decoded on demand.
struct ImageRef {
    QString path;
    cv::Size size;                                  ///< Size in pixels of the upright image.
    QImageIOHandler::Transformations orientation{}; ///< The orientation from EXIF or from a TIFF tag.
    bool isColour = false;
    bool isHighBitDepth = false; ///< Whether it has more than 8 bits per channel.
    bool isJpeg = false;
    bool hasPalette = false;
    Bytes fileBytes = 0;
    bool isTruncated = false;
    /// A hash of the file's last bytes, if the probe has read them. It tells most files apart.
    std::uint32_t tailHash = 0;
    /// A hash of the content, which is valid within one process. It is 0 if the image has no duplicate, or
    /// has not been compared.
    std::size_t fingerprint = 0;
    int frame = -1; ///< The frame number within `store`.
    /// The source of the frame, or null for an image that is a file.
    std::shared_ptr<const FrameStore> store;
    /// The number of channels after the grey one or the three colours: further stains, bands or pages.
    int extraChannels = 0;
    bool hasAlpha = false;
    /// Whether its channels are TIFF pages that the file does not declare to be channels.
    bool isStack = false;
    bool isBanded = false; ///< Whether it is decoded band by band, and so is never held whole.
    /// The decoder's peak memory, including the file and the pixels that it holds. A JPEG's pixels are not
    /// included, since their number depends on the size that is asked for.
    Bytes decoderBytes = 0;
    bool isMaskAsStored = false; ///< Whether its mask was drawn before `orientation` was applied.
    /// The factor that brings its values into the units of the training images. It is empty
    /// if the units agree.
    std::optional<double> gain;

    int channels() const { return (isColour ? 3 : 1) + extraChannels; }
    int channelsWithAlpha() const { return channels() + (hasAlpha ? 1 : 0); }
    /// What a decoded pixel takes, if values of high bit depth are floats.
    Bytes bytesPerPixel() const { return channelsWithAlpha() * (isHighBitDepth ? Bytes{sizeof(float)} : 1); }
    bool isInMemory() const { return store && store->isInMemory(); }
    /// The path, followed by "#<frame>" for an image in a store.
    QString location() const { return frame < 0 ? path : path + '#' + QString::number(frame); }
};

/// A TIFF may be far larger if it is only ever read a few rows at a time.
enum class SizeLimit : std::uint8_t { Whole, ByRows };

bool hasImageSuffix(const QString& fileName);
/// Recognizes an image by its suffix, or else by its content.
bool isImageFile(const QString& path);

/// Reads an image's header. It goes by the content, not the suffix, and takes little memory however
/// large the image is. All pages of a TIFF file become channels of one image; TiffPages gives them as
/// frames instead. Throws InputError.
ImageRef probeImage(const QString& path, SizeLimit limit = SizeLimit::Whole);
/// Probes the bytes of an image file that is embedded as a frame of `store`. Any EXIF orientation is ignored.
ImageRef probeEmbedded(QByteArray encoded, const QString& path, int frame,
                       std::shared_ptr<const FrameStore> store);

/// Probes the frames of a store. Only the first one asked for is examined, since all have the same format.
class FrameProber {
public:
    FrameProber(std::shared_ptr<const FrameStore> store, QString path)
        : m_image{.path = std::move(path), .store = std::move(store)}
    {
    }

    /// Returns nothing if the store lacks the frame. Throws InputError.
    std::optional<ImageRef> probe(int frame);

private:
    ImageRef m_image;
};

// While a dataset is opened, the functions that decode also throw OutOfMemoryError.

/// Decodes all channels at full size, not yet upright. Throws InputError.
void readRows(const ImageRef& image, Rendering rendering, const RowSink& take);
/// Decodes all channels of an encoded image in memory, not yet upright. `name` is for error messages.
void readRows(const QByteArray& encoded, const QString& name, Rendering rendering, const RowSink& take);

/// Decodes only the grey or BGR channels, at their stored bit depth and not yet upright. Throws InputError.
cv::Mat decodeStored(const QString& path);
/// Decodes the grey or BGR channels of an encoded image in memory. `name` is for error messages.
cv::Mat decodeStored(const QByteArray& encoded, const QString& name);
/// Returns a sink that assembles the grey or BGR channels of the bands into `pixels`.
RowSink gatheringInto(cv::Mat& pixels);

/// Decodes an image, makes it upright, and converts it to `format` and `size`. JPEGs are decoded at
/// reduced size where that suffices, and TIFFs band by band. Throws InputError, also if the image's
/// channels do not suit the format.
cv::Mat readImage(const ImageRef& image, const PixelFormat& format, cv::Size size);

/// How readImage() has the values of an image interpreted.
Rendering renderingFor(const ImageRef& image, const PixelFormat& format);
/// The peak memory of readImage(), not counting its result.
Bytes imageDecodingBytes(const ImageRef& image, cv::Size size);

/// Converts and resizes grey or BGR pixels that are already decoded and upright, such as a video
/// frame, as readImage() would.
cv::Mat convertImage(const cv::Mat& pixels, const PixelFormat& format, cv::Size size);

/// `pixels` is grey or BGR.
QByteArray encodePng(const cv::Mat& pixels);
/// Writes in place and without waiting for the disk, for folders that are completed as a whole. Throws Error.
void writePng(const QString& path, const cv::Mat& pixels);

cv::Mat turnUpright(cv::Mat pixels, QImageIOHandler::Transformations orientation);
/// Converts an orientation tag, whose values 1 to 8 are the same in EXIF and TIFF.
QImageIOHandler::Transformations orientationOfTag(int value);

/// Applies `change` to all channels at once, or one by one if there are more than the four that most of
/// OpenCV's functions take. `first` is the index of the first channel that `change` is given.
cv::Mat withEachChannel(const cv::Mat& pixels,
                        const std::function<cv::Mat(const cv::Mat&, int first)>& change);

/// Shrinks `size`, if need be, until its longer side is `limit`. The aspect ratio stays.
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
