#pragma once

#include "core/inference/inference.h"
#include "core/training/launch.h"
#include "tests/support/fixtures.h"

namespace headroom::test {

inline constexpr const char* smallMlp = "model=mlp filters=16 steps=12 validate_every=4 ";

/// One run in a temporary folder, and what it reports.
class Trial {
public:
    Outcome start(const QString& data, const QString& assignments);
    Outcome resume(const QString& assignments = {},
                   CheckpointChoice checkpoint = {CheckpointChoice::Kind::Last});

    QString folder() const { return m_parent / "run"; }
    Run run() const { return Run::open(folder(), ignoreWarning); }
    QByteArray metricLog() const;
    std::vector<double> losses() const;

    RunOptions options;
    bool acceptsChangedData = false;
    /// Called on the thread that reports, so it can act at an exact point of the run.
    std::function<void(const TrainingEvent&, RunControl&)> onEvent;
    QString notices;

private:
    template <typename Request>
    Outcome train(const Request& request);

    Folder m_parent;
};

Evaluation evaluationOf(const QString& run, const QStringList& overrides = {});

/// An `onEvent` that acts once, right after a step.
std::function<void(const TrainingEvent&, RunControl&)> afterStep(std::int64_t step,
                                                                 std::function<void(RunControl&)> action);

} // namespace headroom::test
