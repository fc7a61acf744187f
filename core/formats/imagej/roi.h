#pragma once

#include "core/annotations/region.h"

namespace headroom {

/// A region of interest, as ImageJ keeps it in a .roi file.
struct Roi {
    std::optional<Shape::Polygon> outline; ///< Lines and points have none.
    int group = 0;                         ///< What the ROI Manager calls its group, or 0 for none.
    int position = 0;                      ///< The slice of a stack that it belongs to, from 1, or 0 for all.

    /// `name` is for messages. Throws InputError.
    static Roi parse(const QByteArray& bytes, const QString& name);
    /// Writes a polygon. Its corners must be those of pixels.
    QByteArray encoded() const;
};

} // namespace headroom
