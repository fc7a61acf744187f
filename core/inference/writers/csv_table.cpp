// Writes a CSV row for each image, each class of a mask, or each box. Poses have DeepLabCut's layout, and
// outlined objects their measurements.

#include "core/annotations/pose_text.h"
#include "core/base/text.h"
#include "core/inference/writers/writer.h"
#include "core/io/csv.h"
#include "core/measuring/tables.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tracking/writers/track_writers.h"

namespace headroom {
namespace {

QByteArray headerFor(const DataProfile& profile)
{
    const LabelTraits labels = traitsOf(profile.labelKind);
    if (labels.classesAreKeypoints)
        return deepLabCutHeader(profile.classes);
    if (labels.isPerPixel)
        return "path,frame,class,pixels\n";
    return labels.hasInstances ? "path,frame,class,score,xmin,ymin,xmax,ymax\n" : "path,frame,class,score\n";
}

class CsvWriter final : public Writer {
public:
    explicit CsvWriter(const Destination& destination)
        : m_profile(destination.profile),
          m_file(destination.folder + "/predictions.csv", headerFor(m_profile))
    {
    }

    void add(const ImagePrediction& predicted) override
    {
        const Annotations& labels = predicted.prediction.labels;
        const QString start = csvText(predicted.path) + ',' +
                              (predicted.frame ? QString::number(*predicted.frame) : QString()) + ',';
        QString rows;
        const auto addRow = [&](int classIndex, const QString& rest) {
            rows += start + csvText(m_profile.classes[classIndex]) + ',' + rest + '\n';
        };
        for (const int tag : labels.tags)
            addRow(tag, QString::number(predicted.prediction.confidence));
        for (int index = 0; !labels.mask.empty() && index < m_profile.classes.size(); ++index)
            addRow(index, QString::number(cv::countNonZero(labels.mask == index)));
        for (int index = 0; const std::int64_t pixels : predicted.classPixels)
            addRow(index++, QString::number(pixels));
        for (const Box& box : labels.boxes())
            addRow(box.classIndex, fill("%1,%2,%3,%4,%5", box.score, box.bounds.left, box.bounds.top,
                                        box.bounds.right, box.bounds.bottom));
        for (const Pose& pose : labels.poses())
            rows += deepLabCutRow(predicted.isOfVideo ? QString::number(predicted.frame.value_or(0))
                                                      : csvText(predicted.name),
                                  pose);
        if (rows.isEmpty()) // An image without any box still gets a row.
            rows = start + ",,,,,\n";
        m_file.append(rows.toUtf8());
    }

    QString finish() override { return m_file.path(); }

private:
    const DataProfile& m_profile;
    GrowingFile m_file;
};

class MeasurementWriter final : public Writer {
public:
    explicit MeasurementWriter(const Destination& destination) : m_folder(destination.folder) {}

    void add(const ImagePrediction& /*predicted*/) override {}

    QString finish() override
    {
        return writeMeasurements(m_folder, {}, m_folder + "/predictions.csv", {}).objects;
    }

private:
    QString m_folder;
};

/// The table has columns for each animal, whose number is known only at the end.
class AnimalTableWriter final : public Writer {
public:
    explicit AnimalTableWriter(const Destination& destination) : m_folder(destination.folder) {}

    void add(const ImagePrediction& predicted) override
    {
        if (!predicted.isOfVideo && m_imageFolder.isEmpty())
            m_imageFolder = predicted.path.section('/', 0, -2 - predicted.name.count('/'));
    }

    QString finish() override { return writeDeepLabCutTracks(m_folder, {}, m_imageFolder); }

private:
    QString m_folder;
    QString m_imageFolder;
};

} // namespace

std::unique_ptr<Writer> makeCsvWriter(const Destination& destination)
{
    if (findsSeveralAnimals(destination.run.recipe.settings))
        return std::make_unique<AnimalTableWriter>(destination);
    if (traitsOf(destination.profile.labelKind).hasRegions)
        return std::make_unique<MeasurementWriter>(destination);
    return std::make_unique<CsvWriter>(destination);
}

} // namespace headroom
