#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/io/files.h"
#include "core/media/frames/picture_recorder.h"
#include "core/tracking/corrections.h"
#include "core/tracking/track_drawing.h"
#include "core/tracking/writers/track_writers.h"

#include <QPainter>
#include <QScopeGuard>

namespace headroom {

QString writeTrailVideo(const QString& folder, const ProgressMonitor& monitor)
{
    const NamedSkeleton skeleton = NamedSkeleton::ofFolder(folder);
    const Corrections corrections = Corrections::ofFolder(folder);
    const QString draft = folder + "/trails.incomplete.mp4";
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    FramePictures pictures;
    std::unique_ptr<PictureRecorder> video;
    std::map<int, QPolygonF> trails;
    forEachTrackedFrame(folder, monitor, [&](const PredictedFrame& frame) {
        std::map<int, QPolygonF> earlier = std::exchange(trails, {});
        std::vector<DrawnAnimal> animals;
        for (const Detection& each : frame.detections) {
            QPolygonF& trail = trails[each.track] = std::move(earlier[each.track]);
            trail.append({each.centre.x, each.centre.y});
            if (trail.size() > trailLength)
                trail.removeFirst();
            animals.push_back({each, corrections.nameOf(each.track), trail});
        }
        QImage picture = pictures.of(frame, {monitor.stop}).convertToFormat(QImage::Format_RGB32);
        const double scale = drawingScaleOf(picture.size());
        QPainter painter(&picture);
        painter.setFont(captionFont(scale));
        paintAnimals(painter, animals, skeleton, {}, 2 * scale);
        painter.end();
        if (!video)
            video = std::make_unique<PictureRecorder>(draft, pictures.framesPerSecond());
        video->add(picture);
    });
    if (!video)
        throw InputError(fill(Tr::tr("%1: holds no predictions"), folder));
    const QString path = folder + "/trails.mp4";
    video->finish();
    syncOrThrow(draft);
    movePath(draft, path);
    return path;
}

} // namespace headroom
