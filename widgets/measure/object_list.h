#pragma once

#include "core/measuring/quantities.h"

namespace headroom {

/// Some of the objects of a folder of predictions, in the unit that they are shown in.
struct ObjectList {
    struct Entry {
        int image = 0; ///< This and the next are indices, so an object's number is one more.
        int object = 0;

        auto operator<=>(const Entry&) const = default;
    };

    std::shared_ptr<const std::vector<MeasuredImage>> images = std::make_shared<std::vector<MeasuredImage>>();
    Selection selection;
    std::vector<Entry> entries;

    const MeasuredImage& imageOf(Entry entry) const { return (*images)[entry.image]; }
    const MeasuredObject& objectOf(Entry entry) const { return imageOf(entry).objects[entry.object]; }
    double valueOf(Entry entry, const Quantity& quantity) const
    {
        return quantity.of(objectOf(entry), selection.pixelSizeOf(imageOf(entry)));
    }

    /// Lists the objects that `selection` has. Unless that names a unit, images of several units are all in
    /// pixels.
    static ObjectList of(std::shared_ptr<const std::vector<MeasuredImage>> images, Selection selection);
    std::vector<Quantity> quantities() const;
    /// Such as "Area (µm²)".
    QString titleOf(const Quantity& quantity) const;
};

} // namespace headroom
