#include "core/measuring/measured_image.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace headroom {
namespace {

/// Further digits would double the size of the file.
double rounded(double value)
{
    return QByteArray::number(value, 'g', 9).toDouble();
}

/// What the entry lacks is NaN.
MeasuredObject objectFrom(const QJsonValue& json, int number)
{
    const auto real = [](const QJsonValue& value) {
        return value.toDouble(std::numeric_limits<double>::quiet_NaN());
    };
    const auto edge = [&](int index) { return static_cast<float>(real(json["xyxy"][index])); };
    Measures measures{.area = json["area"].toInt(),
                      .centroid = {real(json["centroid"][0]), real(json["centroid"][1])},
                      .perimeter = real(json["perimeter"]),
                      .majorAxis = real(json["axes"][0]),
                      .minorAxis = real(json["axes"][1]),
                      .touchesBorder = json["touches_border"].toBool()};
    for (const QJsonValue mean : json["intensity"].toArray())
        measures.intensities.push_back(real(mean));
    return {json["class"].toString(),
            real(json["score"]),
            {edge(0), edge(1), edge(2), edge(3)},
            std::move(measures),
            number};
}

MeasuredImage imageFrom(const QJsonObject& line, const QString& folder)
{
    MeasuredImage image{.path = line["path"].toString(),
                        .mask = QDir(folder).filePath(line["mask"].toString())};
    if (line.contains("frame"))
        image.frame = line["frame"].toInteger();
    if (line.contains("pixel_size"))
        image.pixelSize = {line["pixel_size"].toDouble(), line["unit"].toString()};
    for (int number = 1; const QJsonValue object : line["objects"].toArray())
        image.objects.push_back(objectFrom(object, number++));
    return image;
}

} // namespace

QStringList predictionFilesIn(const QString& folder)
{
    const QString name = "predictions.jsonl";
    QStringList files;
    for (QDirIterator video(folder + "/videos", {name}, QDir::Files, QDirIterator::Subdirectories);
         video.hasNext();)
        files.append(video.next());
    std::ranges::sort(files, naturalLess);
    if (QFile::exists(folder + '/' + name))
        files.prepend(folder + '/' + name);
    if (files.isEmpty())
        throw InputError(fill(
            Tr::tr("%1: has no predictions.jsonl. Name the folder that predict has written to."), folder));
    return files;
}

QJsonObject MeasuredObject::toJson() const
{
    QJsonArray intensities;
    for (const double mean : measures.intensities)
        intensities.append(rounded(mean));
    return {{"class", className},
            {"score", score},
            {"xyxy", QJsonArray{bounds.left, bounds.top, bounds.right, bounds.bottom}},
            {"area", measures.area},
            {"centroid", QJsonArray{rounded(measures.centroid.x), rounded(measures.centroid.y)}},
            {"perimeter", rounded(measures.perimeter)},
            {"axes", QJsonArray{rounded(measures.majorAxis), rounded(measures.minorAxis)}},
            {"touches_border", measures.touchesBorder},
            {"intensity", intensities}};
}

void forEachMeasuredImage(const QString& folder, const ProgressMonitor& monitor,
                          const std::function<void(MeasuredImage)>& take)
{
    for (const QString& path : predictionFilesIn(folder)) {
        QFile file(path);
        openForReading(file);
        for (int number = 1; !file.atEnd(); ++number) {
            monitor.report(file.pos(), file.size());
            const QByteArray text = file.readLine();
            if (text.trimmed().isEmpty())
                continue;
            const QJsonObject line = QJsonDocument::fromJson(text).object();
            if (line.isEmpty())
                throw LineError(path, number, Tr::tr("is damaged or cut short. Predict again"));
            if (!line["objects"].isArray())
                throw LineError(path, number,
                                Tr::tr("has no outlined objects. Predict with a model for task=instances"));
            take(imageFrom(line, QFileInfo(path).path()));
        }
    }
}

} // namespace headroom
