#pragma once

#include <QString>

#include <optional>

namespace headroom {

/// How much of the world the side of one pixel spans.
struct PixelSize {
    double length = 1;
    QString unit = "px";

    /// Takes a text such as "0.65um" or "0.05 mm". Throws InputError.
    static PixelSize parse(const QString& text);
    /// What the metadata of a TIFF says: that of OME, Aperio or ImageJ, or a resolution in centimetres. A
    /// resolution in inches is for printing, and pixels that are not square have no one size. Throws
    /// InputError.
    static std::optional<PixelSize> ofFile(const QString& path);

    bool operator==(const PixelSize&) const = default;
};

} // namespace headroom
