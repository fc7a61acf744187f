#include "core/media/image_header.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/media/tiff/tiff_layout.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

#include <libexif/exif-data.h>
#include <webp/decode.h>

namespace headroom {

namespace {

constexpr double anyDensity = std::numeric_limits<double>::infinity();
constexpr qint64 maxExifBytes = 64 * KiB;

/// Reads `length` bytes, padded with zeros past the end of the file.
QByteArray bytesAt(QIODevice& file, qint64 position, qint64 length)
{
    if (position >= file.size())
        return QByteArray().leftJustified(length, '\0');
    const bool isWithin = file.seek(position);
    return (isWithin ? file.read(length) : QByteArray()).leftJustified(length, '\0');
}

template <typename T>
T bigEndianAt(const QByteArray& bytes, qsizetype offset)
{
    return qFromBigEndian<T>(bytes.sliced(offset, sizeof(T)).constData());
}

template <typename T>
T littleEndianAt(const QByteArray& bytes, qsizetype offset)
{
    return qFromLittleEndian<T>(bytes.sliced(offset, sizeof(T)).constData());
}

/// The bound is far past any size that is accepted, and low enough for the bytes of the pixels to be counted.
cv::Size clampedSize(double width, double height)
{
    const auto side = [](double length) { return static_cast<int>(std::min(std::abs(length), 1e8)); };
    return {side(width), side(height)};
}

Bytes pixelBytesOf(const ImageRef& image)
{
    return pixelCount(image.size) * image.channelsWithAlpha() * (image.isHighBitDepth ? 2 : 1);
}

QImageIOHandler::Transformations orientationIn(QByteArray exif)
{
    const QByteArray mark("Exif\0\0", 6);
    if (!exif.startsWith(mark))
        exif.prepend(mark);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(exif.constData()), exif.size()),
        exif_data_unref);
    const ExifEntry* const entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2)
        return {};
    return orientationOfTag(exif_get_short(entry->data, exif_data_get_byte_order(data.get())));
}

void describeWithQt(ImageRef& image, QIODevice& file, const char* type)
{
    file.seek(0);
    const QImageReader reader(&file, type);
    image.size = {reader.size().width(), reader.size().height()};
    // Qt leaves the format of a JPEG uninitialised if it cannot read the header.
    if (image.size.empty())
        return;
    const QImage::Format format = reader.imageFormat();
    image.orientation = reader.transformation();
    image.isColour = format != QImage::Format_Grayscale8 && format != QImage::Format_Grayscale16 &&
                     format != QImage::Format_Mono;
    image.hasPalette = format == QImage::Format_Indexed8 || format == QImage::Format_Mono;
    image.isHighBitDepth = format == QImage::Format_Grayscale16 || format == QImage::Format_RGBA64 ||
                           format == QImage::Format_RGBX64;
}

// Each of the following functions fills in `image` for one format, and returns how many pixels one byte of
// such a file can hold. They leave the file's own bytes out of `decoderBytes`. The benchmark `decoders`
// compares their estimates with measured peaks.

double describePng(ImageRef& image, QIODevice& file)
{
    constexpr qint64 colourTypeAt = 25;
    constexpr int alphaBit = 4;
    constexpr qint64 tailBytes = 16 * KiB;
    describeWithQt(image, file, "png");
    const int colourType = bigEndianAt<quint8>(bytesAt(file, colourTypeAt, 1), 0);
    image.hasAlpha = (colourType & alphaBit) != 0;
    for (qint64 position = 8; position < file.size();) {
        const QByteArray chunk = bytesAt(file, position, 8);
        const qint64 length = bigEndianAt<quint32>(chunk, 0);
        if (chunk.endsWith("IDAT") || chunk.endsWith('\0'))
            break;
        image.hasAlpha = image.hasAlpha || (chunk.endsWith("tRNS") && colourType != 0);
        if (chunk.endsWith("eXIf"))
            image.orientation = orientationIn(bytesAt(file, position + 8, std::min(length, maxExifBytes)));
        position += length + 12;
    }
    // ImageMagick puts the eXIf chunk after the pixels.
    const QByteArray tail = bytesAt(file, std::max<qint64>(file.size() - tailBytes, 0), tailBytes);
    if (const qsizetype at = std::max(tail.indexOf("eXIfII*"), tail.indexOf("eXIfMM")); at >= 0)
        image.orientation = orientationIn(tail.sliced(at + 4));
    image.isColour = image.isColour || image.hasAlpha;
    image.isTruncated = !tail.contains("IEND");
    image.decoderBytes = pixelBytesOf(image);
    return maxPixelsPerByte;
}

/// Calls `visit` with the marker and the position of each segment, up to the first scan. Returns the
/// position of that scan.
qint64 forEachJpegSegment(QIODevice& file, const std::function<void(int marker, qint64 position)>& visit)
{
    constexpr int padding = 0xFF;
    constexpr int startOfScan = 0xDA;
    for (qint64 position = 2;;) {
        const QByteArray start = bytesAt(file, position, 4);
        const int marker = bigEndianAt<quint8>(start, 1);
        if (!start.startsWith('\xff'))
            return position;
        visit(marker, position);
        if (marker == startOfScan)
            return position;
        position += marker == padding ? 1 : 2 + bigEndianAt<quint16>(start, 2);
    }
}

