#pragma once

#include "core/base/notice.h"

#include <QProcess>

namespace headroom {

/// A `headroom project` command that needs a model. In a process of its own and at a lower priority, it can
/// neither stall the editor nor take it down when memory runs out.
class ModelProcess : public QObject {
    Q_OBJECT

public:
    ModelProcess();
    ~ModelProcess() override;

    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// `words` follow "project". The process must not be running.
    void start(const QStringList& words);
    /// Ends the process, for which ended() is not emitted.
    void stop();

signals:
    /// `error` is empty after a success.
    void ended(const QString& error, const headroom::Notices& warnings);

private:
    QProcess m_process;
};

} // namespace headroom
