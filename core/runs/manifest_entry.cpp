#include "core/runs/manifest_entry.h"

#include "core/annotations/region.h"
#include "core/base/text.h"
#include "core/io/checksum.h"
#include "core/io/files.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>

namespace headroom {
namespace {

void addPixels(QCryptographicHash& hash, const ImageRef& image)
{
    // A frame is hashed by its pixels, since its file may gain other frames or be a video of many gigabytes.
    if (image.store) {
        readRows(image, Rendering::Picture, [&](const PixelRows& rows) {
            for (int y = 0; y < rows.values.rows; ++y)
                hash.addData(QByteArray::fromRawData(rows.values.ptr<char>(y), bytesOf(rows.values.row(y))));
        });
        return;
    }
    QFile file(image.path);
    openForReading(file);
    forEachChunk(file, file.size(), [&](const QByteArray& chunk) { hash.addData(chunk); });
}

QString digestOf(const std::function<void(QCryptographicHash&)>& addAll)
try {
    // MD5 is Qt's fastest hash, and only has to detect accidental changes.
    QCryptographicHash hash(QCryptographicHash::Md5);
    addAll(hash);
    return hash.result().first(8).toHex();
} catch (const InputError&) {
    return {};
}

} // namespace

QString manifestName(const QString& root, const Sample& sample)
{
    return sample.key.isEmpty() ? sample.image.path.sliced(root.size() + 1) : sample.key;
}

ManifestEntry ManifestEntry::parse(const QString& text)
{
    static const QRegularExpression range(R"(^(.*)#(\d+)-(\d+)$)");
    const QRegularExpressionMatch packed = range.match(text);
    if (!packed.hasMatch())
        return {text};
    return {packed.captured(1), packed.captured(2).toLongLong(), packed.captured(3).toLongLong()};
}

std::uint32_t labelsCrc(const Dataset& dataset, std::span<const int> indices)
{
    Checksum sum;
    for (const int index : indices) {
        const Sample& sample = dataset.samples[index];
        sum.add(QByteArray::number(sample.mask ? qint64{sample.mask->crc} : sample.annotations.tag()) + ',');
        for (const Box& box :
             sample.annotations.boxes()) { // Coordinates are rounded to a hundredth of a pixel.
            for (const float edge : {box.bounds.left, box.bounds.top, box.bounds.right, box.bounds.bottom})
                sum.add(QByteArray::number(qRound(100.0 * edge)) + ',');
            sum.add(QByteArray::number(box.classIndex) + ',' +
                    QByteArray::number(static_cast<int>(box.role)) + ',');
        }
        for (const Instance& object : sample.annotations.instances) {
            if (!object.region().empty())
                sum.add(compressedRle(bitmapOf(object.region(), sample.image.size), sample.image.size));
        }
        for (const Pose& pose : sample.annotations.poses()) {
            for (const Keypoint& point : pose)
                sum.add(point.isPlaced() ? fill("%1,%2,%3,", QString::number(point.x, 'f', 2),
                                                QString::number(point.y, 'f', 2), point.isHidden)
                                               .toUtf8()
                                         : "-,");
        }
    }
    return sum.crc;
}

QString pixelsDigest(const Dataset& dataset, std::span<const int> indices)
{
    return digestOf([&](QCryptographicHash& hash) {
        for (const int index : indices)
            addPixels(hash, dataset.samples[index].image);
    });
}

QString pixelsDigest(const ImageRef& image)
{
    return digestOf([&](QCryptographicHash& hash) { addPixels(hash, image); });
}

} // namespace headroom
