#pragma once

#include "core/inference/inference.h"

#include <QJsonObject>

namespace headroom {

/// What makes the prediction of a folder of videos the same job as an earlier one: the model and the request.
/// It is kept in the unfinished output, so that the job can go on after it was stopped or killed.
class VideoJob {
public:
    /// `step` is that of the checkpoint.
    VideoJob(const ModelChoice& choice, const Run& run, std::int64_t step, const PredictionRequest& request);

    /// Whether `draft`, the folder of unfinished output, is this job's.
    bool hasBegunIn(const QString& draft) const;
    /// Throws Error.
    void saveIn(const QString& draft) const;
    /// Whether `folder` has the complete predictions of `video` as that is now.
    static bool isFinished(const QString& folder, const QString& video);
    /// Throws Error.
    static void markFinished(const QString& folder, const QString& video, const PredictionSummary& summary);
    /// What markFinished() was told: the numbers of predictions and tracks, and the problems.
    static PredictionSummary summaryIn(const QString& folder);

    static constexpr const char* fileName = "job.json";

private:
    QJsonObject m_record;
};

} // namespace headroom
