#pragma once

#include "core/base/box.h"
#include "core/base/numbers.h"

#include <QString>

namespace headroom {

/// What a COCO file says about boxes. Ids are text, since not every tool writes them as numbers.
struct CocoFile {
    struct Image {
        QString name; ///< Empty if annotations refer to an id that no image has.
        int width = 0;
        int height = 0;
        Boxes boxes; ///< Their class is an index in `categories`.
    };
    struct Category {
        QString id;
        QString name; ///< Empty if annotations refer to an id that no category has.
    };

    std::vector<Image> images;
    std::vector<Category> categories;
    std::int64_t boxless = 0; ///< Annotations without a bbox.
    bool hasBoxes = false;
    bool hasKeypoints = false;
    QString repeatedImageId; ///< One that two images share, if any.
    Bytes readingBytes = 0;

    /// Throws InputError.
    static CocoFile read(const QString& path);
};

} // namespace headroom
