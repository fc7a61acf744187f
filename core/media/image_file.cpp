#include "core/media/image_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/media/decoding_limit.h"
#include "core/media/image_header.h"
#include "core/media/row_converter.h"
#include "core/media/tiff/tiff_reader.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <opencv2/imgcodecs.hpp>

#include <map>

namespace headroom {
namespace {

/// The size limit for the formats that are decoded from memory, which are all but TIFF.
constexpr Bytes maxImageFileBytes = 2 * GiB - 1;
/// A probe decodes an image that takes no more memory than this, so that damage is found before a run begins.
constexpr Bytes maxTrialDecodeBytes = 8 * MiB;

/// Decodes the first frame of a GIF with Qt, since OpenCV has no GIF decoder.
cv::Mat decodeGif(const QByteArray& encoded)
{
    QImage image = QImage::fromData(encoded, "gif");
    int type = CV_8UC4;
    if (!image.hasAlphaChannel()) {
        type = image.allGray() ? CV_8UC1 : CV_8UC3;
        image.convertTo(type == CV_8UC1 ? QImage::Format_Grayscale8 : QImage::Format_BGR888);
    }
    return cv::Mat(image.height(), image.width(), type, image.bits(), image.bytesPerLine()).clone();
}

/// Decodes a whole image to grey, BGR or BGRA. `jpegFlags` may ask for a reduced size.
cv::Mat decodeWhole(QIODevice& file, const QString& name, std::optional<int> jpegFlags)
{
    const ImageRef header = readImageHeader(file, name);
    if (file.size() > maxImageFileBytes)
        throw InputError(
            fill(Tr::tr("%1: is larger than the limit of %2"), name, formatBytes(maxImageFileBytes)));
    if (!jpegFlags)
        DecodingLimit::require(imageDecodingBytes(header, header.size), name);
    const int flags = header.hasAlpha ? cv::IMREAD_UNCHANGED
                                      : jpegFlags.value_or(cv::IMREAD_ANYDEPTH | cv::IMREAD_ANYCOLOR) |
                                            cv::IMREAD_IGNORE_ORIENTATION;
    const QByteArray encoded = file.seek(0) ? file.read(file.size()) : QByteArray();
    cv::Mat pixels;
    try {
        pixels = encoded.startsWith("GIF")
                     ? decodeGif(encoded)
                     : cv::imdecode({reinterpret_cast<const uchar*>(encoded.constData()),
                                     static_cast<int>(encoded.size())},
                                    flags);
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem)
            throw;
    }
    if (pixels.empty())
        throwDamagedImage(name);
    return pixels;
}

void readRowsOf(QIODevice& file, const QString& name, Rendering rendering, const RowSink& take,
                std::optional<int> jpegFlags = {})
{
    if (isTiff(file))
        readTiffRows(file, TiffLayout::read(file, name), TiffLayout::allFrames, rendering, take);
    else
        take(PixelRows::ofOpenCv(decodeWhole(file, name, jpegFlags)));
}

void readFileRows(const QString& path, Rendering rendering, const RowSink& take,
                  std::optional<int> jpegFlags = {})
{
    QFile file(path);
    openForReading(file);
    readRowsOf(file, path, rendering, take, jpegFlags);
}

QByteArray tailOf(QIODevice& file)
{
    constexpr qint64 tail = 64;
    file.seek(std::max<qint64>(file.size() - tail, 0));
    return file.read(tail);
}

ImageRef probeStored(QIODevice& file, const QString& name, SizeLimit limit = SizeLimit::Whole)
{
    ImageRef image = readImageHeader(file, name, limit);
    if (image.isTruncated) // Only the JPEG decoder can read a truncated file.
        throwDamagedImage(name);
    const QByteArray tail = tailOf(file);
    image.tailHash = static_cast<std::uint32_t>(qHash(tail));
    // A complete PNG or JPEG ends with a marker, which spares most files a trial decode.
    if (tail.contains(image.isJpeg ? "\xff\xd9" : "IEND"))
        return image;
    image.isTruncated = image.isJpeg && isTruncatedJpeg(file);
    if (image.decoderBytes + pixelCount(image.size) * image.channels() <= maxTrialDecodeBytes) {
        readRowsOf(file, name, Rendering::Picture, [&](const PixelRows& rows) {
            image.isColour = rows.isColour; // A palette may hold only greys.
            image.hasAlpha = rows.alpha != Alpha::None;
        });
    }
    return image;
}

/// A JPEG can be decoded at a half, a quarter or an eighth of its size for little work.
int jpegReduction(const ImageRef& image, cv::Size wanted)
{
    int divisor = image.isJpeg ? 8 : 1;
    while (divisor > 1 &&
           (image.size.width < divisor * wanted.width || image.size.height < divisor * wanted.height))
        divisor /= 2;
    return divisor;
}

int jpegFlags(const ImageRef& image, cv::Size wanted)
{
    static const std::map<int, int> flags{{1, cv::IMREAD_GRAYSCALE},
                                          {2, cv::IMREAD_REDUCED_GRAYSCALE_2},
                                          {4, cv::IMREAD_REDUCED_GRAYSCALE_4},
                                          {8, cv::IMREAD_REDUCED_GRAYSCALE_8}};
    return flags.at(jpegReduction(image, wanted)) | (image.isColour ? cv::IMREAD_COLOR : 0);
}

} // namespace

