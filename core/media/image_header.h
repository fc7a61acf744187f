#pragma once

#include "core/media/image_file.h"

#include <QIODevice>

namespace headroom {

constexpr int maxImageSide = 32000; // OpenCV's warps address pixels with 16 bits.
constexpr std::int64_t maxImagePixels = 500'000'000;

/// Deflate's best compression ratio at one bit per pixel. No PNG, JPEG or GIF is denser.
constexpr double maxPixelsPerByte = 8 * 1032;

/// Throws InputError if an image of this size is past the limits, or has more pixels than its file can hold.
void checkDeclaredSize(cv::Size size, double maxPixels, const QString& name,
                       SizeLimit limit = SizeLimit::Whole);

/// Throws InputError if there are more channels than a cv::Mat can have.
void checkChannelCount(std::int64_t channels, const QString& name);

[[noreturn]] void throwDamagedImage(const QString& name);

/// Reads an image's header, and estimates the memory for decoding it. The size is as stored, not upright.
/// Throws InputError if the image is past the limits, or declares more pixels than the file can hold.
ImageRef readImageHeader(QIODevice& file, const QString& name, SizeLimit limit = SizeLimit::Whole);

/// Whether a JPEG is truncated. Decoders fill the missing part with grey.
bool isTruncatedJpeg(QIODevice& file);

} // namespace headroom
