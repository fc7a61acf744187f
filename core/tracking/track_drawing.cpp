#include "core/tracking/track_drawing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/datasets/drawing.h"
#include "core/media/frames/tiff_pages.h"
#include "core/media/image_output.h"

#include <QPainter>

namespace headroom {
namespace {

/// Without a model's own levels, an image of more than 8 bits is stretched to its range.
QImage pictureOfImage(const PredictedFrame& frame)
{
    ImageRef image = probeImage(frame.path);
    if (image.isStack)
        image = FrameProber(std::make_shared<TiffPages>(frame.path), frame.path)
                    .probe(static_cast<int>(frame.frame))
                    .value_or(image);
    std::vector<cv::Mat> channels;
    cv::split(readUpright(image).values, channels);
    channels.resize(image.isColour ? 3 : 1);
    cv::Mat pixels;
    cv::merge(channels, pixels);
    if (pixels.depth() != CV_8U)
        cv::normalize(pixels, pixels, 0, 255, cv::NORM_MINMAX, CV_8U);
    return toPicture(pixels);
}

} // namespace

QImage FramePictures::of(const PredictedFrame& frame, const ProgressMonitor& monitor)
{
    if (!QFile::exists(frame.path))
        throw InputError(frame.path.isEmpty()
                             ? Tr::tr("These predictions do not name their video.")
                             : fill(Tr::tr("%1: there is no such file or folder"), frame.path));
    if (frame.path != m_path && isImageFile(frame.path))
        return pictureOfImage(frame);
    if (frame.path != m_path) {
        m_video = std::make_unique<FrameCursor>(frame.path);
        m_path = frame.path;
    }
    std::int64_t index = frame.frame;
    const cv::Mat pixels = m_video->at(index, monitor);
    if (index != frame.frame)
        throw InputError(fill(Tr::tr("%1: has no frame %2, so it is not the video that was predicted."),
                              frame.path, frame.frame));
    return toPicture(convertImage(pixels, {}, pixels.size()));
}

void paintAnimals(QPainter& painter, const std::vector<DrawnAnimal>& animals, const NamedSkeleton& skeleton,
                  const QTransform& toPainter, double width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [detection, name, trail, isChosen] : animals) {
        const QColor colour = classColour(detection.track);
        const QRectF box = toPainter.mapRect(toRect(detection.bounds));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colour, width * 0.75));
        painter.drawPolyline(toPainter.map(trail));
        painter.setPen(QPen(colour, width));
        if (detection.pose.empty())
            painter.drawRect(box);
        const QRectF around = box.adjusted(-3 * width, -3 * width, 3 * width, 3 * width);
        if (isChosen) {
            painter.setPen(QPen(Qt::white, width / 2, Qt::DashLine));
            painter.drawRect(around);
        }
        const Poses guessesHidden =
            withEachPoint({detection.pose}, [](Keypoint& point) { point.isHidden = point.score <= 0; });
        if (!detection.pose.empty())
            paintPoses(painter, guessesHidden, {skeleton.edges}, toPainter, 1.25 * width, colour);
        paintCaption(painter, around.topLeft() - QPointF(0, painter.fontMetrics().height()), name, colour);
    }
}

} // namespace headroom