bool hasImageSuffix(const QString& fileName)
{
    static const QStringList suffixes{"png",  "jpg", "jpeg", "jpe", "jfif", "bmp", "tif", "tiff",
                                      "webp", "pgm", "ppm",  "pbm", "pnm",  "jp2", "gif"};
    return fileName.contains('.') && suffixes.contains(fileName.section('.', -1), Qt::CaseInsensitive);
}

ImageRef probeImage(const QString& path, SizeLimit limit)
{
    QFile file(path);
    openForReading(file);
    ImageRef image = probeStored(file, path, limit);
    if (image.orientation.testFlag(QImageIOHandler::TransformationRotate90))
        std::swap(image.size.width, image.size.height);
    return image;
}

ImageRef probeEmbedded(QByteArray encoded, const QString& path, int frame,
                       std::shared_ptr<const FrameStore> store)
{
    QBuffer buffer(&encoded);
    buffer.open(QIODevice::ReadOnly);
    ImageRef image = probeStored(buffer, fill("%1#%2", path, frame));
    image.path = path;
    image.orientation = {};
    image.isJpeg = false; // An embedded JPEG is not decoded at a reduced size.
    image.isBanded = false;
    image.decoderBytes += image.fileBytes + pixelCount(image.size) * image.channels();
    image.fingerprint = qHash(encoded);
    image.frame = frame;
    image.store = std::move(store);
    return image;
}

std::optional<ImageRef> FrameProber::probe(int frame)
{
    if (!m_image.store->holds(frame))
        return std::nullopt;
    m_image.frame = frame;
    if (m_image.size.empty()) {
        m_image.store->describe(m_image);
        checkDeclaredSize(m_image.size, maxImagePixels, m_image.path);
        if (m_image.orientation.testFlag(QImageIOHandler::TransformationRotate90))
            std::swap(m_image.size.width, m_image.size.height);
    }
    return m_image;
}

void readRows(const ImageRef& image, Rendering rendering, const RowSink& take)
{
    if (image.store)
        image.store->readRows(image.frame, rendering, take);
    else
        readFileRows(image.path, rendering, take);
}

void readRows(const QByteArray& encoded, const QString& name, Rendering rendering, const RowSink& take)
{
    QBuffer buffer;
    buffer.setData(encoded);
    buffer.open(QIODevice::ReadOnly);
    readRowsOf(buffer, name, rendering, take);
}

cv::Mat decodeStored(const QString& path)
{
    cv::Mat pixels;
    readFileRows(path, Rendering::Picture, gatheringInto(pixels));
    return pixels;
}

cv::Mat decodeStored(const QByteArray& encoded, const QString& name)
{
    cv::Mat pixels;
    readRows(encoded, name, Rendering::Picture, gatheringInto(pixels));
    return pixels;
}

RowSink gatheringInto(cv::Mat& pixels)
{
    return [&pixels](const PixelRows& rows) {
        const int channels = rows.isColour ? 3 : 1;
        if (rows.isWhole() && rows.values.channels() == channels && rows.isBgr == rows.isColour) {
            pixels = rows.values;
            return;
        }
        pixels.create(rows.imageSize(), CV_MAKETYPE(rows.values.depth(), channels));
        rows.forEachBand([&](const PixelRows& band) {
            cv::Mat target = pixels.rowRange(band.top, band.top + band.values.rows);
            for (int channel = 0; channel < channels; ++channel)
                cv::insertChannel(band.plane(channel), target, channels - 1 - channel);
        });
    };
}

