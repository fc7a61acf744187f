#pragma once

#include "core/tracking/motion/arena.h"
#include "core/tracking/motion/kinematics.h"

#include <QImage>
#include <QTransform>

#include <opencv2/core/mat.hpp>

namespace headroom {

/// Draws the paths of all animals, and a map of where they spend their time, over a frame of the video.
class MotionPlots {
public:
    /// Without a `background`, the plots show `extent`, which holds all places.
    MotionPlots(const QImage& background, QRectF extent, std::vector<Zone> zones);

    void add(const FrameMotion& moment);
    /// Writes paths.png and occupancy.png. Throws Error.
    void save(const QString& folder) const;

private:
    QImage withZones(QImage picture) const;

    std::vector<Zone> m_zones;
    QTransform m_toPicture;
    QImage m_background;
    QImage m_paths;
    cv::Mat_<double> m_seconds; // for each square of the picture
    std::map<int, QPointF> m_latest;
};

} // namespace headroom
