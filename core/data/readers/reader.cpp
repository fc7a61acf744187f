#include "core/data/readers/reader.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <opencv2/imgcodecs.hpp>

namespace headroom {

std::span<const Reader> readers()
{
    static const std::vector<Reader> all{
        {"idx", TaskKind::Classify, readIdx},
        {"mask-folders", TaskKind::Segment, readMaskFolders},
        {"voc", TaskKind::Detect, readVoc, hasVoc},
        {"coco", TaskKind::Detect, readCoco, hasCoco},
        {"yolo", TaskKind::Detect, readYolo, hasYolo},
        {"deeplabcut", TaskKind::Pose, readDeepLabCut, hasDeepLabCut},
        {"sleap", TaskKind::Pose, readSleap, hasSleap},
        {"leap", TaskKind::Pose, readLeap, hasLeap},
        {"deepposekit", TaskKind::Pose, readDeepPoseKit, hasDeepPoseKit},
        {"coco-keypoints", TaskKind::Pose, readCocoKeypoints},
        {"yolo-pose", TaskKind::Pose, readYoloPose},
        {"class-folders", TaskKind::Classify, readClassFolders},
    };
    return all;
}

void leaveOut(Dataset& dataset, const QString& file, const std::exception& error)
{
    const QString cause = messageOf(error).remove(file + ": ");
    dataset.problems.push_back({Problem::Severity::Error, file, fill(Tr::tr("%1; it is left out"), cause)});
}

std::optional<ImageRef> probeInto(Dataset& dataset, const QString& path)
{
    try {
        ImageRef image = probeImage(path);
        if (path.section('.', -1).startsWith("tif", Qt::CaseInsensitive) &&
            cv::imcount(path.toStdString()) > 1) {
            dataset.problems.push_back(
                {Problem::Severity::Warning, path, Tr::tr("has several pages, and only the first is used")});
        }
        return image;
    } catch (const InputError& error) {
        leaveOut(dataset, path, error);
        return std::nullopt;
    }
}

} // namespace headroom
