#include "core/tracking/sleap_import.h"

#include "core/annotations/pose_text.h"
#include "core/base/text.h"
#include "core/formats/common/video_finder.h"
#include "core/formats/sleap/sleap_file.h"
#include "core/io/files.h"
#include "core/tracking/prediction_file.h"

#include <QFileInfo>
#include <QSaveFile>

namespace headroom {
namespace {

/// As in SLEAP, a person's instance takes the place of the prediction in the same track.
QJsonArray pointsOf(const std::vector<SleapFile::Instance>& instances, qsizetype keypoints)
{
    Poses poses;
    for (const SleapFile::Instance& instance : instances) {
        const auto replacesIt = [&](const SleapFile::Instance& other) {
            return instance.isPredicted && !other.isPredicted && other.track >= 0 &&
                   other.track == instance.track;
        };
        if (std::ranges::none_of(instances, replacesIt))
            poses.emplace_back(instance.pose).resize(keypoints);
    }
    return keypointsToJson(Annotations::of(poses, Instance::Origin::Model));
}

} // namespace

QStringList importSleap(const QString& path, const QString& folder, const ProgressMonitor& monitor)
{
    const Hdf5File file(path);
    SleapFile sleap = SleapFile::read(file, SleapFile::Parts::Predictions);
    QStringList named;
    for (const SleapFile::VideoEntry& video : sleap.videos)
        named += video.files();
    VideoFinder finder(path, named, {}, monitor);
    std::erase_if(sleap.videos, [](const SleapFile::VideoEntry& video) { return video.frames.empty(); });
    if (sleap.videos.empty())
        file.fail(Tr::tr("has no instances to track"));

    QStringList written;
    for (const SleapFile::VideoEntry& video : sleap.videos) {
        QStringList sources = video.files();
        for (QString& source : sources) {
            if (const QString found = finder.find(source); !found.isEmpty())
                source = found;
        }
        // The name is the file's own, and must not lead out of the folder.
        const QString name = QFileInfo(sources.value(0).replace('\\', '/')).completeBaseName().remove('.');
        const QString place = sleap.videos.size() == 1
                                  ? folder
                                  : unusedPath(folder + "/videos/" + (name.isEmpty() ? "video" : name));
        makeFolder(place);
        const int skeleton = video.frames.begin()->second.front().skeleton;
        const SleapFile::SkeletonEntry& entry = sleap.skeletons[skeleton];
        NamedSkeleton{entry.names, entry.edges}.save(place);

        QSaveFile lines(place + "/predictions.jsonl");
        openForWriting(lines);
        for (const auto& [frame, instances] : video.frames) {
            throwIfStopped(monitor.stop);
            if (std::ranges::count(instances, skeleton, &SleapFile::Instance::skeleton) <
                std::ssize(instances))
                file.fail(Tr::tr(
                    "has several skeletons in one video. Save each kind of animal in a file of its own"));
            writeAll(lines, jsonLine({{"path", sources.value(sources.size() > 1 ? frame : 0)},
                                      {"frame", frame},
                                      {"points", pointsOf(instances, entry.names.size())}}));
        }
        commit(lines);
        written.append(lines.fileName());
    }
    return written;
}

} // namespace headroom
