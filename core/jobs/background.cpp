#include "core/jobs/background.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QProcess>

namespace headroom {

void startInBackground(const QStringList& arguments, const QString& logFile)
{
    QProcess process;
    process.setProgram(QCoreApplication::applicationDirPath() + "/headroom");
    process.setArguments(arguments);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(logFile.isEmpty() ? QProcess::nullDevice() : logFile);
    const bool isStarted = process.startDetached();
    if (!isStarted)
        throw Error(fill(Tr::tr("%1: cannot be started: %2"), process.program(), process.errorString()));
}

} // namespace headroom
