#include "core/projects/packed_labels.h"

#include "core/media/mask_file.h"
#include "core/projects/records.h"

#include <QCborArray>

#include <set>

namespace headroom {
namespace {

std::set<int> classesIn(const Annotations& labels)
{
    std::set<int> used(labels.tags.begin(), labels.tags.end());
    if (!labels.mask.empty()) {
        for (const auto& [value, pixels] : countValues(cv::Mat_<int>(labels.mask))) {
            if (value != ignoredPixel)
                used.insert(value);
        }
    }
    for (const Instance& instance : labels.instances) {
        if (instance.hasBox())
            used.insert(instance.classIndex);
        for (int index = 0; index < std::ssize(instance.keypoints()); ++index) {
            if (instance.keypoints()[index].isPlaced())
                used.insert(index);
        }
    }
    return used;
}

} // namespace

QByteArray packed(ImageLabels labels, const QStringList& classes)
{
    QStringList used;
    for (const int index : classesIn(labels.annotations))
        used.append(classes[index]);
    used.sort();
    std::vector<int> newIndex;
    for (const QString& name : classes)
        newIndex.push_back(static_cast<int>(used.indexOf(name)));
    reindex(labels.annotations, newIndex, used.size());

    QCborArray parts;
    parts.append(QCborArray::fromStringList(used));
    for (const auto& [key, value] : recordsOf({}, labels))
        parts.append(QCborArray{nameOf(key.kind), qint64{key.number}, value});
    return parts.toCborValue().toCbor();
}

QStringList classesPackedIn(const QByteArray& bytes)
{
    return QCborValue::fromCbor(bytes).toArray().first().toVariant().toStringList();
}

ImageLabels unpacked(const QByteArray& bytes, const ProjectSchema& schema, cv::Size image)
{
    QCborArray parts = QCborValue::fromCbor(bytes).toArray();
    checkRecord(!parts.isEmpty());
    const ProjectSchema own{schema.kind, parts.takeFirst().toVariant().toStringList()};
    checkRecord(!own.traits().isPerPixel || own.classes.size() <= ignoredPixel);
    Records records;
    for (const QCborValue part : std::as_const(parts))
        records[{{}, recordKindNamed(part[0].toString()), part[1].toInteger()}] = part[2].toByteArray();
    ImageLabels labels = labelsFrom(records, own, image);

    std::vector<int> newIndex;
    for (const QString& name : own.classes)
        newIndex.push_back(schema.indexOf(name));
    reindex(labels.annotations, newIndex, schema.classes.size());
    return labels;
}

} // namespace headroom
