#pragma once

#include "core/annotations/instance.h"
#include "core/media/image_file.h"

#include <QHash>

#include <map>

namespace headroom {

/// The objects of an image's masks, by their value in a label image or by the position of their file.
using NumberedObjects = std::map<int, Instance>;

/// Keeps the objects of a dataset's masks in the user's cache folder, since decoding a file for each takes
/// far longer than all else in opening it. An entry is known by the paths, sizes and dates of its files.
class ObjectCache {
public:
    /// A cache that is missing or damaged is empty.
    explicit ObjectCache(const QString& root);

    /// Calls `read` unless its result is known.
    NumberedObjects of(const ImageRef& image, const QStringList& masks,
                       const std::function<NumberedObjects()>& read);

    /// Keeps the entries that have been asked for. A cache that cannot be written only costs time.
    void save() const;

private:
    using Entries = QHash<QByteArray, QByteArray>;

    QString m_path;
    Entries m_stored;
    Entries m_used;
};

} // namespace headroom
