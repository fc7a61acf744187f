#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/inference/threads.h"
#include "core/planning/speed_cache.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

namespace {

Reply speed(const Invocation& invocation)
{
    invocation.arguments.paths({});
    Settings settings;
    for (const QString& assignment : invocation.arguments.assignments())
        applyOverride(settings, assignment);
    const DeviceProfile deviceProfile = openDevice(settings.device);
    useThreads(settings.threads);
    const QJsonObject measurement = measureSpeed(settings, deviceProfile, invocation.stop);
    QString text =
        fill(Tr::tr("%1 trains %2 times as fast as two cores of an AMD Zen 3."), deviceProfile.name,
             QLocale().toString(measurement["relative_speed"].toDouble(), 'f', 1));
    if (measurement["was_busy"].toBool())
        text += ' ' + Tr::tr("Other programs kept it busy meanwhile.");
    return {measurement, text + '\n'};
}

} // namespace

Command speedCommand()
{
    return {.name = "speed",
            .usage = "[device=...] [threads=...] [precision=...]",
            .summary =
                Tr::tr("Measures this machine's speed again, from which the duration of a run is planned."),
            .run = speed};
}

} // namespace headroom