cv::Mat readImage(const ImageRef& image, const PixelFormat& format, cv::Size size)
{
    format.check(image);
    DecodingLimit::require(imageDecodingBytes(image, size) + pixelCount(size) * format.bytesPerPixel(),
                           image.location());
    RowConverter converter(image, format, size);
    const RowSink take = [&](const PixelRows& rows) { converter.add(rows); };
    if (image.isJpeg)
        readFileRows(image.path, Rendering::Picture, take, jpegFlags(image, size));
    else
        readRows(image, renderingFor(image, format), take);
    return converter.finish();
}

Rendering renderingFor(const ImageRef& image, const PixelFormat& format)
{
    return image.isHighBitDepth && !format.usesMetadata ? Rendering::Values : Rendering::Picture;
}

Bytes imageDecodingBytes(const ImageRef& image, cv::Size size)
{
    ImageRef decoded = image;
    decoded.size = scaledBy(image.size, 1.0 / jpegReduction(image, size));
    return image.decoderBytes + (image.isJpeg ? pixelCount(decoded.size) * image.channels() : 0) +
           RowConverter::bytesFor(decoded, size);
}

bool isImageFile(const QString& path)
try {
    return hasImageSuffix(path) || (QFileInfo(path).size() < 64 * MiB && !probeImage(path).size.empty());
} catch (const InputError&) {
    return false;
}

cv::Mat convertImage(const cv::Mat& pixels, const PixelFormat& format, cv::Size size)
{
    const ImageRef frame{.path = Tr::tr("A frame of the video"), .isColour = pixels.channels() > 1};
    format.check(frame);
    RowConverter converter(frame, format, size);
    converter.add(PixelRows::ofOpenCv(pixels));
    return converter.finish();
}

QByteArray encodePng(const cv::Mat& pixels)
{
    std::vector<uchar> encoded;
    cv::imencode(".png", pixels, encoded);
    return QByteArrayView(encoded).toByteArray();
}

void writePng(const QString& path, const cv::Mat& pixels)
{
    QFile file(path);
    openForWriting(file);
    writeAll(file, encodePng(pixels));
    flush(file);
}

cv::Mat turnUpright(cv::Mat pixels, QImageIOHandler::Transformations orientation)
{
    // Qt defines the order: the horizontal and vertical flips come first, and then the clockwise rotation.
    if (orientation.testFlag(QImageIOHandler::TransformationMirror))
        cv::flip(pixels, pixels, 1);
    if (orientation.testFlag(QImageIOHandler::TransformationFlip))
        cv::flip(pixels, pixels, 0);
    if (!orientation.testFlag(QImageIOHandler::TransformationRotate90))
        return pixels;
    return withEachChannel(pixels, [](const cv::Mat& part, int /*first*/) {
        cv::Mat rotated;
        cv::rotate(part, rotated, cv::ROTATE_90_CLOCKWISE);
        return rotated;
    });
}

QImageIOHandler::Transformations orientationOfTag(int value)
{
    using enum QImageIOHandler::Transformation;
    constexpr std::array orientations{TransformationNone,
                                      TransformationMirror,
                                      TransformationRotate180,
                                      TransformationFlip,
                                      TransformationFlipAndRotate90,
                                      TransformationRotate90,
                                      TransformationMirrorAndRotate90,
                                      TransformationRotate270};
    return value >= 1 && value <= std::ssize(orientations) ? orientations.at(value - 1) : TransformationNone;
}

cv::Mat withEachChannel(const cv::Mat& pixels,
                        const std::function<cv::Mat(const cv::Mat&, int first)>& change)
{
    if (pixels.channels() <= 4)
        return change(pixels, 0);
    cv::Mat result;
    cv::Mat plane;
    for (int channel = 0; channel < pixels.channels(); ++channel) {
        cv::extractChannel(pixels, plane, channel);
        const cv::Mat changed = change(plane, channel);
        result.create(changed.size(), CV_MAKETYPE(changed.depth(), pixels.channels()));
        cv::insertChannel(changed, result, channel);
    }
    return result;
}

cv::Size fitWithin(cv::Size size, int limit)
{
    return scaledBy(size, std::min(1.0, static_cast<double>(limit) / std::max(size.width, size.height)));
}

cv::Size scaledBy(cv::Size size, double factor)
{
    return {std::max(cvRound(size.width * factor), 1), std::max(cvRound(size.height * factor), 1)};
}

} // namespace headroom
