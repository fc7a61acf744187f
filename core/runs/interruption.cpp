#include "core/runs/interruption.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/history.h"
#include "core/runs/run_folder.h"
#include "core/runs/run_list.h"

#include <QJsonDocument>

namespace headroom {

namespace {

QString markPathIn(const QString& runFolder)
{
    return runFolder + "/.running.json";
}

RunList runningList()
{
    return RunList("running");
}

QString probableCause(const QJsonObject& mark, const std::vector<MemoryReading>& readings,
                      const Machine& machine)
{
    const bool wasLowOnMemory = !readings.empty() && readings.back().available < readings.back().used() / 10;
    if (mark["boot_id"].toString() != QString::fromStdString(machine.bootId())) {
        return wasLowOnMemory
                   ? Tr::tr("The machine was short of memory and has restarted since, so it probably hung.")
                   : Tr::tr("The machine has restarted since, so probably the power failed or it was "
                            "switched off.");
    }
    if (machine.outOfMemoryKills().value_or(0) > mark["oom_kills"].toInteger())
        return Tr::tr("Probably the kernel killed it for lack of memory.");
    return wasLowOnMemory ? Tr::tr("Memory was short, so probably a memory watchdog killed it.")
                          : Tr::tr("Memory was not short, so probably it was killed by hand or crashed.");
}

} // namespace

RunningMark::RunningMark(const QString& runFolder, const Machine& machine) : m_folder(runFolder)
{
    writeJsonFile(markPathIn(runFolder),
                  {{"boot_id", QString::fromStdString(machine.bootId())},
                   {"oom_kills", jsonInteger(machine.outOfMemoryKills().value_or(0))}});
    runningList().add(runFolder);
}

RunningMark::~RunningMark()
{
    forgetInterruption(m_folder);
}

bool wasInterrupted(const QString& runFolder)
{
    return QFile::exists(markPathIn(runFolder));
}

void forgetInterruption(const QString& runFolder)
{
    runningList().remove(runFolder);
    QFile::remove(markPathIn(runFolder));
}

std::optional<Interruption> interruptionOf(const QString& runFolder, const Machine& machine)
{
    QFile mark(markPathIn(runFolder));
    if (!mark.open(QIODevice::ReadOnly))
        return std::nullopt;
    const std::vector<MemoryReading> readings = readMemoryReadings(runFolder);
    QString report = fill(Tr::tr("The run %1 was killed."), runFolder) + ' ' +
                     probableCause(QJsonDocument::fromJson(mark.readAll()).object(), readings, machine);
    for (const MemoryReading& reading : std::span(readings).last(std::min<std::size_t>(readings.size(), 3))) {
        report += '\n' + fill(Tr::tr("At step %1 it held %2 of its %3, and %4 were free."), reading.step,
                              formatBytes(reading.used()), formatBytes(reading.budget),
                              formatBytes(reading.available));
    }
    return Interruption{runFolder, report};
}

QStringList runsInTraining()
{
    QStringList folders = runningList().folders();
    folders.removeIf(std::not_fn(RunLock::isHeld));
    return folders;
}

std::vector<Interruption> takeInterruptions(const Machine& machine)
{
    std::vector<Interruption> interruptions;
    for (const QString& runFolder : runningList().folders()) {
        if (RunLock::isHeld(runFolder))
            continue;
        runningList().remove(runFolder);
        if (const std::optional<Interruption> interruption = interruptionOf(runFolder, machine))
            interruptions.push_back(*interruption);
    }
    return interruptions;
}

} // namespace headroom
