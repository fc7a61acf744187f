#include "core/jobs/training_process.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

namespace headroom {

TrainingProcess::TrainingProcess(const Queue& queue, const QueueEntry& entry, const QStringList& assignments,
                                 const SlotLock& lock)
    : m_replyFile(queue.fileOf(entry.id, "json"))
{
    const QStringList command =
        entry.hasBegun() ? QStringList{"resume", entry.run}
                         : QStringList{"train", queue.fileOf(entry.id, "yaml"), "--out", entry.run};
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardOutputFile(m_replyFile);
    m_process.setStandardErrorFile(queue.fileOf(entry.id, "log"), QIODevice::Append);
    m_process.setChildProcessModifier([&lock] { lock.keepAcrossExec(); });
    m_process.start(QCoreApplication::applicationDirPath() + "/headroom", command + assignments << "--json");
    m_process.waitForStarted(-1);
}

TrainingProcess::~TrainingProcess()
{
    interrupt();
    m_process.waitForFinished(-1);
}

void TrainingProcess::interrupt()
{
    // A second signal would end the run without its checkpoint.
    if (!m_isInterrupted)
        m_process.terminate();
    m_isInterrupted = true;
}

std::optional<TrainingProcess::Ending> TrainingProcess::waitForEnd(std::chrono::milliseconds timeout)
{
    using Kind = Ending::Kind;
    m_process.waitForFinished(static_cast<int>(timeout.count()));
    if (m_process.state() != QProcess::NotRunning)
        return std::nullopt;
    if (m_process.error() == QProcess::FailedToStart)
        return Ending{Kind::Failed, m_process.program() + ": " + m_process.errorString()};

    QFile file(m_replyFile);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    const QJsonDocument reply = QJsonDocument::fromJson(isOpen ? file.readAll() : "");
    constexpr int firstSignalStatus = 129;
    const bool hasCrashed = m_process.exitStatus() == QProcess::CrashExit;
    if (reply["status"] == "finished")
        return Ending{Kind::Finished};
    if (m_isInterrupted || (!hasCrashed && m_process.exitCode() >= firstSignalStatus))
        return Ending{Kind::Interrupted};
    if (reply["status"] == "paused")
        return Ending{Kind::Paused, reply["reason"].toString()};
    return reply["error"].isString() ? Ending{Kind::Failed, reply["error"].toString()}
                                     : Ending{Kind::Crashed};
}

} // namespace headroom
