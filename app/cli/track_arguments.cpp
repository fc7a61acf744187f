#include "app/cli/track_arguments.h"

#include "core/base/text.h"
#include "core/inference/track_output.h"

#include <QJsonArray>

namespace headroom {

std::set<OutputFormat> formatsIn(const Arguments& arguments, const std::vector<OutputTraits>& known)
{
    QStringList names;
    std::ranges::transform(known, std::back_inserter(names), &OutputTraits::name);
    std::set<OutputFormat> formats;
    for (const QString& name : arguments.values("write")) {
        if (!names.contains(name))
            throw InputError(
                fill(Tr::tr("--write has no format “%1”. The choices are: %2."), name, names.join(", ")));
        formats.insert(known[names.indexOf(name)].format);
    }
    return formats;
}

TrackingOptions takeTrackingOptions(QStringList& assignments)
{
    TrackingOptions options;
    assignments.removeIf([&](const QString& each) {
        if (!each.startsWith("animals="))
            return false;
        options.animals = each.section('=', 1).toInt();
        if (options.animals < 1)
            throw InputError(
                Tr::tr("animals takes a whole number from 1. Leave it out if the number is unknown."));
        return true;
    });
    return options;
}

void writeTracksInto(Reply& reply, const QString& folder, const std::set<OutputFormat>& formats,
                     const Invocation& invocation)
{
    QJsonArray files = reply.json.value("files").toArray();
    for (const OutputFormat format : formats) {
        const QString path =
            writeTracks(folder, format, invocation.console.monitor(Tr::tr("Writing:"), invocation.stop));
        files.append(path);
        reply.text += "  " + path + '\n';
    }
    reply.json["files"] = files;
}

} // namespace headroom
