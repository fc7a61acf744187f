#include "app/cli/track_arguments.h"
#include "core/base/text.h"
#include "core/inference/track_output.h"
#include "core/io/files.h"
#include "core/tracking/proofreading.h"

#include <QJsonArray>

namespace headroom {
namespace {

Correction correctionIn(const Arguments& arguments, const QString& option, const Proofreading& proofreading)
{
    using enum Correction::Kind;
    const QString value = arguments.value(option);
    Correction change{static_cast<Correction::Kind>(Correction::namesOfKinds().indexOf(option))};
    const bool hasTwoParts = change.kind == Swap || change.kind == Join || change.kind == Name;
    if (hasTwoParts && !value.contains(','))
        throw InputError(fill(Tr::tr("--%1 takes two parts with a comma between them."), option));
    change.track = proofreading.trackNamed(hasTwoParts ? value.section(',', 0, 0) : value);
    if (change.kind == Name)
        change.name = value.section(',', 1);
    else if (hasTwoParts)
        change.other = proofreading.trackNamed(value.section(',', 1));
    if (change.kind == Swap || change.kind == Split) {
        bool isNumber = false;
        change.frame = arguments.required("from").toUInt(&isNumber);
        if (!isNumber)
            throw InputError(fill(Tr::tr("--%1 takes a number from 0."), "from"));
    } else if (arguments.has("from")) {
        throw InputError(Tr::tr("--from goes only with --swap and --split."));
    }
    return change;
}

Reply listingOf(const Proofreading& proofreading)
{
    QJsonArray tracks;
    QList<QStringList> trackRows{
        {Tr::tr("Track"), Tr::tr("First frame"), Tr::tr("Last frame"), Tr::tr("Frames")}};
    for (const auto& [track, sightings] : proofreading.tracks()) {
        const std::int64_t first = proofreading.frameAt(sightings.front().row);
        const std::int64_t last = proofreading.frameAt(sightings.back().row);
        tracks.append(QJsonObject{{"track", track},
                                  {"name", proofreading.nameOf(track)},
                                  {"first", jsonInteger(first)},
                                  {"last", jsonInteger(last)},
                                  {"frames", jsonInteger(std::ssize(sightings))}});
        trackRows.append({proofreading.nameOf(track), QString::number(first), QString::number(last),
                          QString::number(sightings.size())});
    }
    QJsonArray doubts;
    QList<QStringList> doubtRows{
        {Tr::tr("Doubt"), Tr::tr("Frame"), Tr::tr("Track"), Tr::tr("Nearest track")}};
    for (const Doubt& doubt : proofreading.doubts()) {
        const std::int64_t frame = proofreading.frameAt(doubt.row);
        const bool isAlone = doubt.other == noTrack;
        doubts.append(QJsonObject{{"kind", nameOf(doubt.kind)},
                                  {"frame", jsonInteger(frame)},
                                  {"track", doubt.track},
                                  {"other", isAlone ? QJsonValue() : doubt.other}});
        doubtRows.append({titleOf(doubt.kind), QString::number(frame), proofreading.nameOf(doubt.track),
                          isAlone ? QString() : proofreading.nameOf(doubt.other)});
    }
    return {{{"tracks", tracks},
             {"doubts", doubts},
             {"corrections", jsonInteger(std::ssize(proofreading.corrections().changes))}},
            tabulate(trackRows) + (doubts.isEmpty() ? QString() : '\n' + tabulate(doubtRows))};
}

Reply proofread(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QString folder = absolutePath(arguments.paths({"DIR"}).first());
    const std::set<OutputFormat> formats = formatsIn(arguments, trackFormats());
    QStringList asked;
    for (const QString& option : Correction::namesOfKinds())
        asked += QStringList(arguments.each(option).size(), option);
    if (asked.size() + (arguments.has("undo") ? 1 : 0) > 1)
        throw InputError(
            Tr::tr("Make one correction at a time, since each changes the tracks that the next speaks of."));

    Proofreading proofreading(folder, {invocation.stop});
    if (arguments.has("undo"))
        proofreading.undo();
    for (const QString& option : std::as_const(asked))
        proofreading.apply(correctionIn(arguments, option, proofreading));
    Reply reply = listingOf(proofreading);
    writeTracksInto(reply, folder, formats, invocation);
    return reply;
}

} // namespace

Command proofreadCommand()
{
    return {
        .name = "proofread",
        .usage = "DIR [--swap A,B --from FRAME | --split A --from FRAME | --join A,B | --delete A | --name "
                 "A,NAME | --undo] "
                 "[--write csv,slp,mot,trails]",
        .summary = Tr::tr(
            "Lists the tracks and their doubtful moments, corrects them, and writes them for other tools."),
        .flags = {"undo"},
        .valueOptions = Correction::namesOfKinds() + QStringList{"from", "write"},
        .run = proofread};
}

} // namespace headroom
