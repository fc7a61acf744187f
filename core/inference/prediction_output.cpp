#include "core/inference/prediction_output.h"

#include "core/base/text.h"
#include "core/inference/track_output.h"
#include "core/io/files.h"
#include "core/tracking/tracking.h"

#include <QDir>

namespace headroom {
namespace {

constexpr const char* draftName = "incomplete";
constexpr auto everything = QDir::AllEntries | QDir::NoDotAndDotDot;

std::set<OutputFormat> formatsFor(const Task& task, std::set<OutputFormat> wanted)
{
    for (const OutputTraits& each : outputFormats()) {
        if (wanted.contains(each.format) && !each.suits(task.traits().labelKind))
            throw InputError(fill(Tr::tr("“%1” cannot hold the predictions of a model for task=%2."),
                                  each.name, task.name()));
        if (each.isAlwaysWrittenFor(task.traits().labelKind))
            wanted.insert(each.format);
    }
    return wanted;
}

[[noreturn]] void refuseSecondWriter(const QString& path)
{
    throw Error(fill(Tr::tr("%1: another process has begun to write here. Name a new folder."), path));
}

void claim(const QString& path)
{
    makeFolder(path);
    const QDir folder(path);
    const bool isClaimed = folder.mkdir(draftName);
    if (isClaimed && folder.entryList(everything).size() == 1)
        return;
    if (isClaimed) // Another prediction has come and gone since the folder was checked.
        folder.rmdir(draftName);
    else if (!folder.exists(draftName))
        throwWriteError(path, {errno, std::generic_category()});
    refuseSecondWriter(path);
}

} // namespace

PredictionOutput::PredictionOutput(const Run& run, const PredictionRequest& request,
                                   const ProgressMonitor& monitor, Warn warn)
    : m_folder(request.outputFolder), m_formats(formatsFor(run.recipe.task(), request.formats)),
      m_destination{.folder = draftIn(m_folder),
                    .run = run,
                    .profile = run.recipe.profile,
                    .input = request.input,
                    .labelScoreThreshold = request.scoreThreshold.value_or(confidentScore),
                    .monitor = monitor,
                    .warn = std::move(warn)},
      m_tracking(request.tracking), m_isLive(request.live)
{
    const Task& task = run.recipe.task();
    if (m_tracking && !task.labels().hasInstances)
        throw InputError(fill(Tr::tr("A model for task=%1 finds nothing that could be tracked. Train one for "
                                     "poses, detection or instances."),
                              task.name()));
    if (m_isLive && writes(OutputFormat::Trails))
        throw InputError(Tr::tr(
            "A camera's frames are not kept, so trails cannot be drawn on them. Write “drawn” instead."));
}

QString PredictionOutput::draftIn(const QString& folder)
{
    return folder + '/' + draftName;
}

QString PredictionOutput::draftFolderOf(const VideoJob& job)
{
    const QString& draft = m_destination.folder;
    const bool resumes = job.hasBegunIn(draft);
    if (!resumes)
        job.saveIn(draftFolder());
    m_jobLock = std::make_unique<SlotLock>((draft + '/' + VideoJob::fileName).toStdString(), 0,
                                           SlotLock::Mode::Exclusive);
    if (!m_jobLock->isHeld())
        refuseSecondWriter(m_folder);
    m_isClaimed = true;
    for (const QFileInfo& entry : QDir(draft).entryInfoList(everything)) {
        if (entry.fileName() != "videos" && entry.fileName() != VideoJob::fileName)
            entry.isDir() ? QDir(entry.filePath()).removeRecursively() : QFile::remove(entry.filePath());
    }
    return draft;
}

QString PredictionOutput::draftFolder()
{
    if (!m_isClaimed)
        claim(m_folder);
    m_isClaimed = true;
    return m_destination.folder;
}

QString PredictionOutput::maskPathFor(const ImagePrediction& predicted)
{
    draftFolder();
    return m_destination.pathFor(predicted, "masks", ".tif");
}

void PredictionOutput::add(const ImagePrediction& predicted)
{
    if (!m_jsonLines)
        open();
    m_jsonLines->add(predicted);
    for (const auto& [format, writer] : m_writers) {
        if (writer)
            writer->add(predicted);
    }
    ++m_predictionCount;
}

PredictionSummary PredictionOutput::complete()
{
    if (!m_isClaimed)
        return {};
    const QString& folder = m_destination.folder;
    // Stopping is how a camera's prediction ends, and the progress of the frames is complete.
    const ProgressMonitor monitor{m_isLive ? std::stop_token() : m_destination.monitor.stop};
    const std::int64_t tracks =
        m_jsonLines && m_tracking
            ? addTracks(folder + "/predictions.jsonl", folder, *m_tracking, monitor, m_destination.warn)
                  .tracks
            : 0;
    PredictionSummary summary = m_jsonLines ? close() : PredictionSummary();
    summary.tracks = tracks;
    for (const OutputFormat format : m_formats) {
        if (traitsOf(format).needsTracks && !summary.file.isEmpty())
            summary.written[format] = writeTracks(folder, format, monitor);
    }
    const QDir draft(folder);
    QFile::remove(draft.filePath(VideoJob::fileName));
    syncTree(folder);
    const auto finalPathOf = [&](const QString& path) {
        return m_folder + '/' + draft.relativeFilePath(path);
    };
    for (const QFileInfo& entry : draft.entryInfoList(everything)) {
        if (entry.filePath() != summary.file)
            movePath(entry.filePath(), finalPathOf(entry.filePath()));
    }
    // predictions.jsonl moves last, as the sign that the output is complete.
    if (!summary.file.isEmpty()) {
        movePath(summary.file, finalPathOf(summary.file));
        summary.file = finalPathOf(summary.file);
    }
    QDir(m_folder).rmdir(draftName);

    for (auto& [format, path] : summary.written)
        path = finalPathOf(path);
    return summary;
}

void PredictionOutput::abandon()
{
    if (m_jobLock)
        m_destination.warn(
            {Notice::Kind::Interrupted, fill(Tr::tr("The videos that are finished are kept in %1. Predict "
                                                    "the same again to go on with the others."),
                                             m_destination.folder)});
    if (!m_jsonLines)
        return;
    m_destination.warn({Notice::Kind::Interrupted,
                        fill(Tr::tr("The prediction was cut short. Its first %Ln results are in %1.", nullptr,
                                    static_cast<int>(m_predictionCount)),
                             m_destination.folder)});
    close();
}

void PredictionOutput::open()
{
    using Factory = std::unique_ptr<Writer> (*)(const Destination&);
    static const std::map<OutputFormat, Factory> factories{
        {OutputFormat::Coco, makeCocoWriter}, {OutputFormat::Yolo, makeYoloWriter},
        {OutputFormat::Voc, makeVocWriter},   {OutputFormat::Rois, makeRoiWriter},
        {OutputFormat::Csv, makeCsvWriter},   {OutputFormat::Drawn, makeDrawingWriter}};
    draftFolder();
    m_jsonLines = makeJsonLinesWriter(m_destination);
    for (const OutputFormat format : m_formats)
        m_writers[format] = factories.contains(format) ? factories.at(format)(m_destination) : nullptr;
}

PredictionSummary PredictionOutput::close()
{
    PredictionSummary summary{std::exchange(m_jsonLines, nullptr)->finish(), m_predictionCount};
    for (const auto& [format, writer] : std::exchange(m_writers, {}))
        summary.written[format] = writer ? writer->finish() : m_destination.folder + "/masks";
    return summary;
}

} // namespace headroom
