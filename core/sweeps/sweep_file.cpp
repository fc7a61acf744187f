// Sweep::open() and Sweep::save().

#include "core/base/text.h"
#include "core/io/checksum.h"
#include "core/io/files.h"
#include "core/sweeps/sweep.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QFileInfo>

namespace headroom {
namespace {

using Status = SweepTrial::Status;

constexpr int formatVersion = 1;
constexpr const char* fileName = "/sweep.json";

QJsonValue jsonOf(std::optional<double> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

std::optional<double> numberFrom(const QJsonValue& json)
{
    return json.isDouble() ? std::optional(json.toDouble()) : std::nullopt;
}

QJsonObject jsonOf(const SweepTrial& trial)
{
    QJsonArray scores;
    for (const Validation& each : trial.scores)
        scores.append(
            QJsonObject{{"step", jsonInteger(each.step)}, {"score", each.score}, {"loss", each.loss}});
    return {{"name", trial.name},
            {"set", headroom::jsonOf(trial.changes)},
            {"repeats", trial.repeats},
            {"status", nameOf(trial.status)},
            {"reason", trial.reason},
            {"scores", scores},
            {"steps", jsonInteger(trial.steps)},
            {"step", jsonInteger(trial.step)},
            {"full_seconds", trial.fullSeconds},
            {"parameters", jsonInteger(trial.parameters)},
            {"training_bytes", jsonInteger(trial.trainingBytes)},
            {"prediction_bytes", jsonInteger(trial.predictionBytes)},
            {"prediction_seconds", trial.predictionSeconds}};
}

SweepTrial trialFrom(const QJsonValue& json, const ScoreRule& rule)
{
    SweepTrial trial{.name = json["name"].toString(),
                     .changes = changesFrom(json["set"]),
                     .repeats = json["repeats"].toString(),
                     .reason = json["reason"].toString(),
                     .steps = json["steps"].toInteger(),
                     .step = json["step"].toInteger(),
                     .fullSeconds = json["full_seconds"].toDouble(),
                     .parameters = json["parameters"].toInteger(),
                     .trainingBytes = json["training_bytes"].toInteger(),
                     .predictionBytes = json["prediction_bytes"].toInteger(),
                     .predictionSeconds = json["prediction_seconds"].toDouble()};
    for (const Status status :
         {Status::Training, Status::Finished, Status::DoesNotFit, Status::TooSlow, Status::Failed}) {
        if (json["status"] == nameOf(status))
            trial.status = status;
    }
    for (const QJsonValue each : json["scores"].toArray())
        trial.scores.push_back({.step = each["step"].toInteger(),
                                .loss = each["loss"].toDouble(std::numeric_limits<double>::infinity()),
                                .score = each["score"].toDouble(),
                                .scoreIsError = rule.isError});
    return trial;
}

} // namespace

bool Sweep::isAt(const QString& folder)
{
    return QFileInfo::exists(folder + fileName);
}

Sweep Sweep::open(const QString& folder)
{
    const QString path = absolutePath(folder) + fileName;
    const QByteArray content = readFile(path);
    if (const int version = QJsonDocument::fromJson(content)["format_version"].toInt();
        version > formatVersion)
        throw InputError(
            fill(Tr::tr("%1: has format version %2, which takes a newer Headroom"), path, version));
    const QJsonValue json = parseChecksummedJson(content, path);
    Sweep sweep{.folder = absolutePath(folder),
                .settings = withChanges({}, changesFrom(json["settings"])),
                .shared = changesFrom(json["shared"]),
                .seconds = numberFrom(json["seconds"]),
                .diskLimit = json["disk_bytes"].toInteger(),
                .score = {json["score"].toString(), json["score_is_error"].toBool()},
                .dataDigest = json["data_digest"].toString(),
                .secondsSpent = json["seconds_spent"].toDouble(),
                .isFinished = json["finished"].toBool(),
                .reason = json["reason"].toString(),
                .testScore = numberFrom(json["test_score"]),
                .caveats = noticesFrom(json["notices"])};
    for (const QJsonValue text : json["vary"].toArray())
        sweep.variations.push_back(Variation::parse(text.toString()));
    for (const QJsonValue each : json["trials"].toArray()) {
        // The sweep deletes checkpoints in these folders, so a name must not lead elsewhere.
        const QString name = sweep.trials.emplace_back(trialFrom(each, sweep.score)).name;
        if (!name.startsWith("trial-") || name.contains('/'))
            throw InputError(fill(Tr::tr("%1: “%2” is not the name of a trial"), path, name));
    }
    return sweep;
}

void Sweep::save() const
{
    Changes given;
    for (const Parameter& each : parameters())
        given[each.key] = each.text(settings);
    QJsonArray varied;
    for (const Variation& variation : variations)
        varied.append(variation.text());
    QJsonArray tried;
    for (const SweepTrial& trial : trials)
        tried.append(jsonOf(trial));
    writeFile(folder + fileName, checksummedJson({{"format_version", formatVersion},
                                                  {"settings", jsonOf(given)},
                                                  {"shared", jsonOf(shared)},
                                                  {"vary", varied},
                                                  {"seconds", jsonOf(seconds)},
                                                  {"disk_bytes", jsonInteger(diskLimit)},
                                                  {"score", score.key},
                                                  {"score_is_error", score.isError},
                                                  {"data_digest", dataDigest},
                                                  {"seconds_spent", secondsSpent},
                                                  {"trials", tried},
                                                  {"finished", isFinished},
                                                  {"reason", reason},
                                                  {"test_score", jsonOf(testScore)},
                                                  {"notices", jsonOf(caveats)}}));
}

} // namespace headroom
