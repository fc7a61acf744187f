#include "core/annotations/pose_text.h"

#include "core/io/csv.h"

namespace headroom {

namespace {

/// Rounds to four decimals, since further digits are only float error.
double rounded(float value)
{
    return std::round(value * 1e4) / 1e4;
}

} // namespace

QJsonArray keypointsToJson(const Annotations& annotations)
{
    QJsonArray instances;
    for (const Instance& instance : annotations.instances) {
        QJsonArray points;
        for (const Keypoint& point : instance.keypoints()) {
            QJsonArray numbers{rounded(point.x), rounded(point.y)};
            if (instance.origin == Instance::Origin::Model)
                numbers.append(rounded(point.score));
            points.append(point.isPlaced() ? QJsonValue(numbers) : QJsonValue());
        }
        if (!points.isEmpty())
            instances.append(points);
    }
    return instances;
}

QByteArray deepLabCutHeader(const QStringList& keypoints, const QStringList& individuals)
{
    const auto cellsOf = [](const QStringList& names, qsizetype span) {
        QString cells;
        for (const QString& name : names)
            cells += (',' + csvText(name)).repeated(span);
        return cells.toUtf8();
    };
    const qsizetype animals = std::max<qsizetype>(individuals.size(), 1);
    return "scorer" + cellsOf({"Headroom"}, 3 * animals * keypoints.size()) +
           (individuals.isEmpty() ? QByteArray()
                                  : "\nindividuals" + cellsOf(individuals, 3 * keypoints.size())) +
           "\nbodyparts" + cellsOf(keypoints, 3).repeated(animals) + "\ncoords" +
           QByteArray(",x,y,likelihood").repeated(animals * keypoints.size()) + '\n';
}

QByteArray deepLabCutRow(const QString& index, const Pose& pose)
{
    QByteArray row = index.toUtf8();
    for (const Keypoint& point : pose) {
        for (const float value : {point.x, point.y, point.score})
            row += ',' + (point.isPlaced()
                              ? QByteArray::number(rounded(value), 'f', QLocale::FloatingPointShortest)
                              : QByteArray());
    }
    return row + '\n';
}

} // namespace headroom
