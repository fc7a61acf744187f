#include "core/media/tiff/tiff_layout.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/media/image_header.h"
#include "core/media/tiff/tiff_handle.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace headroom {

namespace {

using Colours = TiffPixels::Colours;
using Number = TiffPixels::Number;

constexpr std::uint32_t gdalNoDataTag = 42113;

int sideOf(const TiffHandle& tiff, std::uint32_t tag)
{
    return static_cast<int>(std::min<std::uint32_t>(tiff.field<std::uint32_t>(tag), 1'000'000'000));
}

Colours coloursOf(const TiffHandle& tiff)
{
    const bool isInterleavedJpeg = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG &&
                                   tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    switch (tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK)) {
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_MASK:
    case PHOTOMETRIC_CFA:
        return Colours::MinIsBlack;
    case PHOTOMETRIC_MINISWHITE:
        return Colours::MinIsWhite;
    case PHOTOMETRIC_RGB:
        return tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) >= 3 ? Colours::Rgb : Colours::MinIsBlack;
    case PHOTOMETRIC_PALETTE:
        return Colours::Palette;
    case PHOTOMETRIC_YCBCR:
        return isInterleavedJpeg ? Colours::Rgb : Colours::Other; // libjpeg converts it to RGB.
    default:
        return Colours::Other;
    }
}

/// An extra sample that is not declared to be alpha is data.
Alpha alphaOf(const TiffHandle& tiff)
{
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    if (TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0)
        return Alpha::None;
    if (kinds[count - 1] == EXTRASAMPLE_ASSOCALPHA)
        return Alpha::Premultiplied;
    return kinds[count - 1] == EXTRASAMPLE_UNASSALPHA ? Alpha::Straight : Alpha::None;
}

TiffPixels pixelsOf(const TiffHandle& tiff)
{
    TiffPixels pixels{.size = {sideOf(tiff, TIFFTAG_IMAGEWIDTH), sideOf(tiff, TIFFTAG_IMAGELENGTH)},
                      .samples = tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL),
                      .bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
                      .colours = coloursOf(tiff)};
    if (pixels.colours == Colours::Other)
        return {.size = pixels.size, .samples = 3, .colours = Colours::Other};
    const auto format = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (format == SAMPLEFORMAT_INT || format == SAMPLEFORMAT_IEEEFP)
        pixels.number = format == SAMPLEFORMAT_INT ? Number::Signed : Number::Float;
    if (pixels.samples > (pixels.colours == Colours::Rgb ? 3 : 1))
        pixels.alpha = alphaOf(tiff);
    return pixels;
}

void checkReadable(const TiffHandle& tiff, const TiffPixels& pixels, const QString& name)
{
    if (const auto compression = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION);
        TIFFIsCODECConfigured(compression) == 0)
        throw InputError(fill(Tr::tr("%1: has the TIFF compression %2, which cannot be read. Save it "
                                     "uncompressed, or with LZW or Deflate"),
                              name, compression));
    const bool isWholeBytes = pixels.bits == 8 || pixels.bits == 16 || pixels.bits == 32 || pixels.bits == 64;
    const bool isPacked = pixels.number == Number::Unsigned && pixels.bits >= 1 && pixels.bits <= 16;
    std::array<char, 1024> cause{};
    if (!(isWholeBytes || isPacked) || (pixels.number == Number::Float && pixels.bits < 16) ||
        tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT) >= SAMPLEFORMAT_COMPLEXINT ||
        (pixels.colours == Colours::Palette && (!isPacked || pixels.samples > 1)) ||
        (pixels.colours == Colours::Other && TIFFRGBAImageOK(tiff.get(), cause.data()) == 0))
        throw InputError(fill(Tr::tr("%1: has a kind of pixels that cannot be read. Save it as grey or RGB "
                                     "values of 8, 16 or 32 bits"),
                              name));
}

/// The size in the file of the page's largest strip or tile. Throws InputError if any lies past the end.
Bytes maxBlockBytesOf(const TiffHandle& tiff, const QString& name, Bytes fileBytes)
{
    const std::uint32_t blocks =
        TIFFIsTiled(tiff.get()) != 0 ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get());
    std::uint64_t maxLength = 0;
    for (std::uint32_t block = 0; block < blocks; ++block) {
        const std::uint64_t offset = TIFFGetStrileOffset(tiff.get(), block);
        const std::uint64_t length = TIFFGetStrileByteCount(tiff.get(), block);
        if (std::cmp_greater(offset, fileBytes) || length > fileBytes - offset)
            throwDamagedImage(name);
        maxLength = std::max(maxLength, length);
    }
    return static_cast<Bytes>(maxLength);
}

