#pragma once

#include "core/base/numbers.h"

#include <QIODevice>

#include <opencv2/core.hpp>

namespace headroom {

constexpr int largestImageSide = 32000; // OpenCV's warps address pixels with 16 bits.
constexpr std::int64_t mostImagePixels = 500'000'000;

/// In a byte: Deflate's best, at one bit a pixel. No PNG, JPEG or GIF is denser.
constexpr double densestPixels = 8 * 1032;

/// Throws InputError if an image of this size is past the limits, or has more pixels than its file can hold.
void checkImageClaim(cv::Size size, double mostPixels, const QString& name);

/// Refuses, before a decoder allocates anything, what is past the limits or claims more than the file can
/// hold. Leaves the file at its start. Throws InputError.
void checkImageHeader(QIODevice& file, const QString& name);

/// Whether a JPEG lacks the end of its picture. Decoders fill that with grey.
bool isCutShortJpeg(QByteArrayView bytes);

} // namespace headroom
