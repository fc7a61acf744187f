#pragma once

#include "core/base/progress_monitor.h"
#include "core/tracking/motion/kinematics.h"
#include "core/tracking/prediction_file.h"

#include <QImage>

namespace headroom {

/// Says what stands for an animal's place, and when each frame was taken.
struct Reading {
    /// The keypoints whose mean is the place. Without any, those that are nearly always placed are taken.
    QStringList keypoints;
    std::optional<double> framesPerSecond; ///< It overrules the video's own times.
};

/// The corrected tracks of one video, as places in time. Its functions throw InputError and Cancelled.
class MotionSource {
public:
    /// Reads the predictions once, for what has to be known beforehand.
    MotionSource(QString folder, const Reading& reading, const std::stop_token& stop);

    void forEachMoment(double maxFill, const ProgressMonitor& monitor,
                       const std::function<void(FrameMotion)>& take) const;

    const QString& video() const { return m_first.path; }
    const std::optional<PixelSize>& pixelSize() const { return m_first.pixelSize; }
    /// Those that stand for the place. Boxes and objects have none.
    QStringList keypoints() const;
    /// The rectangle around all places.
    QRectF extent() const;
    std::size_t mostAnimals() const { return m_mostAnimals; }
    /// The first frame, or a null image if the video is not at hand.
    QImage background(const std::stop_token& stop) const;

private:
    void chooseKeypoints(const QStringList& wanted, const std::vector<std::int64_t>& placedCounts);
    /// Returns nothing if a keypoint of the place is missing, since the mean of the others lies elsewhere.
    std::optional<Movement> movementOf(const Detection& detection) const;

    QString m_folder;
    std::optional<double> m_framesPerSecond;
    QStringList m_names;
    std::vector<int> m_keypoints;
    int m_head = -1;
    PredictedFrame m_first;
    std::optional<Bounds> m_extent;
    std::size_t m_mostAnimals = 0;
    std::int64_t m_frameStep = std::numeric_limits<std::int64_t>::max(); // the shortest between two lines
};

} // namespace headroom
