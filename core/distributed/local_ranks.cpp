#include "core/distributed/local_ranks.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDeadlineTimer>

namespace headroom {

LocalRanks::LocalRanks(const RankPlace& main)
{
    for (RankPlace place = main; ++place.rank < place.ranks;) {
        place.localRank = place.rank;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        place.writeTo(environment);
        QProcess& process = m_processes.emplace_back();
        process.setProcessEnvironment(environment);
        process.setStandardInputFile(QProcess::nullDevice());
        // What a rank has to say reaches the user through the main one.
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start(QCoreApplication::applicationDirPath() + "/headroom", {"train"});
        const bool isStarted = process.waitForStarted(-1);
        if (!isStarted)
            throw Error(fill(Tr::tr("%1: cannot be started: %2"), process.program(), process.errorString()));
    }
}

LocalRanks::~LocalRanks()
{
    const QDeadlineTimer deadline(std::chrono::seconds(3));
    for (QProcess& process : m_processes) {
        process.waitForFinished(static_cast<int>(deadline.remainingTime()));
        process.kill();
        process.waitForFinished(-1);
    }
}

} // namespace headroom
