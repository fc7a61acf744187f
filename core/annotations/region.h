#pragma once

#include "core/annotations/instance.h"
#include "core/base/numbers.h"

#include <QByteArray>

#include <opencv2/core.hpp>

/// Conversions between an object's forms: shapes, pixels, a polygon, run lengths and a box.
namespace headroom {

/// The pixels of an object, within a rectangle of its image.
struct Bitmap {
    cv::Mat_<uchar> pixels; ///< Not 0 where the object is.
    cv::Point topLeft;

    cv::Rect rect() const { return {topLeft, pixels.size()}; }
    /// The number of the object's pixels.
    int area() const { return pixels.empty() ? 0 : cv::countNonZero(pixels); }
    /// The part that lies in `area`. It shares its pixels with this one.
    Bitmap within(cv::Rect area) const;
};

/// An image size that cuts no object off.
inline const cv::Size unbounded(1 << 24, 1 << 24);

/// The rectangle around the shapes, as far as they lie in the image.
Bounds boundsOf(const Shapes& region, cv::Size image);
/// Paints the union of the shapes, as far as it lies in the image.
Bitmap bitmapOf(const Shapes& region, cv::Size image);

/// The number of pixels in the union of the shapes.
inline int areaOf(const Shapes& region)
{
    return bitmapOf(region, unbounded).area();
}
/// About the memory that a region of this height takes, with a few runs in each row.
constexpr Bytes bytesOfRegion(double rows)
{
    return 256 + static_cast<Bytes>(16 * rows);
}
/// An instance of class 0 with these pixels, and the box around them. That has no area if there are none.
Instance objectOf(const Bitmap& bitmap);

/// Maps a region by `affine`, which counts from the corner of the first pixel. Of a bitmap, only what lands
/// in an image of the size `target` is kept.
Shapes transformed(Shapes region, const cv::Matx23d& affine, cv::Size target);

/// An instance's own box, or else the one around its region or keypoints. It is clipped to the image, and so
/// may have no area.
Bounds boxOf(const Instance& instance, cv::Size image);

/// Traces each part and each hole of a bitmap along the corners of its pixels.
std::vector<std::vector<cv::Point>> ringsOf(const Bitmap& bitmap);

/// Traces one polygon along the corners of the pixels, which covers exactly the bitmap under the even-odd
/// rule. Holes and separate parts are joined to it by lines without width.
std::vector<cv::Point2f> outlineOf(const Bitmap& bitmap);

/// The `counts` string of COCO's compressed run-length encoding (RLE), which Shape::decodeRleCounts() reads.
QByteArray compressedRle(const Bitmap& bitmap, cv::Size image);

/// Makes an instance with a region of each 8-connected area of a semantic mask. Class 0 is the background and
/// 255 is ignored, so an instance's class is its mask class minus 1.
std::vector<Instance> objectsIn(const cv::Mat_<uchar>& mask);

} // namespace headroom
