#pragma once

#include "core/media/image_file.h"

namespace headroom {

/// Decodes all channels at their own bit depth, upright and in the file's order: RGB, and alpha last.
PixelRows readUpright(const ImageRef& image);

/// Passes the upright image to `take`, band by band unless it has to be turned. Throws InputError.
void readUprightRows(const ImageRef& image, Rendering rendering, const RowSink& take);
/// The peak memory of readUprightRows().
Bytes uprightRowsBytes(const ImageRef& image);

/// Whether a PNG can hold the image's values: grey or RGB of 8 or 16 bits, or RGBA.
bool fitsPng(const PixelRows& image);

/// The image formats that another tool reads.
enum class ImageFormats : std::uint8_t { PngAndJpeg, Common };

/// Saves an image so that any tool sees the same upright pixels, at `stem` plus a suffix, which is returned.
/// A file is copied if it is upright as stored and in one of `formats`. All else becomes PNG, or TIFF where
/// PNG cannot hold the values. Throws InputError and Error.
QString saveUpright(const ImageRef& image, const QString& stem, ImageFormats formats);

} // namespace headroom
