#include "core/annotations/pose_text.h"
#include "core/base/text.h"
#include "core/formats/sleap/sleap_tables.h"
#include "core/io/csv.h"
#include "core/tracking/corrections.h"
#include "core/tracking/writers/track_writers.h"

#include <QDir>
#include <QJsonArray>
#include <QSaveFile>
#include <QTemporaryDir>

namespace headroom {
namespace {

NamedSkeleton skeletonOfPoses(const QString& folder)
{
    NamedSkeleton skeleton = NamedSkeleton::ofFolder(folder);
    if (skeleton.keypoints.isEmpty())
        throw InputError(fill(Tr::tr("%1: has no poses, which SLEAP's and DeepLabCut's files need. "
                                     "MOTChallenge text takes boxes."),
                              folder));
    return skeleton;
}

/// The tracks that are left after the corrections, which a file must list before its rows.
struct Columns {
    Columns(const QString& folder, const ProgressMonitor& monitor, Untracked untracked)
    {
        std::optional<QString> firstPath;
        const auto note = [&](const PredictedFrame& frame) {
            firstPath = firstPath.value_or(frame.path);
            hasSeveralFiles = hasSeveralFiles || firstPath != frame.path;
            for (const Detection& each : frame.detections)
                byTrack.emplace(each.track, 0);
        };
        forEachTrackedFrame(folder, {monitor.stop}, note, untracked);
        const Corrections corrections = Corrections::ofFolder(folder);
        for (auto& [track, column] : byTrack) {
            column = static_cast<int>(names.size());
            names.append(corrections.nameOf(track));
        }
    }

    std::map<int, int> byTrack;
    QStringList names;
    bool hasSeveralFiles = false;
};

} // namespace

QString writeSleapTracks(const QString& folder, const ProgressMonitor& monitor)
{
    const NamedSkeleton skeleton = skeletonOfPoses(folder);
    const Columns columns(folder, monitor, Untracked::Refuse);
    const QTemporaryDir drafts(folder + "/draft-XXXXXX");
    if (!drafts.isValid())
        throwWriteError(folder, {errno, std::generic_category()});
    Hdf5Writer file(drafts.filePath("predictions.slp"));
    SleapTables tables(
        file, {.keypoints = skeleton.keypoints, .skeleton = {skeleton.edges}, .tracks = columns.names});
    QStringList sources;
    forEachTrackedFrame(folder, monitor, [&](const PredictedFrame& frame) {
        if (sources.isEmpty() || sources.last() != frame.path)
            sources.append(frame.path);
        std::vector<Instance> instances;
        for (const Detection& each : frame.detections) {
            Instance& instance = instances.emplace_back(each.pose, Instance::Origin::Model);
            instance.score = each.score;
            instance.edit().track = columns.byTrack.at(each.track);
        }
        // SLEAP counts the frames of numbered images by their place in its list.
        tables.addFrame(columns.hasSeveralFiles ? sources.size() - 1 : frame.frame, instances);
    });
    QJsonObject backend{{"filename", sources.value(0)}};
    if (sources.size() > 1)
        backend["filenames"] = QJsonArray::fromStringList(sources);
    tables.endVideo(backend);
    tables.finish();

    const QString path = folder + "/predictions.slp";
    QFile written(drafts.filePath("predictions.slp"));
    openForReading(written);
    copyFile(written, path);
    return path;
}

QString writeDeepLabCutTracks(const QString& folder, const ProgressMonitor& monitor,
                              const QString& imageFolder)
{
    const QStringList keypoints = skeletonOfPoses(folder).keypoints;
    Columns columns(folder, monitor, Untracked::NumberInOrder);
    if (columns.names.isEmpty()) // A table without columns is none.
        columns.names = {"0"};
    QSaveFile file(folder + "/predictions.csv");
    openForWriting(file);
    writeAll(file, deepLabCutHeader(keypoints, columns.names));
    const auto writeRow = [&](const PredictedFrame& frame) {
        Pose all(columns.names.size() * keypoints.size());
        for (const Detection& each : frame.detections)
            std::ranges::copy(each.pose, all.begin() + columns.byTrack.at(each.track) * keypoints.size());
        const QString page = frame.line.contains("frame") ? fill("#%1", frame.frame) : QString();
        const bool isImage = !imageFolder.isEmpty() && !frame.hasTracks();
        writeAll(file, deepLabCutRow(isImage ? csvText(QDir(imageFolder).relativeFilePath(frame.path) + page)
                                             : QString::number(frame.frame),
                                     all));
    };
    forEachTrackedFrame(folder, monitor, writeRow, Untracked::NumberInOrder);
    commit(file);
    return file.fileName();
}

QString writeMotTracks(const QString& folder, const ProgressMonitor& monitor)
{
    QSaveFile file(folder + "/mot.txt");
    openForWriting(file);
    forEachTrackedFrame(folder, monitor, [&](const PredictedFrame& frame) {
        for (const Detection& each : frame.detections) {
            const Bounds box =
                each.pose.empty() ? each.bounds : boundsOf(Poses{each.pose}).value_or(Bounds());
            writeAll(file, fill("%1,%2,%3,%4,%5,%6,%7,-1,-1,-1\n", frame.frame + 1, each.track + 1,
                                box.left + 1, box.top + 1, box.width(), box.height(), each.score)
                               .toUtf8());
        }
    });
    commit(file);
    return file.fileName();
}

} // namespace headroom
