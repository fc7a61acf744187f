#include "core/planning/speed_cache.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/system/kernel_files.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#include <numeric>

namespace headroom {
namespace {

using namespace std::chrono_literals;

/// The settings that bear on the speed, as on the command line.
QStringList speedSettingsOf(Settings settings, const DeviceProfile& deviceProfile)
{
    settings.device = DeviceName{deviceProfile.accelerator->backend().cudaIndex};
    settings.precision.resolve(deviceProfile.fastestPrecision());
    settings.threads = deviceProfile.threadsFor(settings.threads);
    QStringList assignments;
    for (const char* const key : {"device", "precision", "threads"})
        assignments.append(fill("%1=%2", key, parameter(key).text(settings)));
    return assignments;
}

QString cacheFileFor(const Settings& settings, const DeviceProfile& deviceProfile)
{
    // The reference is measured anew whenever the probes or the kernels change, which outdates the cache too.
    ProbeTimes unit{};
    unit.fill(1);
    const QString key =
        fill("%1 %2 %3 %4 %5", HEADROOM_VERSION, Speed(unit, false, 0).slowness(), deviceProfile.name,
             deviceProfile.cores, speedSettingsOf(settings, deviceProfile).join(' '));
    return fill("%1/headroom/speed/%2.json",
                QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation),
                QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex());
}

/// Empty if there is none.
QJsonDocument measurementIn(const QString& cacheFile)
{
    QFile file(cacheFile);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    return isOpen ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
}

/// Zeros where the measurement has none.
ProbeTimes probesOf(const QJsonDocument& measurement)
{
    ProbeTimes probes{};
    for (int index = 0; double& seconds : probes)
        seconds = measurement["probe_seconds"][index++].toDouble();
    return probes;
}

bool hasSlowedDown(const ProbeTimes& before, const ProbeTimes& now)
{
    constexpr double usualSpread = 1.08;
    return std::ranges::min(before) > 0 &&
           std::transform_reduce(now.begin(), now.end(), before.begin(), 0.0, std::plus(), std::divides()) >
               usualSpread * static_cast<double>(now.size());
}

std::optional<Speed> speedIn(const QJsonDocument& measurement, const DeviceProfile& deviceProfile)
{
    const ProbeTimes probes = probesOf(measurement);
    if (std::ranges::min(probes) <= 0 ||
        measurement["valid_until"].toInteger() < QDateTime::currentSecsSinceEpoch())
        return std::nullopt;
    const Accelerator& accelerator = *deviceProfile.accelerator;
    return Speed(probes, accelerator.backend().isAsynchronous,
                 std::min(accelerator.spareCores(deviceProfile.cores), 8));
}

/// How long this thread has been ready to run while others had the cores.
std::chrono::nanoseconds timeKeptWaiting()
{
    const QString fields = QString::fromStdString(kernel_files::field("/proc/thread-self/schedstat"));
    return std::chrono::nanoseconds(fields.section(' ', 1, 1).toLongLong());
}

} // namespace

QJsonObject measureSpeed(const Settings& settings, const DeviceProfile& deviceProfile,
                         const std::stop_token& stop)
{
    const std::chrono::nanoseconds waitedBefore = timeKeptWaiting();
    QElapsedTimer timer;
    timer.start();
    const ProbeTimes probes = runProbes(*deviceProfile.accelerator,
                                        settings.precision.valueOr(deviceProfile.fastestPrecision()), stop);
    // A machine that was busy may soon be free again, and a virtual one has slow spells without seeming
    // busy, so a loss of speed lasts only if it is measured twice. Any machine changes with its power supply
    // and its drivers.
    const QString path = cacheFileFor(settings, deviceProfile);
    const bool wasBusy = 10 * (timeKeptWaiting() - waitedBefore) > std::chrono::milliseconds(timer.elapsed());
    const std::chrono::seconds lifetime =
        wasBusy || hasSlowedDown(probesOf(measurementIn(path)), probes) ? 2min : 24h;

    QJsonArray seconds;
    std::ranges::copy(probes, std::back_inserter(seconds));
    const QJsonObject measurement{{"device", deviceProfile.name},
                                  {"probe_seconds", seconds},
                                  {"relative_speed", 1 / Speed(probes, false, 0).slowness()},
                                  {"was_busy", wasBusy},
                                  {"valid_until", QDateTime::currentSecsSinceEpoch() + lifetime.count()}};
    try {
        makeFolder(QFileInfo(path).path());
        writeJsonFile(path, measurement);
    } catch (const Error&) {
        return measurement; // Without a cache, the next plan measures again.
    }
    return measurement;
}

std::optional<Speed> cachedSpeed(const Settings& settings, const DeviceProfile& deviceProfile)
{
    return speedIn(measurementIn(cacheFileFor(settings, deviceProfile)), deviceProfile);
}

Speed speedOf(const Settings& settings, const DeviceProfile& deviceProfile, const std::stop_token& stop)
{
    if (const std::optional<Speed> cached = cachedSpeed(settings, deviceProfile))
        return *cached;
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/headroom",
                  QStringList{"speed", "--json"} + speedSettingsOf(settings, deviceProfile));
    while (process.state() != QProcess::NotRunning) {
        if (stop.stop_requested())
            process.kill();
        process.waitForFinished(20);
    }
    throwIfStopped(stop);
    const QJsonDocument reply = QJsonDocument::fromJson(process.readAllStandardOutput());
    if (const std::optional<Speed> measured = speedIn(reply, deviceProfile))
        return *measured;
    throw Error(
        fill(Tr::tr("The speed of %1 cannot be measured (%2). Set steps or epochs in place of a time."),
             deviceProfile.name, reply["error"].toString(process.errorString())));
}

} // namespace headroom
