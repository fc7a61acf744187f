#include "core/base/csv.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/box_json.h"
#include "core/data/frames/tiff_pages.h"
#include "core/data/frames/video.h"
#include "core/data/listing.h"
#include "core/data/open_dataset.h"
#include "core/data/pose_text.h"
#include "core/data/readers/reader.h"
#include "core/inference/trained_model.h"

#include <QFileInfo>

namespace headroom {

namespace {

class Predictor {
public:
    Predictor(const ModelChoice& choice, const QString& outputFolder, const Monitor& monitor)
        : m_trained(choice), m_recipe(m_trained.run().recipe), m_folder(outputFolder), m_monitor(monitor),
          m_leastScore(choice.leastScore), m_lines(outputFolder + "/predictions.jsonl"),
          m_table(outputFolder + "/predictions.csv")
    {
    }

    /// A file that cannot be read goes among the problems.
    void predictImage(const QString& path, const QString& name)
    {
        // A classifier learns from first pages, so it answers for those.
        const auto pages = m_recipe.traits().locatesLabels ? std::make_shared<TiffPages>(path) : nullptr;
        if (pages && pages->count() > 1) {
            predictPages(pages, path, name);
            return;
        }
        const std::optional<ImageRef> image = probeInto(m_input, path);
        if (!image)
            return;
        if (image->isDeep != m_recipe.profile.pixels.isDeep && !std::exchange(m_metOtherDepth, true))
            m_input.problems.push_back(bitDepthWarning(*image));
        try {
            answer(readImage(*image, m_recipe.profile.pixels, m_recipe.framing.scaledSize(image->size)),
                   image->size, {{"path", path}}, name);
        } catch (const InputError& error) {
            leaveOut(m_input, path, error);
        }
    }

    void predictFolder(const QString& folder)
    {
        const Listing listing = listFiles(folder, m_monitor);
        for (qsizetype index = 0; index < listing.images.size(); ++index) {
            m_monitor.report(index, listing.images.size());
            predictImage(listing.absolute(listing.images[index]), listing.images[index]);
        }
    }

    void predictVideo(const QString& path)
    {
        const std::unique_ptr<Video> video = openVideo(path);
        for (cv::Mat frame; video->read(frame);) {
            m_monitor.report(m_count, video->advertisedFrames());
            answer(conformImage(frame, m_recipe.profile.pixels, m_recipe.framing.scaledSize(frame.size())),
                   frame.size(), {{"path", path}, {"frame", jsonInteger(m_count)}},
                   QString::number(m_count).rightJustified(6, '0'));
        }

        if (m_count < video->advertisedFrames())
            m_input.problems.push_back({Problem::Severity::Warning, path,
                                        fill(Tr::tr("Only %1 of its %2 frames could be read."), m_count,
                                             video->advertisedFrames())});
    }

    PredictionSummary summary() const
    {
        return {m_lines.fileName(), m_count, m_input.problems,
                m_table.isOpen() ? m_table.fileName() : QString()};
    }

private:
    void predictPages(const std::shared_ptr<TiffPages>& pages, const QString& path, const QString& name)
    try {
        FrameProber prober(pages, path);
        for (int page = 0; const std::optional<ImageRef> image = prober.probe(page); ++page)
            answer(readImage(*image, m_recipe.profile.pixels, m_recipe.framing.scaledSize(image->size)),
                   image->size, {{"path", path}, {"frame", page}},
                   page == 0 ? name : fill("%1#%2", name.section('.', 0, -2), page));
    } catch (const InputError& error) {
        leaveOut(m_input, path, error);
    }

    void answer(const cv::Mat& pixels, cv::Size originalSize, QJsonObject line, const QString& name)
    {
        Prediction prediction = m_trained.model().predict({{pixels}, originalSize}, m_monitor.stop);
        if (prediction.labels.classIndex >= 0) {
            line["class"] = m_recipe.profile.classes[prediction.labels.classIndex];
            line["score"] = prediction.confidence;
        }
        if (!prediction.labels.mask.empty())
            line["mask"] = writeMask(prediction.labels.mask, name);
        std::erase_if(prediction.labels.boxes, [this](const Box& box) { return box.score < m_leastScore; });
        if (m_recipe.profile.task == TaskKind::Detect)
            line["boxes"] = jsonOf(prediction.labels.boxes, m_recipe.profile.classes, BoxesAre::Found);
        if (!prediction.labels.poses.empty())
            line["points"] = jsonOf(prediction.labels.poses, PointsAre::Found);
        if (!m_lines.isOpen()) {
            makeFolder(m_folder);
            openForWriting(m_lines, QIODevice::WriteOnly | QIODevice::Unbuffered);
        }
        writeAll(m_lines, jsonLine(line));
        if (!prediction.labels.poses.empty())
            writeRow(line.contains("frame") && !hasImageSuffix(line["path"].toString())
                         ? QString::number(m_count)
                         : csvText(name),
                     prediction.labels.poses.front());
        ++m_count;
    }

    void writeRow(const QString& index, const Pose& pose)
    {
        if (!m_table.isOpen()) {
            openForWriting(m_table, QIODevice::WriteOnly | QIODevice::Unbuffered);
            writeAll(m_table, deepLabCutHeader(m_recipe.profile.classes));
        }
        writeAll(m_table, deepLabCutRow(index, pose));
    }

    /// Returns the path within the output folder. "a.jpg" and "a.png" get different ones.
    QString writeMask(const cv::Mat& mask, const QString& name) const
    {
        QString relative = "masks/" + (hasImageSuffix(name) ? name.section('.', 0, -2) : name) + ".png";
        while (QFileInfo::exists(m_folder + '/' + relative))
            relative += ".png";
        makeFolder(QFileInfo(m_folder + '/' + relative).path());
        writePng(m_folder + '/' + relative, mask);
        return relative;
    }

    TrainedModel m_trained;
    const Recipe& m_recipe;
    QString m_folder;
    const Monitor& m_monitor;
    double m_leastScore;
    QFile m_lines;
    QFile m_table; // for poses
    std::int64_t m_count = 0;
    Dataset m_input; // for its problems
    bool m_metOtherDepth = false;
};

bool isImage(const QString& path)
{
    try {
        return !probeImage(path).size.empty();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

PredictionSummary predict(const ModelChoice& choice, const QString& input, const QString& outputFolder,
                          const Monitor& monitor)
{
    const QFileInfo source(absolutePath(input));
    if (!source.exists())
        throw InputError(fill(Tr::tr("%1: there is no such file or folder"), input));
    const Settings settings = Run::open(choice.runFolder, ignoreWarning).recipe.settings;
    checkOutputFolder(absolutePath(outputFolder), {source.filePath(), settings.data, settings.val});

    Predictor predictor(choice, absolutePath(outputFolder), monitor);
    if (source.isDir())
        predictor.predictFolder(source.filePath());
    else if (hasImageSuffix(source.fileName()) || (source.size() < 64 * MiB && isImage(source.filePath())))
        predictor.predictImage(source.filePath(), source.fileName());
    else
        predictor.predictVideo(source.filePath());
    PredictionSummary summary = predictor.summary();
    if (summary.predictions == 0)
        throw InputError(fill(source.isDir()
                                  ? Tr::tr("%1: holds no image that can be read. Name videos one at a time.")
                                  : Tr::tr("%1: holds no image or video frame that can be read"),
                              input));
    return summary;
}

} // namespace headroom