TiffPage pageOf(const TiffHandle& tiff, const TiffPixels& pixels, const QString& name, Bytes fileBytes)
{
    constexpr Bytes maxWholeStripBytes = MiB;
    constexpr Bytes codecTables = 128 * KiB;
    const auto compression = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION);
    const bool isTiled = TIFFIsTiled(tiff.get()) != 0;
    const bool isSparse = TIFFGetStrileOffset(tiff.get(), 0) == 0;
    // Some compression schemes have no maximum ratio, so only plain data is checked against the file's size.
    checkDeclaredSize(pixels.size,
                      compression == COMPRESSION_NONE && !isSparse ? 8 * static_cast<double>(fileBytes)
                                                                   : HUGE_VAL,
                      name, SizeLimit::ByRows);
    TiffPage page{.directory = TIFFCurrentDirOffset(tiff.get()),
                  .isPlanar = tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE &&
                              pixels.colours != Colours::Other,
                  .block = isTiled
                               ? cv::Size(sideOf(tiff, TIFFTAG_TILEWIDTH), sideOf(tiff, TIFFTAG_TILELENGTH))
                               : cv::Size(pixels.size.width,
                                          std::min(sideOf(tiff, TIFFTAG_ROWSPERSTRIP), pixels.size.height))};
    if (page.block.empty())
        throwDamagedImage(name);
    checkDeclaredSize(page.block, HUGE_VAL, name, isTiled ? SizeLimit::Whole : SizeLimit::ByRows);

    const int planes = page.isPlanar ? pixels.samples : 1;
    const int bitsPerPixel = pixels.colours == Colours::Other ? 64 : pixels.samples / planes * pixels.bits;
    const Bytes blockBytes = pixelCount(page.block) * bitsPerPixel / 8;
    page.isReadByLine =
        !isTiled && !isSparse && pixels.colours != Colours::Other && blockBytes > maxWholeStripBytes;
    // These codecs decode a line at a time. The others may hold a whole block, and as
    // much again as workspace.
    constexpr std::array streaming{COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE,
                                   COMPRESSION_DEFLATE, COMPRESSION_PACKBITS};
    const Bytes codec = codecTables + (std::ranges::count(streaming, compression) > 0 ? 0 : 2 * blockBytes);
    const Bytes rowOfBlocks = page.isReadByLine ? blockBytes / page.block.height
                                                : divideUp(pixels.size.width, page.block.width) * blockBytes;
    page.bufferBytes = planes * (maxBlockBytesOf(tiff, name, fileBytes) + codec + rowOfBlocks);
    return page;
}

/// Scanners and GIS tools add smaller copies of the image, and do not always mark them.
bool isPreview(const TiffHandle& tiff, cv::Size size, cv::Size full)
{
    const bool isMarked =
        (tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) != 0;
    return isMarked || (2 * size.width <= full.width + 1 &&
                        std::abs(size.height - size.width / full.aspectRatio()) <= 1.5);
}

/// A hyperstack has the channels of each slice next to each other.
void readFijiAxes(TiffLayout& layout, const QString& description)
{
    const auto number = [&](const QString& key) {
        return QRegularExpression(fill(R"(\n%1=(\d+))", key)).match(description).captured(1).toInt();
    };
    if (number("images") > std::ssize(layout.pages) * layout.pixels.samples)
        throw InputError(fill(Tr::tr("%1: lists only %2 of its %3 pages, as Fiji saves stacks of over 4 GiB. "
                                     "Save it as OME-TIFF, or in parts"),
                              layout.name, layout.pages.size(), number("images")));
    if (number("images") == std::ssize(layout.pages))
        layout.channelPages = std::max(number("channels"), 1);
}

/// OME-XML names the axes from the fastest to the slowest, as in "XYZCT".
void readOmeAxes(TiffLayout& layout, const QByteArray& description)
{
    const QXmlStreamAttributes pixels = omePixelsIn(description);
    const auto length = [&](QChar axis) { return std::max(pixels.value(QString("Size") + axis).toInt(), 1); };
    std::int64_t stride = 1;
    for (const QChar axis : pixels.value("DimensionOrder").toString().section('C', 0, 0).mid(2, 2))
        stride *= length(axis);
    // OME-XML counts the samples of a page among the channels. Channels that are stored in other files are
    // treated as images of their own.
    const int channels = length('C') / layout.pixels.samples;
    if (channels > 1 && stride <= std::ssize(layout.pages) / channels) {
        layout.channelPages = channels;
        layout.channelStride = static_cast<int>(stride);
    }
}

/// Unless it is told otherwise, tifffile stores each row of an array [height, width, channels] as a page.
void refuseRowsAsPages(const TiffLayout& layout)
{
    const cv::Size page = layout.pixels.size;
    if (layout.pixels.samples == 1 && 4 * page.width <= std::min<int>(page.height, layout.frames()))
        throw InputError(fill(Tr::tr("%1: has %2 pages of %3×%4 pixels, as an array with its channels last "
                                     "comes out of tifffile. Save it with planarconfig='contig'"),
                              layout.name, layout.frames(), page.width, page.height));
}

} // namespace

