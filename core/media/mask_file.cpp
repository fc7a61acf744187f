#include "core/media/mask_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/checksum.h"
#include "core/io/files.h"
#include "core/media/decoding_limit.h"
#include "core/media/image_header.h"
#include "core/media/row_converter.h"

#include <QFile>
#include <QImageReader>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

/// The raw indices of a palette image, which OpenCV would expand to colours.
cv::Mat readPaletteIndices(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    // One-bit grey is black and white, whereas one-bit palette entries are indices like any others.
    QImage image = reader.read();
    const bool isBlackAndWhite = image.depth() == 1 && image.allGray();
    image.convertTo(isBlackAndWhite ? QImage::Format_Grayscale8 : QImage::Format_Indexed8);
    if (image.isNull())
        throw InputError(fill(Tr::tr("%1: cannot be read: %2"), path, reader.errorString()));
    return cv::Mat(image.height(), image.width(), CV_8U, image.bits(), image.bytesPerLine()).clone();
}

bool isConstant(const cv::Mat& plane)
{
    double lowest = 0;
    double highest = 0;
    cv::minMaxLoc(plane, &lowest, &highest);
    return lowest == highest;
}

/// A mask that was painted on a transparent layer may be all of one colour, with its shape only
/// in the alpha channel.
bool hasShapeInAlpha(const PixelRows& whole)
{
    return whole.values.type() == CV_8UC4 && whole.isBgr && !isConstant(whole.plane(3)) &&
           isConstant(whole.plane(0)) && isConstant(whole.plane(1)) && isConstant(whole.plane(2));
}

cv::Mat packedColours(const PixelRows& band)
{
    cv::Mat_<cv::Vec3b> rgb;
    cv::merge(std::vector{band.plane(0), band.plane(1), band.plane(2)}, rgb);
    cv::Mat_<MaskValue> values(rgb.size());
    std::transform(rgb.begin(), rgb.end(), values.begin(), [](const cv::Vec3b& colour) {
        const bool isGrey = colour[0] == colour[1] && colour[1] == colour[2];
        return isGrey ? colour[0] : colourFlag + (colour[0] * 256 + colour[1]) * 256 + colour[2];
    });
    return values;
}

/// Converts a plane to CV_32S, with `ignoredValue` where there is no data. A no-data value of 0 is kept as a
/// class, since GIS tools declare the background to be no-data too.
cv::Mat wholeNumbersOf(const cv::Mat& plane, std::optional<double> noData, const QString& name)
{
    const cv::Mat missing = missingIn(plane, noData == 0.0 ? std::nullopt : noData);
    cv::Mat_<double> stored;
    plane.convertTo(stored, CV_64F);
    stored.setTo(0, missing);
    const auto invalid = std::find_if(stored.begin(), stored.end(), [](double value) {
        return value != std::trunc(value) || std::abs(value) >= colourFlag;
    });
    if (invalid != stored.end())
        throw InputError(fill(Tr::tr("%1: has the value %2, but the classes of a mask must be whole numbers "
                                     "below %3. Round them, or number them anew"),
                              name, *invalid, formatCount(colourFlag)));
    cv::Mat values;
    stored.convertTo(values, CV_32S);
    return values.setTo(ignoredValue, missing);
}

cv::Mat valuesOf(const PixelRows& band, const QString& name)
{
    if (band.isColour && band.values.depth() == CV_8U && band.channels() <= 4)
        return packedColours(band);
    cv::Mat first = band.plane(0);
    for (int channel = 1; channel < band.channels(); ++channel) {
        if (cv::countNonZero(band.plane(channel) != first) > 0)
            throw InputError(
                fill(Tr::tr("%1: has %2 channels or pages that differ, but a mask has one number "
                            "for each pixel. Join them into one"),
                     name, band.channels()));
    }
    return first.depth() <= CV_16U && !band.noData ? first : wholeNumbersOf(first, band.noData, name);
}

/// Returns grey or palette values as they are stored, or colours packed into CV_32S, not yet upright.
cv::Mat decodeValues(const ImageRef& mask)
{
    cv::Mat values;
    readRows(mask, Rendering::Values, [&](const PixelRows& rows) {
        if (rows.isWhole() && (rows.values.type() == CV_8UC1 || rows.values.type() == CV_16UC1) &&
            !rows.noData) {
            values = rows.values;
        } else if (hasShapeInAlpha(rows)) {
            values = rows.plane(3);
        } else {
            rows.forEachBand([&](const PixelRows& band) {
                const cv::Mat bandValues = valuesOf(band, mask.location());
                values.create(band.imageSize(), bandValues.type());
                bandValues.copyTo(values.rowRange(band.top, band.top + bandValues.rows));
            });
        }
    });
    return values;
}

/// Reads a mask file, and applies the file's own orientation tag if it has one.
cv::Mat readStoredValues(const QString& path)
{
    QFile file(path);
    openForReading(file);
    const ImageRef mask = readImageHeader(file, path);
    DecodingLimit::require(maskDecodingBytes(mask) + pixelCount(mask.size) * Bytes{sizeof(MaskValue)}, path);
    return turnUpright(mask.hasPalette && !mask.isBanded ? readPaletteIndices(path) : decodeValues(mask),
                       mask.orientation);
}

class FrameMask final : public MaskSource {
public:
    FrameMask(std::shared_ptr<const FrameStore> store, int frame, const QString& path)
        : m_mask{.path = path, .frame = frame, .store = std::move(store)}
    {
        m_mask.store->describe(m_mask);
    }

    cv::Mat values() const override { return turnUpright(decodeValues(m_mask), m_mask.orientation); }

private:
    ImageRef m_mask;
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

cv::Mat readUprightMask(const QString& path, const ImageRef& image, const MaskSource* source)
{
    cv::Mat mask = source != nullptr ? source->values() : readStoredValues(path);
    // A mask is drawn on the upright image, unless its size or resolveMaskOrientations() says otherwise.
    if (mask.size() != image.size || image.isMaskAsStored)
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

std::shared_ptr<const MaskSource> maskFromFrame(std::shared_ptr<const FrameStore> store, int frame,
                                                const QString& path)
{
    return std::make_shared<FrameMask>(std::move(store), frame, path);
}

std::shared_ptr<const MaskSource> unionOfMasks(QStringList paths)
{
    return std::make_shared<JoinedMask>(std::move(paths));
}

cv::Mat readMaskValues(const QString& path, const ImageRef& image, const MaskSource* source)
{
    if (source != nullptr) // A source may hold its result and one part, each at four bytes a pixel.
        DecodingLimit::require(2 * pixelCount(image.size) * Bytes{sizeof(MaskValue)}, path);
    cv::Mat values = readUprightMask(path, image, source);
    values.convertTo(values, CV_32S);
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
    cv::Mat stored = readUprightMask(path, image, source);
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
            if (value != lastValue) {
                lastValue = value;
                lastClass = coding.classOf(value);
            }
            return lastClass;
        });
    }
    return mask;
}

Bytes maskDecodingBytes(const ImageRef& mask)
{
    const Bytes pixels = pixelCount(mask.size);
    if (mask.hasPalette && !mask.isBanded) // Qt's indices are copied once.
        return mask.fileBytes + 2 * pixels;
    // Grey values that are decoded whole need no second copy. Colours and the bands of a TIFF are copied into
    // a separate array of mask values.
    const bool isPacked = mask.isBanded || mask.isColour;
    return mask.decoderBytes +
           pixels * ((mask.isJpeg ? mask.channels() : 0) + (isPacked ? Bytes{sizeof(MaskValue)} : 0));
}

} // namespace headroom
