#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/measuring/tables.h"
#include "core/tracking/motion/motion.h"

#include <QFileInfo>
#include <QJsonArray>

namespace headroom {
namespace {

double numberIn(const Arguments& arguments, const QString& option, double fallback)
{
    bool isNumber = true;
    const double number = arguments.has(option) ? arguments.value(option).toDouble(&isNumber) : fallback;
    if (!isNumber || !(number >= 0))
        throw InputError(fill(Tr::tr("--%1 takes a number from 0."), option));
    return number;
}

Reply measureObjects(const QString& folder, const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const Selection selection{arguments.pixelSize(), numberIn(arguments, "min-area", 0),
                              numberIn(arguments, "max-area", Selection().maxArea)};
    const MeasurementTables tables =
        writeMeasurements(folder, selection, folder + "/objects.csv", {invocation.stop});
    return {{{"objects", jsonInteger(tables.objectCount)},
             {"images", jsonInteger(tables.imageCount)},
             {"files", QJsonArray{tables.objects, tables.images, tables.folders}}},
            fill(Tr::tr("Objects: %1, in %Ln images", nullptr, static_cast<int>(tables.imageCount)),
                 formatCount(tables.objectCount)) +
                fill("\n  %1\n  %2\n  %3\n", tables.objects, tables.images, tables.folders)};
}

MotionRequest motionRequestIn(const Arguments& arguments)
{
    MotionRequest request{.pixelSize = arguments.pixelSize(),
                          .reading = {arguments.values("point")},
                          .cleaning = {numberIn(arguments, "smooth", Cleaning().smoothing),
                                       numberIn(arguments, "fill", Cleaning().maxFill)}};
    if (arguments.has("zones"))
        request.arena = Arena::read(absolutePath(arguments.value("zones")));
    if (arguments.has("fps")) {
        const double rate = arguments.value("fps").toDouble();
        if (!std::isnormal(rate) || rate < 0)
            throw InputError(Tr::tr("--fps takes a number above 0."));
        request.reading.framesPerSecond = rate;
    }
    return request;
}

void addMotion(Reply& reply, const QString& folder, const Invocation& invocation)
{
    const MotionRequest request = motionRequestIn(invocation.arguments);
    const MotionReport report =
        measureMotion(folder, request, invocation.console.monitor(Tr::tr("Measuring:"), invocation.stop),
                      invocation.console.warningHandler());
    const QString& unit = report.videos.front().unit;
    QList<QStringList> rows{{Tr::tr("Video"), Tr::tr("Track"), fill(Tr::tr("Distance (%1)"), unit),
                             fill(Tr::tr("Mean speed (%1/s)"), unit)}};
    QStringList files = reply.json.value("files").toVariant().toStringList() + report.summaries;
    for (const VideoMotion& video : report.videos) {
        for (const auto& [track, each] : video.tracks)
            rows.append({QFileInfo(video.video).fileName(), each.name,
                         QLocale().toString(each.distance, 'g', 5),
                         QLocale().toString(each.meanSpeed(), 'g', 4)});
        for (const char* const name :
             {"tracks.csv", "distances.csv", "zones.csv", "paths.png", "occupancy.png", "motion.json"})
            files.append(video.folder + '/' + name);
    }
    reply.json["tracks"] = rows.size() - 1;
    reply.json["files"] = QJsonArray::fromStringList(files);
    reply.text += tabulate(rows) +
                  fill(Tr::tr("Places are smoothed over %1 s, and gaps of up to %2 s are filled. The tables "
                              "and plots are in %3."),
                       request.cleaning.smoothing, request.cleaning.maxFill, folder) +
                  '\n';
}

/// Outlined objects are measured one by one, and anything that has tracks by its motion.
Reply measurePredictions(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QString folder = absolutePath(arguments.paths({"DIR"}).first());
    const QByteArray start = [&] {
        QFile file(predictionFilesIn(folder).first());
        openForReading(file);
        return file.readLine();
    }();
    const QJsonObject first = QJsonDocument::fromJson(start).object();
    const bool hasObjects = !first.contains("points") && !first.contains("boxes");
    const bool asksForMotion =
        std::ranges::any_of(QStringList{"fps", "zones", "point", "smooth", "fill"},
                            [&](const QString& option) { return arguments.has(option); });
    Reply reply = hasObjects ? measureObjects(folder, invocation) : Reply();
    if (!hasObjects || first.contains("tracks") || asksForMotion)
        addMotion(reply, folder, invocation);
    return reply;
}

} // namespace

Command measureCommand()
{
    return {.name = "measure",
            .usage =
                "DIR [--scale 0.65um] [--min-area A] [--max-area A] [--fps N] [--zones FILE] [--point A,B] "
                "[--smooth SECONDS] [--fill SECONDS]",
            .summary = Tr::tr("Writes tables of what predict has found: the sizes of objects, and the "
                              "speeds, distances and zones of tracks."),
            .valueOptions = {"scale", "min-area", "max-area", "fps", "zones", "point", "smooth", "fill"},
            .run = measurePredictions};
}

} // namespace headroom
