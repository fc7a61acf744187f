#include "core/tracking/motion/motion_source.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/media/frames/video.h"
#include "core/tracking/corrections.h"
#include "core/tracking/track_drawing.h"

#include <QRegularExpression>

namespace headroom {

MotionSource::MotionSource(QString folder, const Reading& reading, const std::stop_token& stop)
    : m_folder(std::move(folder)), m_framesPerSecond(reading.framesPerSecond),
      m_names(NamedSkeleton::ofFolder(m_folder).keypoints)
{
    std::vector<std::int64_t> placedCounts(m_names.size());
    std::optional<std::int64_t> previous;
    forEachTrackedFrame(m_folder, {stop}, [&](const PredictedFrame& frame) {
        if (!frame.line.contains("frame"))
            throw InputError(fill(Tr::tr("%1: holds the predictions of separate images. If they are the "
                                         "frames of a video, track them first."),
                                  m_folder));
        if (previous)
            m_frameStep = std::min(m_frameStep, frame.frame - *previous);
        else
            m_first = frame;
        previous = frame.frame;
        m_mostAnimals = std::max(m_mostAnimals, frame.detections.size());
        for (const Detection& each : frame.detections) {
            m_extent = m_extent.value_or(each.bounds).joined(each.bounds);
            for (std::size_t index = 0; index < each.pose.size(); ++index)
                placedCounts.at(index) += each.pose[index].isPlaced() ? 1 : 0;
        }
    });
    chooseKeypoints(reading.keypoints, placedCounts);
    m_head = static_cast<int>(
        m_names.indexOf(QRegularExpression("head|nose|snout", QRegularExpression::CaseInsensitiveOption)));
}

void MotionSource::chooseKeypoints(const QStringList& wanted, const std::vector<std::int64_t>& placedCounts)
{
    for (const QString& name : wanted) {
        if (!m_names.contains(name))
            throw InputError(fill(Tr::tr("%1: has no keypoint “%2”. Its keypoints are: %3."), m_folder, name,
                                  m_names.join(", ")));
        m_keypoints.push_back(static_cast<int>(m_names.indexOf(name)));
    }
    for (int index = 0; wanted.isEmpty() && index < m_names.size(); ++index) {
        if (100 * placedCounts[index] >= 99 * std::ranges::max(placedCounts))
            m_keypoints.push_back(index);
    }
}

void MotionSource::forEachMoment(double maxFill, const ProgressMonitor& monitor,
                                 const std::function<void(FrameMotion)>& take) const
{
    std::unique_ptr<Video> video;
    const auto secondsOf = [&](const PredictedFrame& frame) {
        std::optional<double> seconds =
            m_framesPerSecond ? static_cast<double>(frame.frame) / *m_framesPerSecond : frame.seconds;
        if (!seconds && !video && QFile::exists(frame.path) && !isImageFile(frame.path))
            video = openVideo(frame.path);
        if (!seconds && video)
            seconds = video->secondsAt(frame.frame);
        if (!seconds)
            throw InputError(fill(Tr::tr("%1: the time of frame %2 is unknown, since its video has none or "
                                         "is not at hand. Give the frames per second, as with --fps 30."),
                                  m_folder, frame.frame));
        return *seconds;
    };
    std::optional<FrameMotion> previous;
    forEachTrackedFrame(m_folder, monitor, [&](const PredictedFrame& frame) {
        FrameMotion moment{frame.frame, secondsOf(frame)};
        if (previous && moment.seconds <= previous->seconds)
            throw InputError(fill(Tr::tr("%1: frame %2 is no later than the one before it. Give the frames "
                                         "per second, as with --fps 30."),
                                  m_folder, frame.frame));
        moment.followsBreak = previous && frame.frame - previous->frame > m_frameStep &&
                              moment.seconds - previous->seconds > maxFill;
        previous = moment;
        for (const Detection& each : frame.detections) {
            if (const std::optional<Movement> movement = movementOf(each))
                moment.animals[each.track] = *movement;
        }
        take(std::move(moment));
    });
}

std::optional<Movement> MotionSource::movementOf(const Detection& detection) const
{
    Movement movement{.place = m_keypoints.empty() ? cv::Point2d(detection.centre) : cv::Point2d(),
                      .score = detection.score};
    const auto placeOf = [&](int index) {
        return cv::Point2d(detection.pose[index].x, detection.pose[index].y);
    };
    for (const int index : m_keypoints)
        movement.place += placeOf(index) / static_cast<double>(m_keypoints.size());
    if (m_head >= 0)
        movement.facing = directionOf(placeOf(m_head) - cv::Point2d(detection.centre));
    return std::isnan(movement.place.x) ? std::nullopt : std::optional(movement);
}

QStringList MotionSource::keypoints() const
{
    QStringList names;
    for (const int index : m_keypoints)
        names.append(m_names[index]);
    return names;
}

QRectF MotionSource::extent() const
{
    return toRect(m_extent.value_or(Bounds()));
}

QImage MotionSource::background(const std::stop_token& stop) const
try {
    return FramePictures().of(m_first, {stop});
} catch (const InputError&) {
    return {};
}

} // namespace headroom
