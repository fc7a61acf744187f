#pragma once

#include "core/media/frames/frame_cursor.h"
#include "core/tracking/prediction_file.h"

#include <QImage>
#include <QPolygonF>

class QPainter;

namespace headroom {

/// How many frames a trail reaches back.
inline constexpr int trailLength = 60;

/// Reads the frames that predictions were made on, from a video, numbered images or the pages of a TIFF.
class FramePictures {
public:
    /// Throws InputError and Cancelled.
    QImage of(const PredictedFrame& frame, const ProgressMonitor& monitor);
    /// The rate of the latest video, or 0.
    double framesPerSecond() const { return m_video ? m_video->framesPerSecond() : 0; }

private:
    QString m_path;
    std::unique_ptr<FrameCursor> m_video;
};

/// An animal with its name and its latest places, the oldest first.
struct DrawnAnimal {
    Detection detection;
    QString name;
    QPolygonF trail;
    bool isChosen = false;
};

/// Paints each animal in its track's colour. `width` is that of a line, in the painter's own units. It needs
/// fonts, and so a QGuiApplication.
void paintAnimals(QPainter& painter, const std::vector<DrawnAnimal>& animals, const NamedSkeleton& skeleton,
                  const QTransform& toPainter, double width);

} // namespace headroom
