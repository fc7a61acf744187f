#include "widgets/labelling/model_process.h"

#include "core/base/text.h"
#include "core/system/helper_process.h"

#include <QJsonDocument>

namespace headroom {

ModelProcess::ModelProcess()
{
    m_process.setProgram(QCoreApplication::applicationDirPath() + "/headroom");
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.setChildProcessModifier(becomeHelperProcess);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit ended(
                fill(Tr::tr("%1: cannot be started: %2"), m_process.program(), m_process.errorString()), {});
    });
    connect(&m_process, &QProcess::finished, this, [this] {
        const QJsonDocument reply = QJsonDocument::fromJson(m_process.readAllStandardOutput());
        emit ended(reply.isObject() ? reply["error"].toString()
                                    : tr("The model's process has ended unexpectedly. Your labels are safe."),
                   noticesFrom(reply["notices"]));
    });
}

ModelProcess::~ModelProcess()
{
    stop();
}

void ModelProcess::start(const QStringList& words)
{
    m_process.setArguments(QStringList("project") << words << "--json");
    m_process.start();
}

void ModelProcess::stop()
{
    // A round that is cut short is of no use, so it need not be saved.
    const QSignalBlocker quiet(m_process);
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace headroom
