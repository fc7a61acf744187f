#include "core/datasets/drawing.h"

#include "core/inference/writers/writer.h"
#include "core/io/files.h"
#include "core/media/frames/picture_recorder.h"

#include <QPainter>
#include <QSaveFile>

namespace headroom {
namespace {

QImage drawingOf(const ImagePrediction& predicted, const DataProfile& profile)
{
    constexpr float keypointThreshold = 0.3F; // Keypoints that score less are drawn as rings.
    const Annotations& labels = predicted.prediction.labels;
    QImage picture = toPicture(predicted.readColours()).convertToFormat(QImage::Format_RGB32);
    const double scale = drawingScaleOf(picture.size());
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

    painter.setFont(captionFont(scale));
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
            if (!m_video)
                m_video = std::make_unique<PictureRecorder>(m_destination.folder + "/drawn.mp4",
                                                            m_destination.framesPerSecond);
            m_video->add(picture);
            return;
        }
        QSaveFile file(m_destination.pathFor(predicted, "drawn", ".jpg"));
        openForWriting(file);
        if (!picture.save(&file, "jpeg", 92))
            throwWriteError(file);
        commit(file);
    }

    QString finish() override { return m_video ? m_video->finish() : m_destination.folder + "/drawn"; }

private:
    const Destination& m_destination;
    std::unique_ptr<PictureRecorder> m_video;
};

} // namespace

std::unique_ptr<Writer> makeDrawingWriter(const Destination& destination)
{
    return std::make_unique<DrawingWriter>(destination);
}

} // namespace headroom
