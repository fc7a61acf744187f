// Writes the results list that pycocotools' loadRes() takes, and a COCO file that defines its ids.

#include "core/annotations/region.h"
#include "core/base/text.h"
#include "core/inference/writers/coco_ids.h"
#include "core/inference/writers/writer.h"
#include "core/io/files.h"

#include <QJsonArray>

namespace headroom {
namespace {

class CocoWriter final : public Writer {
public:
    explicit CocoWriter(const Destination& destination)
        : m_destination(destination), m_profile(destination.profile), m_ids(destination),
          m_file(destination.folder + "/coco-results.json", "["),
          m_index(destination.folder + "/coco-images.json", R"({"annotations":[],"images":[)")
    {
    }

    void add(const ImagePrediction& predicted) override
    {
        const Annotations& labels = predicted.prediction.labels;
        const QJsonValue id = m_ids.of(predicted, ++m_images);
        const QJsonObject image{{"id", id},
                                {"file_name", predicted.name},
                                {"width", predicted.size.width},
                                {"height", predicted.size.height}};
        m_index.append((m_images == 1 ? "\n" : ",\n") + jsonLine(image).trimmed());
        const auto write = [&](QJsonObject entry, qint64 category, double score) {
            entry["image_id"] = id;
            entry["file_name"] = predicted.name;
            entry["category_id"] = category;
            entry["score"] = score;
            const bool isFirst = std::exchange(m_isEmpty, false);
            m_file.append((isFirst ? "\n" : ",\n") + jsonLine(entry).trimmed());
        };
        const auto segmentationOf = [size = predicted.size](const Bitmap& bitmap) {
            return QJsonObject{{"size", QJsonArray{size.height, size.width}},
                               {"counts", QString(compressedRle(bitmap, size))}};
        };
        for (const Instance& object : labels.instances) {
            if (!object.hasBox())
                continue;
            const Bounds& box = object.bounds;
            QJsonObject entry{{"bbox", QJsonArray{box.left, box.top, box.width(), box.height()}}};
            if (!object.region().empty())
                entry["segmentation"] = segmentationOf(bitmapOf(object.region(), predicted.size));
            write(entry, categoryOf(object.classIndex), object.score);
        }
        for (int index = 1; !labels.mask.empty() && index < m_profile.classes.size(); ++index) {
            const cv::Mat region = labels.mask == index;
            if (cv::countNonZero(region) > 0)
                write({{"segmentation", segmentationOf({region})}}, categoryOf(index),
                      cv::mean(predicted.prediction.percents, region)[0] / 100);
        }
        for (const Pose& pose : labels.poses()) {
            QJsonArray numbers;
            double sum = 0;
            for (const Keypoint& point : pose) {
                numbers << point.x << point.y << point.score;
                sum += point.score;
            }
            write({{"keypoints", numbers}}, m_ids.categoryWithKeypoints(),
                  sum / static_cast<double>(pose.size()));
        }
    }

    QString finish() override
    {
        m_file.append("\n]\n");
        const QJsonDocument listed(categories());
        m_index.append("\n],\"categories\":" + listed.toJson(QJsonDocument::Compact) + "}\n");
        if (m_ids.generatedCount() > 0)
            m_destination.warn(
                {Notice::Kind::InventedIds,
                 fill(Tr::tr(
                          "No COCO file names %1 of the %2 images, so their image_id is Headroom's own, and "
                          "coco-images.json lists it. To score against a COCO file, keep that beside the "
                          "images."),
                      formatCount(m_ids.generatedCount()), formatCount(m_images))});
        return m_file.path();
    }

private:
    qint64 categoryOf(int classIndex) const
    {
        const int position = classIndex + 1 - m_labels.firstForegroundClass();
        const bool hasOwnId = m_labels.hasInstances && !m_profile.classIds.empty();
        return m_ids.categoryNamed(m_profile.classes[classIndex],
                                   hasOwnId ? m_profile.classIds[classIndex] : position);
    }

    QJsonArray categories() const
    {
        if (m_labels.classesAreKeypoints)
            return {QJsonObject{{"id", m_ids.categoryWithKeypoints()},
                                {"name", "animal"},
                                {"keypoints", QJsonArray::fromStringList(m_profile.classes)}}};
        QJsonArray all;
        for (int index = m_labels.firstForegroundClass(); index < m_profile.classes.size(); ++index)
            all.append(QJsonObject{{"id", categoryOf(index)}, {"name", m_profile.classes[index]}});
        return all;
    }

    const Destination& m_destination;
    const DataProfile& m_profile;
    LabelTraits m_labels = traitsOf(m_profile.labelKind);
    CocoIds m_ids;
    GrowingFile m_file;
    GrowingFile m_index;
    std::int64_t m_images = 0;
    bool m_isEmpty = true;
};

} // namespace

std::unique_ptr<Writer> makeCocoWriter(const Destination& destination)
{
    return std::make_unique<CocoWriter>(destination);
}

} // namespace headroom
