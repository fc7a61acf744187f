#include "core/data/mask_file.h"

#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/image_header.h"

#include <QFile>
#include <QImageReader>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

/// The raw indices of a palette image, which OpenCV would expand to colours. Empty for any other image.
cv::Mat readPaletteIndices(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    if (reader.imageFormat() != QImage::Format_Indexed8 && reader.imageFormat() != QImage::Format_Mono)
        return {};
    // One-bit grey is black and white, whereas one-bit palette entries are indices like any others.
    QImage image = reader.read();
    const bool isBlackAndWhite = image.depth() == 1 && image.allGray();
    image.convertTo(isBlackAndWhite ? QImage::Format_Grayscale8 : QImage::Format_Indexed8);
    if (image.isNull())
        throw InputError(fill(Tr::tr("%1: cannot be read: %2"), path, reader.errorString()));
    return cv::Mat(image.height(), image.width(), CV_8U, image.bits(), image.bytesPerLine()).clone();
}

/// Grey or palette values as they are stored, or colours packed into CV_32S.
cv::Mat valuesOf(cv::Mat stored)
{
    if (stored.channels() == 1)
        return stored;
    if (stored.type() != CV_8UC3) {
        cv::extractChannel(stored, stored, 0);
        return stored;
    }
    cv::Mat_<MaskValue> values(stored.size());
    std::transform(stored.begin<cv::Vec3b>(), stored.end<cv::Vec3b>(), values.begin(),
                   [](const cv::Vec3b& bgr) {
                       const bool isGrey = bgr[0] == bgr[1] && bgr[1] == bgr[2];
                       return isGrey ? bgr[0] : colourFlag + (bgr[2] * 256 + bgr[1]) * 256 + bgr[0];
                   });
    return values;
}

/// A mask that was painted on a clear layer may be all of one colour, with its shape in the alpha channel.
/// Empty for any other image.
cv::Mat readAlphaShape(const QString& path)
{
    if (QImageReader::imageFormat(path) != "png")
        return {};
    QImageReader reader(path, "png");
    if (reader.imageFormat() != QImage::Format_ARGB32)
        return {};
    QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    std::vector<cv::Mat> channels;
    cv::split(cv::Mat(image.height(), image.width(), CV_8UC4, image.bits(), image.bytesPerLine()), channels);
    const auto isFlat = [](const cv::Mat& channel) {
        return cv::countNonZero(channel != channel.at<uchar>(0, 0)) == 0;
    };
    return !image.isNull() && std::all_of(channels.begin(), channels.end() - 1, isFlat) &&
                   !isFlat(channels.back())
               ? channels.back()
               : cv::Mat();
}

cv::Mat readStoredValues(const QString& path)
{
    QFile file(path);
    openForReading(file);
    checkImageHeader(file, path);
    for (const auto read : {readPaletteIndices, readAlphaShape}) {
        if (cv::Mat values = read(path); !values.empty())
            return values;
    }
    return valuesOf(decodeStored(path));
}

class FrameMask final : public MaskSource {
public:
    FrameMask(std::shared_ptr<const FrameStore> store, int frame) : m_store(std::move(store)), m_frame(frame)
    {
    }

    cv::Mat values() const override { return valuesOf(m_store->decode(m_frame)); }

private:
    std::shared_ptr<const FrameStore> m_store;
    int m_frame;
};

class JoinedMask final : public MaskSource {
public:
    explicit JoinedMask(QStringList paths) : m_paths(std::move(paths)) {}

    cv::Mat values() const override
    {
        cv::Mat joined;
        for (const QString& path : m_paths) {
            const cv::Mat part = readStoredValues(path) != 0;
            if (!joined.empty() && joined.size() != part.size())
                throw InputError(fill(Tr::tr("%1: has another size than %2"), path, m_paths.first()));
            joined = joined.empty() ? part : cv::Mat(joined | part);
        }
        return joined;
    }

private:
    QStringList m_paths;
};

