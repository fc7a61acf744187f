#include "core/tracking/corrections.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QJsonArray>

namespace headroom {
namespace {

constexpr const char* fileName = "/corrections.json";
constexpr int formatVersion = 1;

} // namespace

const QStringList& Correction::namesOfKinds()
{
    static const QStringList names{"swap", "split", "join", "delete", "name"}; // in the order of the enum
    return names;
}

Corrections Corrections::ofFolder(const QString& folder)
{
    const QString path = folder + fileName;
    if (!QFile::exists(path))
        return {};
    const QJsonObject json = readJsonFile(path);
    if (json["format_version"].toInt() > formatVersion)
        throw InputError(fill(Tr::tr("%1: was written by a later Headroom. Update this one."), path));
    const auto refuse = [&] {
        throw InputError(fill(
            Tr::tr("%1: is damaged. Restore it, or remove it to go back to the uncorrected tracks."), path));
    };
    if (!json["changes"].isArray())
        refuse();
    Corrections corrections;
    for (const QJsonValue each : json["changes"].toArray()) {
        const qsizetype kind = Correction::namesOfKinds().indexOf(each["kind"].toString());
        const Correction change{static_cast<Correction::Kind>(std::max<qsizetype>(kind, 0)),
                                each["track"].toInt(noTrack), each["other"].toInt(noTrack),
                                each["frame"].toInteger(), each["name"].toString()};
        if (kind < 0 || change.track < 0 || (change.kind <= Correction::Kind::Join && change.other < 0))
            refuse();
        corrections.changes.push_back(change);
    }
    return corrections;
}

void Corrections::save(const QString& folder) const
{
    QJsonArray list;
    for (const Correction& each : changes) {
        QJsonObject json{{"kind", Correction::namesOfKinds()[static_cast<int>(each.kind)]},
                         {"track", each.track}};
        if (each.kind <= Correction::Kind::Join)
            json["other"] = each.other;
        if (each.kind <= Correction::Kind::Split)
            json["frame"] = jsonInteger(each.frame);
        if (each.kind == Correction::Kind::Name)
            json["name"] = each.name;
        list.append(json);
    }
    writeJsonFile(folder + fileName, {{"format_version", formatVersion}, {"changes", list}});
}

int Corrections::trackAt(int track, std::int64_t frame) const
{
    for (const Correction& each : changes) {
        if (track == noTrack)
            break;
        switch (each.kind) {
        case Correction::Kind::Swap:
        case Correction::Kind::Split:
            if (frame >= each.frame && (track == each.track || track == each.other))
                track = track == each.track ? each.other : each.track;
            break;
        case Correction::Kind::Join:
            track = track == each.other ? each.track : track;
            break;
        case Correction::Kind::Delete:
            track = track == each.track ? noTrack : track;
            break;
        case Correction::Kind::Name:
            break;
        }
    }
    return track;
}

QString Corrections::nameOf(int track) const
{
    QString name;
    for (const Correction& each : changes) {
        if (each.kind == Correction::Kind::Name && each.track == track)
            name = each.name;
    }
    return name.isEmpty() ? QString::number(track) : name;
}

void applyTo(PredictedFrame& frame, const Corrections& corrections, const PredictionReader& reader,
             Untracked untracked)
{
    std::vector<Detection>& detections = frame.detections;
    if (!frame.hasTracks()) {
        if (untracked == Untracked::Refuse)
            std::erase_if(detections, [](const Detection& each) { return !each.isConfident(); });
        if (untracked == Untracked::Refuse && detections.size() > 1)
            reader.refuse(Tr::tr("has several instances, but no tracks. Track these predictions first"));
        for (int track = 0; Detection& each : detections)
            each.track = track++;
    }
    for (Detection& each : detections)
        each.track = corrections.trackAt(each.track, frame.frame);
    std::erase_if(detections,
                  [](const Detection& each) { return each.track == noTrack || std::isnan(each.centre.x); });
    std::ranges::sort(detections, {}, &Detection::track);
    if (std::ranges::adjacent_find(detections, {}, &Detection::track) != detections.end())
        reader.refuse(Tr::tr("has two instances in one track. Track these predictions again"));
}

void forEachTrackedFrame(const QString& folder, const ProgressMonitor& monitor,
                         const std::function<void(const PredictedFrame&)>& take, Untracked untracked)
{
    const Corrections corrections = Corrections::ofFolder(folder);
    PredictionReader reader(folder + "/predictions.jsonl", untracked == Untracked::Refuse
                                                               ? PredictionReader::Order::Rising
                                                               : PredictionReader::Order::Any);
    reader.forEach(monitor, [&](PredictedFrame frame) {
        applyTo(frame, corrections, reader, untracked);
        take(frame);
    });
}

} // namespace headroom