/// A JPEG with several scans, such as a progressive one, keeps all its DCT coefficients in memory, even when
/// it is decoded at a reduced size.
double describeJpeg(ImageRef& image, QIODevice& file)
{
    describeWithQt(image, file, "jpeg");
    image.isJpeg = true;
    bool isProgressive = false;
    int components = 0;
    double samplesPerPixel = 0;
    const qint64 scan = forEachJpegSegment(file, [&](int marker, qint64 position) {
        if (!std::ranges::count(std::array{0xC0, 0xC1, 0xC2, 0xC9, 0xCA}, marker))
            return;
        const QByteArray frame = bytesAt(file, position + 9, 13);
        isProgressive = marker == 0xC2 || marker == 0xCA;
        components = std::min<int>(bigEndianAt<quint8>(frame, 0), 4);
        double blocks = 0;
        double maxBlocks = 1;
        for (int component = 0; component < components; ++component) {
            // The two halves of this byte are the horizontal and the vertical sampling factor.
            const int sampling = bigEndianAt<quint8>(frame, 2 + 3 * component);
            const int componentBlocks = (sampling / 16) * (sampling % 16);
            blocks += componentBlocks;
            maxBlocks = std::max<double>(maxBlocks, componentBlocks);
        }
        samplesPerPixel = blocks / maxBlocks;
    });
    if (isProgressive || bigEndianAt<quint8>(bytesAt(file, scan + 4, 1), 0) < components) {
        const auto padded = static_cast<double>(pixelCount(image.size + cv::Size(16, 16)));
        image.decoderBytes = static_cast<Bytes>(padded * samplesPerPixel * sizeof(std::int16_t));
    }
    return maxPixelsPerByte;
}

double describeWebp(ImageRef& image, QIODevice& file)
{
    constexpr qint64 featureBytes = 30; // They hold the size, and whether there is alpha.
    const QByteArray start = bytesAt(file, 0, featureBytes);
    WebPBitstreamFeatures features{};
    WebPGetFeatures(reinterpret_cast<const uchar*>(start.constData()), start.size(), &features);
    bool isLossless = true;
    for (qint64 position = 12; position < file.size();) {
        const QByteArray chunk = bytesAt(file, position, 8);
        const qint64 length = littleEndianAt<quint32>(chunk, 4);
        if (chunk.startsWith('\0'))
            break;
        isLossless = isLossless && !chunk.startsWith("VP8 ");
        if (chunk.startsWith("EXIF"))
            image.orientation = orientationIn(bytesAt(file, position + 8, std::min(length, maxExifBytes)));
        position += 8 + roundUp<qint64>(length, 2);
    }
    image.size = {features.width, features.height};
    image.isColour = true;
    image.hasAlpha = features.has_alpha != 0;
    image.isTruncated = littleEndianAt<quint32>(start, 4) + qint64{8} > file.size();
    // Lossless pixels are decoded to ARGB first. The alpha of a lossy image takes that buffer
    // too, and a plane.
    const Bytes forAlpha = image.hasAlpha ? 5 : 0;
    image.decoderBytes = pixelBytesOf(image) + pixelCount(image.size) * (isLossless ? 4 : forAlpha);
    return anyDensity;
}

double describeJpeg2000(ImageRef& image, QIODevice& file)
{
    constexpr qsizetype sizeSegment = 43;
    const QByteArray start = bytesAt(file, 0, 64 * KiB);
    int components = 0;
    int bits = 0;
    if (const qsizetype box = start.left(KiB).indexOf("ihdr"); box >= 0) {
        image.size = clampedSize(bigEndianAt<quint32>(start, box + 8), bigEndianAt<quint32>(start, box + 4));
        components = start.left(KiB).contains("pclr") ? 3 : bigEndianAt<quint16>(start, box + 12);
        bits = bigEndianAt<quint8>(start, box + 14) % 128 + 1;
    } else if (start.startsWith("\xff\x4f")) { // a bare codestream
        image.size = clampedSize(bigEndianAt<quint32>(start, 8), bigEndianAt<quint32>(start, 12));
        components = bigEndianAt<quint16>(start, sizeSegment - 3);
        bits = bigEndianAt<quint8>(start, sizeSegment - 1) % 128 + 1;
    }
    if (components > 4)
        throw InputError(fill(Tr::tr("%1: is a JPEG 2000 file of %2 channels, and the limit for those is 4. "
                                     "Save it as TIFF"),
                              image.path, components));
    image.isColour = components >= 3;
    image.hasAlpha = components == 4;
    image.isHighBitDepth = bits > 8;
    // OpenJPEG holds each value in 32 bits, with its code blocks and its own copy of the file.
    image.decoderBytes = pixelBytesOf(image) + 5 * pixelCount(image.size) * components + file.size();
    return anyDensity;
}