cv::Mat readUpright(const QString& path, const ImageRef& image, const MaskSource* source)
{
    cv::Mat mask = source != nullptr ? source->values() : readStoredValues(path);
    // A mask is drawn on the upright image, unless its size shows that the tool ignored the EXIF tag.
    if (mask.size() != image.size)
        mask = turnUpright(mask, image.orientation);
    if (mask.size() != image.size) {
        throw InputError(fill(Tr::tr("%1: is %2×%3, but its image is %4×%5"), path, mask.cols, mask.rows,
                              image.size.width, image.size.height));
    }
    return mask;
}

} // namespace

cv::Vec3i colourOf(MaskValue value)
{
    if (value < colourFlag)
        return cv::Vec3i::all(value);
    const auto rgb = static_cast<QRgb>(value);
    return {qRed(rgb), qGreen(rgb), qBlue(rgb)};
}

QString nameOfValue(MaskValue value)
{
    return value < colourFlag ? QString::number(value) : QColor(static_cast<QRgb>(value - colourFlag)).name();
}

std::uint8_t MaskCoding::classOf(MaskValue value) const
{
    auto found = std::ranges::find(values, value);
    if (found == values.end()) {
        if (others == Others::Ignored || value == ignoredValue)
            return ignoredPixel;
        found = others == Others::Foreground ? values.begin() + 1
                                             : std::ranges::min_element(values, {}, [&](MaskValue other) {
                                                   return cv::norm(colourOf(other) - colourOf(value));
                                               });
    }
    return static_cast<std::uint8_t>(merged.empty() ? found - values.begin()
                                                    : merged[found - values.begin()]);
}

std::shared_ptr<const MaskSource> maskAmong(std::shared_ptr<const FrameStore> store, int frame)
{
    return std::make_shared<FrameMask>(std::move(store), frame);
}

std::shared_ptr<const MaskSource> maskJoining(QStringList paths)
{
    return std::make_shared<JoinedMask>(std::move(paths));
}

cv::Mat readMaskValues(const QString& path, const ImageRef& image, const MaskSource* source)
{
    cv::Mat values;
    readUpright(path, image, source).convertTo(values, CV_32S);
    return values;
}

ValueCounts countValues(const cv::Mat& values)
{
    ValueCounts counts;
    const MaskValue* const end = values.ptr<MaskValue>() + values.total();
    for (const auto* run = values.ptr<MaskValue>(); run != end;) {
        const MaskValue* const next = std::find_if(run, end, [&](MaskValue value) { return value != *run; });
        counts[*run] += next - run;
        run = next;
    }
    return counts;
}

std::uint32_t crcOfValues(const cv::Mat& values)
{
    Checksum sum;
    for (int row = 0; row < values.rows; ++row)
        sum.add({values.ptr(row), static_cast<qsizetype>(values.cols * values.elemSize())});
    return sum.crc;
}

cv::Mat readMask(const QString& path, const ImageRef& image, const MaskCoding& coding, cv::Size size,
                 const MaskSource* source)
{
    cv::Mat stored = readUpright(path, image, source);
    // Any blend of two values could be a third class, so only the nearest pixel will do.
    if (stored.size() != size)
        cv::resize(stored, stored, size, 0, 0, cv::INTER_NEAREST_EXACT);

    cv::Mat mask(size, CV_8U);
    cv::Mat_<MaskValue> row;
    MaskValue lastValue = 0;
    std::uint8_t lastClass = coding.classOf(lastValue);
    for (int y = 0; y < size.height; ++y) {
        stored.row(y).convertTo(row, CV_32S);
        std::transform(row[0], row[0] + size.width, mask.ptr(y), [&](MaskValue value) {
            if (std::exchange(lastValue, value) != value)
                lastClass = coding.classOf(value);
            return lastClass;
        });
    }
    return mask;
}

Bytes maskDecodingBytes(const ImageRef& mask)
{
    // A palette's indices are copied once, and colours are packed into values.
    Bytes perPixel = mask.isDeep || mask.hasPalette ? 2 : 1;
    if (mask.isColour && !mask.hasPalette)
        perPixel = 3 * perPixel + Bytes{sizeof(MaskValue)};
    return mask.fileBytes + pixelCount(mask.size) * perPixel;
}

} // namespace headroom
