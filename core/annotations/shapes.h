#pragma once

#include "core/annotations/box.h"

#include <opencv2/core.hpp>

#include <variant>

namespace headroom {

/// An annotation that was drawn on an image. Coordinates are in pixels from the image's top left corner.
struct Shape {
    struct Polygon {
        std::vector<cv::Point2f> corners;
    };

    /// A line or a point, which has no area of its own.
    struct Stroke {
        std::vector<cv::Point2f> points;
        bool isJoined = true; ///< Whether the points form a polyline. Otherwise each is a dot of its own.
    };

    /// A bitmap in run-length encoding (RLE). The first run is of pixels that are not set.
    struct Runs {
        cv::Rect area;
        bool isColumnMajor = false;
        std::vector<std::uint32_t> lengths;
    };

    static constexpr int ignored = -1; ///< The class index of an area that training ignores.

    std::variant<Polygon, Stroke, Runs> form;
    int classIndex = 0;
    int group = -1;     ///< Shapes of one class and group are parts of one object.
    bool isBox = false; ///< Whether the shape was drawn as a bounding box.
    int line = 0;       ///< The shape's line in its label file, or 0 if that is unknown.

    /// In rectangle() and ellipse(), `degrees` rotates the shape clockwise about its centre.
    static Polygon rectangle(const Bounds& bounds, float degrees = 0);
    static Polygon ellipse(const Bounds& bounds, float degrees = 0);
    /// Encodes the non-zero pixels of `bitmap`, whose corner lies at `topLeft` in the image.
    static Runs runsOf(const cv::Mat_<uchar>& bitmap, cv::Point topLeft);
    /// Decodes the `counts` string of COCO's compressed RLE. The result is empty if the text is invalid.
    static std::vector<std::uint32_t> decodeRleCounts(std::string_view text);

    Bounds bounds() const;
    /// Whether it says more about an object than a box does, be that upright or rotated.
    bool isOutline() const;
    Shape moved(cv::Point offset) const;
    /// Sets the pixels whose centres the shape covers.
    void paint(cv::Mat_<int>& canvas, int value) const;
};

using Shapes = std::vector<Shape>;

} // namespace headroom
