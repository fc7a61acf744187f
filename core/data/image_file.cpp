#include "core/data/image_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/image_header.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <map>

namespace headroom {
namespace {

constexpr Bytes largestImageFile = 2 * GiB - 1;
constexpr int asStored = cv::IMREAD_ANYDEPTH | cv::IMREAD_ANYCOLOR;

/// OpenCV has no decoder for it. Its first frame counts.
cv::Mat decodeGif(const QByteArray& encoded)
{
    QImage image = QImage::fromData(encoded, "gif");
    const bool isGrey = image.allGray();
    image.convertTo(isGrey ? QImage::Format_Grayscale8 : QImage::Format_BGR888);
    return cv::Mat(image.height(), image.width(), isGrey ? CV_8UC1 : CV_8UC3, image.bits(),
                   image.bytesPerLine())
        .clone();
}

cv::Mat decode(QByteArray encoded, const QString& path, int flags)
{
    QBuffer buffer(&encoded);
    buffer.open(QIODevice::ReadOnly);
    checkImageHeader(buffer, path);
    cv::Mat pixels;
    try {
        if (encoded.startsWith("GIF"))
            pixels = decodeGif(encoded);
        else if (!encoded.isEmpty())
            pixels = cv::imdecode(
                {reinterpret_cast<const uchar*>(encoded.constData()), static_cast<int>(encoded.size())},
                flags | cv::IMREAD_IGNORE_ORIENTATION);
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem)
            throw;
    }
    if (pixels.empty())
        throw InputError(fill(Tr::tr("%1: is damaged, or is not an image"), path));
    return pixels;
}

cv::Mat decode(const QString& path, int flags)
{
    return decode(readFile(path, largestImageFile), path, flags);
}

QByteArray tailOf(QIODevice& file, Bytes size)
{
    constexpr Bytes tail = 64;
    file.seek(std::max<Bytes>(size - tail, 0));
    return file.read(std::min(size, tail));
}

void describe(ImageRef& image, const cv::Mat& pixels)
{
    image.size = pixels.size();
    image.isColour = pixels.channels() > 1;
    image.isDeep = pixels.depth() != CV_8U;
    checkImageClaim(image.size, mostImagePixels, image.path);
}

ImageRef probeStored(QIODevice& file, const QString& path)
{
    ImageRef image{.path = path};
    const QByteArray magic = file.peek(4);
    image.fileBytes = file.size();
    image.isJpeg = magic.startsWith("\xff\xd8");

    bool headerSuffices = false;
    if (image.isJpeg || magic == "\x89PNG") {
        const QImageReader reader(&file, image.isJpeg ? "jpeg" : "png");
        const QImage::Format format = reader.imageFormat();
        image.size = {reader.size().width(), reader.size().height()};
        image.orientation = reader.transformation();
        image.isColour = format != QImage::Format_Grayscale8 && format != QImage::Format_Grayscale16 &&
                         format != QImage::Format_Mono;
        image.hasPalette = format == QImage::Format_Indexed8 || format == QImage::Format_Mono;
        image.isDeep = format == QImage::Format_Grayscale16 || format == QImage::Format_RGBA64 ||
                       format == QImage::Format_RGBX64;
        checkImageClaim(image.size, densestPixels * static_cast<double>(image.fileBytes), path);
        const QByteArray tail = tailOf(file, image.fileBytes);
        image.tailHash = static_cast<std::uint32_t>(qHash(tail));
        // A copy that was cut short lacks its format's end mark.
        headerSuffices = !image.size.empty() && tail.contains(image.isJpeg ? "\xff\xd9" : "IEND");
    }
    if (!headerSuffices) {
        if (file.size() > largestImageFile)
            throw InputError(
                fill(Tr::tr("%1: is larger than the limit of %2"), path, formatBytes(largestImageFile)));
        const QByteArray bytes = file.seek(0) ? file.readAll() : QByteArray();
        describe(image, decode(bytes, path, asStored));
        image.isCutShort = image.isJpeg && isCutShortJpeg(bytes);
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

cv::Mat convertDepth(const cv::Mat& pixels, const PixelFormat& format)
{
    if (pixels.depth() == CV_8U && !format.isDeep)
        return pixels;
    double black = 0;
    double white = pixels.depth() == CV_8U ? 255 : 1;
    if (pixels.depth() != CV_8U && format.isDeep)
        std::tie(black, white) = std::pair(format.black, format.white);
    else if (pixels.depth() == CV_16U)
        white = 65535;

    const double scale = (format.isDeep ? 1 : 255) / (white - black);
    cv::Mat converted;
    pixels.convertTo(converted, format.isDeep ? CV_32F : CV_8U, scale, -black * scale);
    if (format.isDeep) {
        cv::patchNaNs(converted);
        cv::Mat values = converted.reshape(1);
        values.setTo(0, cv::abs(values) > std::numeric_limits<float>::max());
    }
    return converted;
}

} // namespace

bool hasImageSuffix(const QString& fileName)
{
    static const QStringList suffixes{"png",  "jpg", "jpeg", "jpe", "jfif", "bmp", "tif", "tiff",
                                      "webp", "pgm", "ppm",  "pbm", "pnm",  "jp2", "gif"};
    return fileName.contains('.') && suffixes.contains(fileName.section('.', -1), Qt::CaseInsensitive);
}

ImageRef probeImage(const QString& path)
{
    QFile file(path);
    openForReading(file);
    ImageRef image = probeStored(file, path);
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
    image.isJpeg = false; // It is not decoded at a reduced size.
    image.fingerprint = qHash(encoded);
    image.frame = frame;
    image.store = std::move(store);
    return image;
}

std::optional<ImageRef> FrameProber::probe(int frame)
{
    if (!m_image.store->holds(frame))
        return std::nullopt;
    if (m_image.size.empty()) {
        const cv::Mat pixels = m_image.store->decode(frame);
        describe(m_image, pixels);
        m_image.fileBytes = 2 * bytesOf(pixels); // as read, and as it is rearranged
    }
    m_image.frame = frame;
    return m_image;
}

cv::Mat decodeStored(const QString& path)
{
    return decode(path, asStored);
}

cv::Mat decodeStored(const QByteArray& encoded, const QString& name)
{
    return decode(encoded, name, asStored);
}

cv::Mat readImage(const ImageRef& image, const PixelFormat& format, cv::Size size)
{
    if (image.store)
        return conformImage(image.store->decode(image.frame), format, size);
    const cv::Mat stored =
        image.isJpeg ? decode(image.path, jpegFlags(image, size)) : decodeStored(image.path);
    return conformImage(turnUpright(stored, image.orientation), format, size);
}

Bytes imageDecodingBytes(const ImageRef& image, cv::Size size)
{
    const Bytes values =
        pixelCount(scaledBy(image.size, 1.0 / jpegReduction(image, size))) * (image.isColour ? 3 : 1);
    // Deep values are held as stored, as floats, and once more while they are checked.
    const Bytes perValue = image.isDeep ? 11 : 1;
    const bool isTurned = image.orientation.testFlag(QImageIOHandler::TransformationRotate90);
    return image.fileBytes + values * (perValue + (isTurned ? 1 : 0));
}

bool isImageFile(const QString& path)
try {
    return hasImageSuffix(path) || (QFileInfo(path).size() < 64 * MiB && !probeImage(path).size.empty());
} catch (const InputError&) {
    return false;
}

cv::Mat conformImage(cv::Mat pixels, const PixelFormat& format, cv::Size size)
{
    pixels = convertDepth(pixels, format);
    if (pixels.size() != size) {
        const bool shrinks = size.width <= pixels.cols && size.height <= pixels.rows;
        cv::resize(pixels, pixels, size, 0, 0, shrinks ? cv::INTER_AREA : cv::INTER_LINEAR);
    }
    if (pixels.channels() > 1)
        cv::cvtColor(pixels, pixels, format.channels == 1 ? cv::COLOR_BGR2GRAY : cv::COLOR_BGR2RGB);
    else if (format.channels > 1)
        cv::cvtColor(pixels, pixels, cv::COLOR_GRAY2RGB);
    return pixels;
}

void writePng(const QString& path, const cv::Mat& pixels)
{
    std::vector<uchar> encoded;
    cv::imencode(".png", pixels, encoded);
    QFile file(path);
    openForWriting(file);
    writeAll(file, encoded);
    flush(file);
}

cv::Mat turnUpright(cv::Mat pixels, QImageIOHandler::Transformations orientation)
{
    // Qt defines the order: mirror and flip first, then turn clockwise.
    if (orientation.testFlag(QImageIOHandler::TransformationMirror))
        cv::flip(pixels, pixels, 1);
    if (orientation.testFlag(QImageIOHandler::TransformationFlip))
        cv::flip(pixels, pixels, 0);
    if (!orientation.testFlag(QImageIOHandler::TransformationRotate90))
        return pixels;
    cv::Mat turned;
    cv::rotate(pixels, turned, cv::ROTATE_90_CLOCKWISE);
    return turned;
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
