#pragma once

#include "core/inference/inference.h"
#include "core/inference/video_job.h"
#include "core/inference/writers/writer.h"
#include "core/system/slot_lock.h"

namespace headroom {

/// The output folder of one call of predict(), with a writer for each format.
///
/// Files grow in the subfolder "incomplete", and leave it only when the last prediction is in them, so
/// that interrupted output cannot pass for complete output. Creating that subfolder also claims the
/// folder against other processes.
class PredictionOutput {
public:
    /// Throws InputError if a format does not suit the task. Nothing is created before it is needed.
    PredictionOutput(const Run& run, const PredictionRequest& request, const ProgressMonitor& monitor,
                     Warn warn);

    bool writes(OutputFormat format) const { return m_formats.contains(format); }
    /// Whether more than one format is written besides predictions.jsonl.
    bool writesSeveral() const { return m_formats.size() > 1; }
    std::int64_t predictionCount() const { return m_predictionCount; }
    void setFramesPerSecond(double rate) { m_destination.framesPerSecond = rate; }

    static QString draftIn(const QString& folder);

    // The remaining functions throw Error.

    /// Claims the output folder, and returns its subfolder "incomplete". What is put there is moved by
    /// complete().
    QString draftFolder();
    /// The same for a job that can be resumed. If the subfolder is already that job's, only its videos are
    /// kept.
    QString draftFolderOf(const VideoJob& job);
    /// Where a semantic mask goes that is written by region.
    QString maskPathFor(const ImagePrediction& predicted);
    void add(const ImagePrediction& predicted);
    /// Adds the tracks if they are wanted, closes the files, and moves them out of "incomplete".
    PredictionSummary complete();
    /// Closes the files, leaves them in "incomplete", and tells the user where they are.
    void abandon();

private:
    void open();
    PredictionSummary close();

    QString m_folder;
    std::set<OutputFormat> m_formats;
    Destination m_destination;
    std::unique_ptr<Writer> m_jsonLines;
    /// The writer for masks is null, because `m_jsonLines` writes them. So are those of tracks, which come
    /// last.
    std::map<OutputFormat, std::unique_ptr<Writer>> m_writers;
    std::int64_t m_predictionCount = 0;
    bool m_isClaimed = false;
    std::optional<TrackingOptions> m_tracking;
    bool m_isLive;
    std::unique_ptr<SlotLock> m_jobLock;
};

} // namespace headroom
