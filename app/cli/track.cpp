#include "app/cli/track_arguments.h"
#include "core/base/text.h"
#include "core/inference/track_output.h"
#include "core/io/files.h"
#include "core/tracking/tracking.h"

#include <QJsonArray>

namespace headroom {
namespace {

Reply trackPredictions(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QString source = absolutePath(arguments.paths({"FILE"}).first());
    const QString folder = absolutePath(arguments.required("out"));
    const std::set<OutputFormat> formats = formatsIn(arguments, trackFormats());
    QStringList others = arguments.assignments();
    TrackingOptions options = takeTrackingOptions(others);
    options.minScore = arguments.fraction("min-score");
    if (!others.isEmpty())
        throw InputError(
            fill(Tr::tr("“%1” was not expected. The only setting of track is animals=N."), others.first()));

    const TrackingSummary summary =
        track(source, folder, options, invocation.console.monitor(Tr::tr("Tracking:"), invocation.stop),
              invocation.console.warningHandler());
    const bool isOneVideo = summary.folders == QStringList(folder);
    Reply reply{{{"file", isOneVideo ? QJsonValue(folder + "/predictions.jsonl") : QJsonValue()},
                 {"videos", QJsonArray::fromStringList(isOneVideo ? QStringList() : summary.folders)},
                 {"frames", jsonInteger(summary.frames)},
                 {"tracks", jsonInteger(summary.tracks)},
                 {"untracked", jsonInteger(summary.untracked)}},
                fill(Tr::tr("Tracks: %1, over %Ln frames, in %2", nullptr, static_cast<int>(summary.frames)),
                     formatCount(summary.tracks), folder) +
                    '\n'};
    for (const QString& each : summary.folders)
        writeTracksInto(reply, each, formats, invocation);
    return reply;
}

} // namespace

Command trackCommand()
{
    return {.name = "track",
            .usage = "FILE --out DIR [animals=N] [--min-score S] [--write csv,slp,mot,trails]",
            .summary = Tr::tr("Links the instances of a predictions.jsonl or a .slp file into tracks."),
            .valueOptions = {"out", "min-score", "write"},
            .run = trackPredictions};
}

} // namespace headroom
