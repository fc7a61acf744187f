#include "core/datasets/drawing.h"

#include "core/base/text.h"
#include "core/inference/writers/writer.h"
#include "core/io/files.h"
#include "core/media/frames/video.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSaveFile>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

QImage drawingOf(const ImagePrediction& predicted, const DataProfile& profile)
{
    constexpr float keypointThreshold = 0.3F; // Keypoints that score less are drawn as rings.
    const Annotations& labels = predicted.prediction.labels;
    QImage picture = toPicture(predicted.readColours()).convertToFormat(QImage::Format_RGB32);
    const double scale = std::max(std::max(picture.width(), picture.height()) / 800.0, 1.0);
    QPainter painter(&picture);
    if (!labels.mask.empty()) {
        const QImage overlay = toOverlay(labels.mask);
        // Drawing in bands keeps Qt from converting the whole overlay at once.
        constexpr int bandHeight = 256;
        for (int top = 0; top < overlay.height(); top += bandHeight)
            painter.drawImage(
                0, top, overlay.copy(0, top, overlay.width(), std::min(bandHeight, overlay.height() - top)));
    }
    const auto isWeak = [](float score) { return score < keypointThreshold; };
    paintPoses(painter, labels.thresholded(isWeak).poses(), profile.skeleton, {}, 3 * scale);
    if (labels.tags.empty() && labels.boxes().empty())
        return picture;

    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr)
        throw Error(Tr::tr("Names cannot be drawn without Qt's offscreen platform plugin."));
    QFont font;
    font.setPixelSize(qRound(12 * scale));
    painter.setFont(font);
    const double reduction = 1.0 * picture.width() / predicted.size.width;
    paintBoxes(painter, labels, profile.classes, QTransform::fromScale(reduction, reduction),
               traitsOf(profile.labelKind).hasRegions ? 2 : 2 * scale);
    for (const int tag : labels.tags)
        paintCaption(painter, {}, captionOf(profile.classes[tag], predicted.prediction.confidence),
                     classColour(tag));
    return picture;
}

class DrawingWriter final : public Writer {
public:
    explicit DrawingWriter(const Destination& destination) : m_destination(destination) {}

    void add(const ImagePrediction& predicted) override
    {
        QImage picture = drawingOf(predicted, m_destination.profile);
        if (predicted.isOfVideo) {
            addFrame(picture);
            return;
        }
        QSaveFile file(m_destination.pathFor(predicted, "drawn", ".jpg"));
        openForWriting(file);
        if (!picture.save(&file, "jpeg", 92))
            throwWriteError(file);
        commit(file);
    }

    QString finish() override
    {
        const bool isVideo = m_video != nullptr;
        m_video.reset();
        if (!isVideo)
            return m_destination.folder + "/drawn";
        // The encoder does not report a full disk. It writes the index last, so a truncated file
        // cannot be opened.
        const bool isReadable = openVideo(videoPath())->skip();
        if (!isReadable)
            throw Error(fill(Tr::tr("%1: could not be written to its end. Is the disk full?"), videoPath()));
        return videoPath();
    }

private:
    QString videoPath() const { return m_destination.folder + "/drawn.mp4"; }

    void addFrame(QImage& picture)
    {
        cv::Mat frame;
        cv::cvtColor(
            cv::Mat(picture.height(), picture.width(), CV_8UC4, picture.bits(), picture.bytesPerLine()),
            frame, cv::COLOR_BGRA2BGR);
        // The codec would drop an odd last row or column.
        cv::copyMakeBorder(frame, frame, 0, frame.rows % 2, 0, frame.cols % 2, cv::BORDER_REPLICATE);
        if (!m_video) {
            m_size = frame.size();
            m_video = recordVideo(videoPath(), m_size,
                                  m_destination.framesPerSecond >= 1 ? m_destination.framesPerSecond : 30);
        }
        // A camera may come back with another size, and the encoder would drop those frames.
        if (frame.size() != m_size)
            cv::resize(frame, frame, m_size);
        m_video->write(frame);
    }

    const Destination& m_destination;
    std::unique_ptr<Recording> m_video;
    cv::Size m_size;
};

} // namespace

std::unique_ptr<Writer> makeDrawingWriter(const Destination& destination)
{
    return std::make_unique<DrawingWriter>(destination);
}

} // namespace headroom
