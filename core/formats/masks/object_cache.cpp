#include "core/formats/masks/object_cache.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

namespace headroom {
namespace {

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// Each object is one bitmap, as objectOf() makes it.
QByteArray encoded(const NumberedObjects& objects)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto& [number, object] : objects) {
        const auto& [area, isColumnMajor, lengths] = std::get<Shape::Runs>(object.region().front().form);
        stream << number << area.x << area.y << area.width << area.height
               << QList<quint32>(lengths.begin(), lengths.end());
    }
    return bytes;
}

NumberedObjects decoded(const QByteArray& bytes)
{
    NumberedObjects objects;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        int number = 0;
        cv::Rect area;
        QList<quint32> lengths;
        stream >> number >> area.x >> area.y >> area.width >> area.height >> lengths;
        objects[number].edit().region = {{Shape::Runs{area, false, {lengths.begin(), lengths.end()}}}};
        objects[number].bounds = boundsOf(area);
    }
    return objects;
}

} // namespace

ObjectCache::ObjectCache(const QString& root)
    : m_path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/headroom/objects-1/" +
             digestOf(root.toUtf8()).toHex())
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray digest = file.read(digestOf({}).size());
    if (const QByteArray content = file.readAll(); digestOf(content) == digest) {
        QDataStream stream(content);
        stream >> m_stored;
    }
}

NumberedObjects ObjectCache::of(const ImageRef& image, const QStringList& masks,
                                const std::function<NumberedObjects()>& read)
{
    QString stamp = fill("%1 %2 %3 %4 %5", image.frame, image.size.width, image.size.height,
                         static_cast<int>(image.orientation), int{image.isMaskAsStored});
    for (const QString& mask : masks) {
        const QFileInfo file(mask);
        stamp += fill("\n%1 %2 %3", mask, file.size(), file.metadataChangeTime().toMSecsSinceEpoch());
    }
    const QByteArray key = digestOf(stamp.toUtf8());
    return decoded(m_used[key] = m_stored.contains(key) ? m_stored[key] : encoded(read()));
}

void ObjectCache::save() const
try {
    if (m_used == m_stored)
        return;
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream << m_used;
    makeFolder(QFileInfo(m_path).path());
    writeFile(m_path, digestOf(content) + content);
} catch (const Error&) {
    return;
}

} // namespace headroom
