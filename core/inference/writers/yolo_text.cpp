// Writes Ultralytics YOLO label files: each line has a class index, then normalized coordinates.

#include "core/formats/yolo/yolo_text.h"

#include "core/annotations/region.h"
#include "core/formats/common/output_text.h"
#include "core/inference/writers/writer.h"
#include "core/io/files.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

/// Returns one name per line. Line breaks within a name become spaces, because they would shift the index of
/// all later names.
QByteArray linesOf(QStringList names)
{
    static const QRegularExpression lineBreak(R"(\R|[\x1c-\x1e])");
    return names.replaceInStrings(lineBreak, " ").join('\n').toUtf8() + '\n';
}

class YoloWriter final : public Writer {
public:
    explicit YoloWriter(const Destination& destination)
        : m_destination(destination), m_profile(destination.profile)
    {
    }

    void add(const ImagePrediction& predicted) override
    {
        const Annotations& labels = predicted.prediction.labels;
        const Extent image = extentOf(predicted.size);
        QByteArray text = labels.mask.empty() ? QByteArray() : polygonsOf(labels.mask);
        for (const Instance& object : labels.instances) {
            const QByteArray start = QByteArray::number(object.classIndex);
            if (!object.region().empty()) // These have passed their model's own threshold.
                text +=
                    start + yoloPolygon(outlineOf(bitmapOf(object.region(), predicted.size)), image) + '\n';
            else if (object.hasBox() && object.score >= m_destination.labelScoreThreshold)
                text += start + yoloBox(object.bounds, image) + '\n';
        }
        const Poses confident = withEachPoint(labels.poses(), [](Keypoint& point) {
            point = point.score >= confidentScore ? point : Keypoint();
        });
        if (const std::optional<Bounds> around = boundsOf(confident)) {
            text += '0' + yoloBox(around->within(Bounds::of(image)), image);
            for (const Keypoint& point : confident.front())
                text +=
                    point.isPlaced() ? yoloPolygon({{point.x, point.y}}, image) + " 2" : QByteArray(" 0 0 0");
            text += '\n';
        }
        const GrowingFile file(m_destination.pathFor(predicted, "labels", ".txt"), text);
    }

    QString finish() override
    {
        const LabelTraits labels = traitsOf(m_profile.labelKind);
        const QStringList names = m_profile.classes.mid(labels.firstForegroundClass());
        writeFile(m_destination.folder + "/data.yaml",
                  !labels.classesAreKeypoints
                      ? "names: " + yamlList(names) + '\n'
                      : "names: [animal]\nkpt_shape: [" + QByteArray::number(names.size()) +
                            ", 3]\nkpt_names:\n  0: " + yamlList(names) + '\n');
        if (m_profile.labelKind == LabelKind::Boxes) // labelImg reads classes.txt.
            writeFile(m_destination.folder + "/classes.txt", linesOf(names));
        return m_destination.folder + "/labels";
    }

private:
    /// The format has neither holes nor a background class.
    QByteArray polygonsOf(const cv::Mat& mask) const
    {
        QByteArray text;
        for (int index = 1; index < m_profile.classes.size(); ++index) {
            // The region is dilated by a pixel to the right and below, so that a contour runs along the
            // corners of its pixels.
            cv::Mat region;
            cv::copyMakeBorder(mask == index, region, 0, 1, 0, 1, cv::BORDER_CONSTANT);
            cv::dilate(region, region, cv::Mat::ones(2, 2, CV_8U));
            std::vector<std::vector<cv::Point>> contours;
            cv::findContours(region, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
            for (const std::vector<cv::Point>& contour : contours)
                text += QByteArray::number(index - 1) +
                        yoloPolygon({contour.begin(), contour.end()}, extentOf(mask.size())) + '\n';
        }
        return text;
    }

    const Destination& m_destination;
    const DataProfile& m_profile;
};

} // namespace

std::unique_ptr<Writer> makeYoloWriter(const Destination& destination)
{
    return std::make_unique<YoloWriter>(destination);
}

} // namespace headroom
