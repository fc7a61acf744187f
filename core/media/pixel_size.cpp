#include "core/media/pixel_size.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/media/tiff/tiff_handle.h"
#include "core/media/tiff/tiff_layout.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <tiffio.h>

namespace headroom {
namespace {

std::optional<PixelSize> squareOf(double width, double height, QString unit)
{
    static const QRegularExpression micrometre(R"(^((u|µ|μ|\\u00B5)m|microns?|micromet(er|re)s?)$)");
    unit.replace(micrometre, "um");
    const bool isLength = QStringList{"nm", "um", "mm", "cm", "m", "km", "in"}.contains(unit);
    if (!isLength || !std::isnormal(width) || width < 0 || !(std::abs(height / width - 1) < 0.005))
        return std::nullopt;
    // A TIFF's resolution is a float, whose further digits are error.
    return PixelSize{QString::number(std::sqrt(width * height), 'g', 7).toDouble(), unit};
}

std::optional<PixelSize> sizeInOme(const QString& description)
{
    const QXmlStreamAttributes pixels = omePixelsIn(description.toUtf8());
    const QString unit = pixels.value("PhysicalSizeXUnit").toString();
    if (unit != pixels.value("PhysicalSizeYUnit"))
        return std::nullopt;
    return squareOf(pixels.value("PhysicalSizeX").toDouble(), pixels.value("PhysicalSizeY").toDouble(),
                    unit.isEmpty() ? "um" : unit);
}

/// Whether a pixel of this many centimetres is one of the resolutions that programs write when they know
/// none.
bool isForPrinting(double length)
{
    return std::ranges::any_of(std::array{1.0, 2.54, 72.0, 96.0, 100.0, 150.0, 180.0, 240.0, 300.0, 350.0},
                               [&](double perInch) { return std::abs(length * perInch / 2.54 - 1) < 0.015; });
}

} // namespace

PixelSize PixelSize::parse(const QString& text)
{
    static const QRegularExpression form(R"(^\s*(\d*[.,]?\d+(?:[eE][-+]?\d+)?)\s*(\p{L}+)\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const double length = match.captured(1).replace(',', '.').toDouble();
    if (const std::optional<PixelSize> size = squareOf(length, length, match.captured(2)))
        return *size;
    throw InputError(
        fill(Tr::tr("“%1” is no size of a pixel. Give a number and nm, um, mm, cm, m or in, as in 0.65um."),
             text));
}

std::optional<PixelSize> PixelSize::ofFile(const QString& path)
{
    QFile file(path);
    openForReading(file);
    if (!isTiff(file))
        return std::nullopt;
    const TiffHandle tiff(file, path);
    const QString description = QString::fromUtf8(tiff.text(TIFFTAG_IMAGEDESCRIPTION));
    const auto stated = [&](const char* pattern) {
        return QRegularExpression(pattern).match(description).captured(1);
    };
    if (description.contains("<OME"))
        return sizeInOme(description);
    if (description.startsWith("Aperio")) {
        const double length = stated(R"(\|MPP = ([\d.]+))").toDouble();
        return squareOf(length, length, "um");
    }
    const double width = 1.0 / tiff.field<float>(TIFFTAG_XRESOLUTION);
    const double height = 1.0 / tiff.field<float>(TIFFTAG_YRESOLUTION);
    if (description.startsWith("ImageJ=")) {
        const QString unit = stated(R"(\nunit=(.+))");
        return unit == "inch" ? std::nullopt : squareOf(width, height, unit);
    }
    if (tiff.field<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT) != RESUNIT_CENTIMETER || isForPrinting(width))
        return std::nullopt;
    const bool isMicroscopic = width < 0.001;
    const double factor = isMicroscopic ? 10'000 : 10;
    return squareOf(factor * width, factor * height, isMicroscopic ? "um" : "mm");
}

} // namespace headroom