double describeGif(ImageRef& image, QIODevice& file)
{
    describeWithQt(image, file, "gif");
    image.isColour = true;
    image.hasAlpha = true; // Alpha is assumed until the file has been decoded.
    image.decoderBytes = 2 * pixelBytesOf(image);
    return maxPixelsPerByte;
}

double describeBmp(ImageRef& image, QIODevice& file)
{
    constexpr int oldHeaderBytes = 12;
    describeWithQt(image, file, "bmp");
    // Qt gives no size for a very large BMP.
    if (const QByteArray start = bytesAt(file, 0, 26); littleEndianAt<qint32>(start, 14) > oldHeaderBytes)
        image.size = clampedSize(littleEndianAt<qint32>(start, 18), littleEndianAt<qint32>(start, 22));
    image.decoderBytes = 3 * pixelCount(image.size);
    return maxPixelsPerByte;
}

double describePnm(ImageRef& image, QIODevice& file)
{
    static const QRegularExpression pattern(
        R"(^P([1-6])(?:\s|#.*+)++(\d+)(?:\s|#.*+)++(\d+)(?:\s|#.*+)++(\d*))");
    const QRegularExpressionMatch fields = pattern.match(QString::fromLatin1(bytesAt(file, 0, KiB)));
    const int kind = fields.captured(1).toInt() % 3; // 1 for bits, 2 for grey and 0 for colour
    image.size = clampedSize(fields.captured(2).toDouble(), fields.captured(3).toDouble());
    image.isColour = kind == 0;
    image.hasPalette = kind == 1;
    image.isHighBitDepth = kind != 1 && fields.captured(4).toDouble() > 255;
    image.decoderBytes = pixelBytesOf(image);
    return maxPixelsPerByte;
}

} // namespace

void checkDeclaredSize(cv::Size size, double maxPixels, const QString& name, SizeLimit limit)
{
    constexpr std::int64_t maxRowLength = 1'000'000;
    const std::int64_t side = limit == SizeLimit::Whole ? maxImageSide : maxRowLength;
    const std::int64_t pixels = limit == SizeLimit::Whole ? maxImagePixels : side * side;
    if (std::max(size.width, size.height) > side || pixelCount(size) > pixels)
        throw InputError(fill(Tr::tr("%1: at %2×%3 is past the limit of %4 pixels a side and %5 in all"),
                              name, size.width, size.height, formatCount(side), formatCount(pixels)));
    if (static_cast<double>(pixelCount(size)) > maxPixels)
        throw InputError(fill(
            Tr::tr("%1: is damaged: its header claims %2×%3 pixels, which is more than the file can hold"),
            name, size.width, size.height));
}

void checkChannelCount(std::int64_t channels, const QString& name)
{
    if (channels > CV_CN_MAX)
        throw InputError(
            fill(Tr::tr("%1: has %2 channels or pages, and the limit for one image is %3. Save those "
                        "that matter as a file of their own"),
                 name, channels, CV_CN_MAX));
}

void throwDamagedImage(const QString& name)
{
    throw InputError(fill(Tr::tr("%1: is damaged, or is not an image"), name));
}

ImageRef readImageHeader(QIODevice& file, const QString& name, SizeLimit limit)
{
    static const std::vector<std::pair<QByteArray, double (*)(ImageRef&, QIODevice&)>> formats{
        {"\x89PNG", describePng},
        {"\xff\xd8", describeJpeg},
        {"RIFF", describeWebp},
        {QByteArray::fromHex("0000000c6a50"), describeJpeg2000},
        {"\xff\x4f\xff\x51", describeJpeg2000},
        {"GIF", describeGif},
        {"BM", describeBmp},
        {"P", describePnm}};
    ImageRef image{.path = name, .fileBytes = file.size()};
    if (isTiff(file)) {
        TiffLayout::read(file, name).describe(image);
        checkDeclaredSize(image.size, HUGE_VAL, name, limit);
        return image;
    }
    const QByteArray magic = bytesAt(file, 0, 12);
    const auto format =
        std::ranges::find_if(formats, [&](const auto& each) { return magic.startsWith(each.first); });
    if (format == formats.end() || (magic.startsWith("RIFF") && !magic.endsWith("WEBP")))
        throwDamagedImage(name);
    const double density = format->second(image, file);
    if (image.size.empty())
        throwDamagedImage(name);
    checkDeclaredSize(image.size, density * static_cast<double>(file.size()), name);
    image.decoderBytes += image.fileBytes;
    return image;
}

bool isTruncatedJpeg(QIODevice& file)
{
    constexpr qint64 chunkBytes = 64 * KiB;
    // The search starts at the scan, since a thumbnail in an earlier segment has an end marker of its own.
    for (qint64 position = forEachJpegSegment(file, [](int, qint64) {}); position < file.size();
         position += chunkBytes) {
        if (bytesAt(file, position, chunkBytes + 1).contains("\xff\xd9"))
            return false;
    }
    return true;
}

} // namespace headroom
