#pragma once

#include "core/system/machine.h"

#include <QStringList>

namespace headroom {

/// Marks a run as being trained, in its folder and in the user's list of such runs. A mark that outlives
/// its process shows that the process was killed.
class RunningMark {
public:
    RunningMark(const QString& runFolder, const Machine& machine);
    ~RunningMark();
    RunningMark(const RunningMark&) = delete;
    RunningMark& operator=(const RunningMark&) = delete;

private:
    QString m_folder;
};

/// A run whose process ended without recording an outcome.
struct Interruption {
    QString runFolder;
    QString report; ///< The probable cause and the last memory readings.
};

// wasInterrupted() and interruptionOf() are only for a run that no process is training.
bool wasInterrupted(const QString& runFolder);
std::optional<Interruption> interruptionOf(const QString& runFolder, const Machine& machine);

void forgetInterruption(const QString& runFolder);

/// The folders of this user's runs that are training now.
QStringList runsInTraining();

/// Returns this user's runs that were killed since the last call.
std::vector<Interruption> takeInterruptions(const Machine& machine);

} // namespace headroom