bool isTiff(QIODevice& file)
{
    const QByteArray magic = file.seek(0) ? file.peek(4).toHex() : QByteArray();
    return magic == "49492a00" || magic == "4d4d002a" || magic == "49492b00" || magic == "4d4d002b";
}

int TiffPixels::depth() const
{
    if (bits > 32 || (bits == 32 && number == Number::Unsigned))
        return CV_64F;
    if (number == Number::Float)
        return CV_32F;
    if (number == Number::Unsigned)
        return bits <= 8 ? CV_8U : CV_16U;
    return bits <= 16 ? CV_16S : CV_32S;
}

TiffLayout TiffLayout::read(QIODevice& file, const QString& name)
{
    const TiffHandle tiff(file, name);
    TiffLayout layout{.name = name,
                      .pixels = pixelsOf(tiff),
                      .orientation = orientationOfTag(tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION))};
    bool isNumber = false;
    if (const double noData = tiff.text(gdalNoDataTag).trimmed().toDouble(&isNumber);
        isNumber && std::isfinite(noData))
        layout.noData = noData;
    const QByteArray description = tiff.text(TIFFTAG_IMAGEDESCRIPTION);
    while (true) {
        const TiffPixels pixels = pixelsOf(tiff);
        if (layout.pages.empty() || !isPreview(tiff, pixels.size, layout.pixels.size)) {
            if (pixels != layout.pixels)
                throw InputError(fill(Tr::tr("%1: its pages differ in size or in their kind of pixels. Save "
                                             "each as a file of its own"),
                                      name));
            checkReadable(tiff, pixels, name);
            layout.pages.push_back(pageOf(tiff, pixels, name, file.size()));
        }
        if (TIFFLastDirectory(tiff.get()) != 0)
            break;
        if (TIFFReadDirectory(tiff.get()) == 0)
            throw InputError(fill(Tr::tr("%1: its page %2 is damaged"), name, layout.pages.size()));
    }
    if (description.startsWith("ImageJ="))
        readFijiAxes(layout, QString::fromLatin1(description));
    else if (description.contains("<OME"))
        readOmeAxes(layout, description);
    else if (description.startsWith(R"({"shape")"))
        refuseRowsAsPages(layout);
    if (std::ssize(layout.pages) % (std::int64_t{layout.channelPages} * layout.channelStride) != 0)
        throw InputError(fill(Tr::tr("%1: its %2 pages do not divide into the %3 channels that it declares. "
                                     "Save each series as a file of its own"),
                              name, layout.pages.size(), layout.channelPages));
    return layout;
}

std::vector<TiffPage> TiffLayout::pagesOf(int frame) const
{
    if (frame == allFrames)
        return pages;
    std::vector<TiffPage> framePages;
    framePages.reserve(channelPages);
    const int first = frame / channelStride * channelStride * channelPages + frame % channelStride;
    for (int channel = 0; channel < channelPages; ++channel)
        framePages.push_back(pages.at(first + channel * channelStride));
    return framePages;
}

void TiffLayout::describe(ImageRef& image) const
{
    const std::vector<TiffPage> framePages = pagesOf(image.frame);
    const auto samples = std::ssize(framePages) * pixels.samples;
    checkChannelCount(samples, name);
    // Pages that become channels give all their samples as they are stored.
    const bool isOnePage = framePages.size() == 1;
    image.size = pixels.size;
    image.orientation = orientation;
    image.hasPalette = pixels.colours == Colours::Palette && isOnePage;
    image.isColour = pixels.colours == Colours::Rgb || pixels.colours == Colours::Other || image.hasPalette;
    image.hasAlpha = pixels.alpha != Alpha::None && isOnePage;
    image.extraChannels =
        std::max(static_cast<int>(samples) - (image.isColour ? 3 : 1) - (image.hasAlpha ? 1 : 0), 0);
    image.isHighBitDepth = pixels.depth() != CV_8U && !image.hasPalette;
    image.isStack = image.frame == allFrames && frames() > 1;
    image.isBanded = true;
    // The decoder holds one band, and the lines that the band is assembled from.
    const Bytes line = pixels.size.width * samples * Bytes{sizeof(double)};
    image.decoderBytes = std::min<Bytes>(MiB, line * pixels.size.height) + 4 * line;
    for (const TiffPage& page : framePages)
        image.decoderBytes += page.bufferBytes;
}

QXmlStreamAttributes omePixelsIn(const QByteArray& description)
{
    QXmlStreamReader xml(description);
    while (!xml.atEnd() && !(xml.isStartElement() && xml.name() == u"Pixels"))
        xml.readNext();
    return xml.attributes();
}

} // namespace headroom
