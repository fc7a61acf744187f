#include "core/tracking/tracking.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/tracking/joiner.h"
#include "core/tracking/linker.h"
#include "core/tracking/prediction_file.h"

#include <QDataStream>
#include <QDir>
#include <QJsonArray>
#include <QSaveFile>
#include <QTemporaryFile>

namespace headroom {
namespace {

ProgressMonitor halfOf(const ProgressMonitor& monitor, int half)
{
    return {monitor.stop, [&monitor, half](std::int64_t done, std::int64_t total) {
                monitor.report(half * total + done, 2 * total);
            }};
}

/// Writes the fragment of each detection to `spool`, or -1 for one that takes no part.
Linker::Result link(const QString& source, const TrackingOptions& options, QFile& spool,
                    const ProgressMonitor& monitor)
{
    const auto takesPart = [&](const Detection& each) {
        return !std::isnan(each.centre.x) &&
               (options.minScore ? each.score >= *options.minScore : each.isConfident());
    };
    Linker linker;
    QDataStream stream(&spool);
    PredictionReader(source).forEach(monitor, [&](const PredictedFrame& frame) {
        std::vector<Detection> taken;
        std::ranges::copy_if(frame.detections, std::back_inserter(taken), takesPart);
        const std::vector<int> fragments = linker.add(frame.frame, taken);
        for (std::size_t index = 0; const Detection& each : frame.detections)
            stream << (takesPart(each) ? fragments[index++] : -1);
    });
    if (stream.status() != QDataStream::Ok)
        throwWriteError(spool);
    flush(spool);
    return std::move(linker).finish();
}

} // namespace

TrackingSummary addTracks(const QString& source, const QString& folder, const TrackingOptions& options,
                          const ProgressMonitor& monitor, const Warn& warn)
{
    QTemporaryFile spool(folder + "/fragments-XXXXXX");
    if (!spool.open())
        throwWriteError(spool);
    const Linker::Result linked = link(source, options, spool, halfOf(monitor, 0));
    const std::vector<int> tracks =
        joinFragments(linked.fragments, linked.model, options.animals, monitor.stop);

    TrackingSummary summary{.folders = {folder}, .tracks = tracks.empty() ? 0 : std::ranges::max(tracks) + 1};
    QSaveFile file(folder + "/predictions.jsonl");
    openForWriting(file);
    spool.seek(0);
    QDataStream fragments(&spool);
    PredictionReader(source).forEach(halfOf(monitor, 1), [&](PredictedFrame frame) {
        QJsonArray numbers;
        while (numbers.size() < std::ssize(frame.detections)) {
            int fragment = noTrack;
            fragments >> fragment;
            numbers.append(fragment < 0 ? noTrack : tracks.at(fragment));
            summary.untracked += fragment >= 0 && tracks[fragment] == noTrack ? 1 : 0;
        }
        frame.line["tracks"] = numbers;
        frame.line["frame"] = jsonInteger(frame.frame);
        if (const QString mask = frame.line.value("mask").toString();
            !mask.isEmpty() && source != file.fileName())
            frame.line["mask"] = QFileInfo(source).dir().absoluteFilePath(mask);
        writeAll(file, jsonLine(frame.line));
        ++summary.frames;
    });
    if (summary.frames == 0)
        throw InputError(fill(Tr::tr("%1: holds no predictions"), source));
    commit(file);
    if (summary.untracked > 0)
        warn({Notice::Kind::SeveralAnimals,
              fill(Tr::tr("Instances that fit none of the %Ln animals have the track -1, and are not "
                          "measured (%1). If there are more animals, raise their number.",
                          nullptr, summary.tracks),
                   formatCount(summary.untracked))});
    return summary;
}

} // namespace headroom
