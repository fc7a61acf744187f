#include "core/inference/video_job.h"

#include "core/io/files.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace headroom {
namespace {

constexpr const char* markName = "/.finished.json";

QJsonArray stampOf(const QString& video)
{
    const QFileInfo file(video);
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

} // namespace

VideoJob::VideoJob(const ModelChoice& choice, const Run& run, std::int64_t step,
                   const PredictionRequest& request)
{
    QStringList overrides = choice.overrides; // More memory or another device makes no other job.
    overrides.removeIf([](const QString& each) {
        return parameter(each.section('=', 0, 0).trimmed()).section == &sections::machine;
    });
    QJsonArray formats;
    for (const OutputFormat format : request.formats)
        formats.append(traitsOf(format).name);
    const PixelSize pixel = request.pixelSize.value_or(PixelSize());
    m_record = {{"run", run.id},
                {"step", jsonInteger(step)},
                {"overrides", QJsonArray::fromStringList(overrides)},
                {"input", absolutePath(request.input)},
                {"formats", formats},
                {"min_score", request.scoreThreshold.value_or(-1)},
                {"scale", QJsonArray{pixel.length, pixel.unit}},
                {"animals", request.tracking ? request.tracking->animals.value_or(0) : -1}};
}

bool VideoJob::hasBegunIn(const QString& draft) const
{
    const QString path = draft + '/' + fileName;
    return QFile::exists(path) && readJsonFile(path) == m_record;
}

void VideoJob::saveIn(const QString& draft) const
{
    writeJsonFile(draft + '/' + fileName, m_record);
}

bool VideoJob::isFinished(const QString& folder, const QString& video)
{
    return QFile::exists(folder + markName) &&
           readJsonFile(folder + markName)["video"].toArray() == stampOf(video);
}

void VideoJob::markFinished(const QString& folder, const QString& video, const PredictionSummary& summary)
{
    QJsonArray problems;
    for (const Problem& problem : summary.problems)
        problems.append(QJsonArray{problem.file, problem.message});
    writeJsonFile(folder + markName, {{"video", stampOf(video)},
                                      {"predictions", jsonInteger(summary.predictions)},
                                      {"tracks", jsonInteger(summary.tracks)},
                                      {"problems", problems}});
}

PredictionSummary VideoJob::summaryIn(const QString& folder)
{
    const QJsonObject mark = readJsonFile(folder + markName);
    PredictionSummary summary{.predictions = mark["predictions"].toInteger(),
                              .tracks = mark["tracks"].toInteger()};
    for (const QJsonValue problem : mark["problems"].toArray())
        summary.problems.push_back(
            {Problem::Severity::Warning, problem[0].toString(), problem[1].toString()});
    return summary;
}

} // namespace headroom
