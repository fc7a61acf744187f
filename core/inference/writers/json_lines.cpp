#include "core/annotations/box_json.h"
#include "core/annotations/pose_text.h"
#include "core/inference/writers/writer.h"
#include "core/io/files.h"
#include "core/measuring/measured_image.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tracking/prediction_file.h"

namespace headroom {
namespace {

QJsonArray scoresOf(const Annotations& labels)
{
    QJsonArray scores;
    for (const Instance& instance : labels.instances)
        scores.append(std::round(1e4 * instance.score) / 1e4);
    return scores;
}

QJsonArray jsonOf(const std::vector<std::vector<float>>& appearances)
{
    QJsonArray all;
    for (const std::vector<float>& means : appearances) {
        QJsonArray channels;
        for (const double mean : means)
            channels.append(std::round(10 * mean) / 10);
        all.append(channels);
    }
    return all;
}

class JsonLinesWriter final : public Writer {
public:
    explicit JsonLinesWriter(const Destination& destination)
        : m_destination(destination), m_file(destination.folder + "/predictions.jsonl")
    {
        if (const DataProfile& profile = destination.profile; profile.labelKind == LabelKind::Keypoints)
            NamedSkeleton{profile.classes, profile.skeleton.edges}.save(destination.folder);
    }

    void add(const ImagePrediction& predicted) override
    {
        const DataProfile& profile = m_destination.profile;
        const Annotations& labels = predicted.prediction.labels;
        QJsonObject line{{"path", predicted.path}};
        if (predicted.frame)
            line["frame"] = jsonInteger(*predicted.frame);
        if (predicted.seconds)
            line["seconds"] = *predicted.seconds;
        if (!labels.tags.empty()) {
            line["class"] = profile.classes[labels.tag()];
            line["score"] = predicted.prediction.confidence;
        }
        const bool hasRegions = traitsOf(profile.labelKind).hasRegions;
        // An image that cannot be read again must fail before anything is written.
        const std::vector<Measures> measures =
            hasRegions ? measure(labels.instances, predicted.size, predicted.readValues)
                       : std::vector<Measures>();
        QString mask = hasRegions ? writeLabelImage(predicted, m_destination) : predicted.maskPath;
        if (!labels.mask.empty()) {
            mask = m_destination.pathFor(predicted, "masks", ".png");
            writePng(mask, labels.mask);
        }
        if (!mask.isEmpty())
            line["mask"] = mask.sliced(m_destination.folder.size() + 1);
        if (predicted.pixelSize) {
            line["pixel_size"] = predicted.pixelSize->length;
            line["unit"] = predicted.pixelSize->unit;
        }
        if (profile.labelKind == LabelKind::Keypoints)
            line["points"] = keypointsToJson(labels);
        if (findsSeveralAnimals(m_destination.run.recipe.settings))
            line["scores"] = scoresOf(labels);
        if (!predicted.appearances.empty())
            line["appearance"] = jsonOf(predicted.appearances);
        if (profile.labelKind == LabelKind::Boxes) // The list is written even if it is empty.
            line["boxes"] = boxesToJson(labels, profile.classes);
        if (hasRegions)
            appendWithObjects(line, labels.instances, measures);
        else
            m_file.append(jsonLine(line));
    }

    QString finish() override { return m_file.path(); }

private:
    /// A line may have so many objects that it is written in parts.
    void appendWithObjects(const QJsonObject& line, const std::vector<Instance>& objects,
                           const std::vector<Measures>& measures)
    {
        QByteArray text = jsonLine(line).trimmed().chopped(1) + R"(,"objects":[)";
        for (std::size_t index = 0; index < objects.size(); ++index) {
            const Instance& object = objects[index];
            const MeasuredObject measured{m_destination.profile.classes[object.classIndex], object.score,
                                          object.bounds, measures[index]};
            text += (index == 0 ? "" : ",") + jsonLine(measured.toJson()).trimmed();
            if (text.size() > MiB)
                m_file.append(std::exchange(text, {}));
        }
        m_file.append(text + "]}\n");
    }

    const Destination& m_destination;
    GrowingFile m_file;
};

} // namespace

std::unique_ptr<Writer> makeJsonLinesWriter(const Destination& destination)
{
    return std::make_unique<JsonLinesWriter>(destination);
}

} // namespace headroom
