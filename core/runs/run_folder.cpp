#include "core/runs/run_folder.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/media/pixel_format_json.h"
#include "core/runs/migration.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/parameters/settings_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace headroom {

namespace {

const QStringList& namesOfOthers()
{
    // The names are in the order of MaskCoding::Others.
    static const QStringList names{"ignored", "nearest", "foreground"};
    return names;
}

template <typename T>
QJsonArray arrayOf(const std::vector<T>& values)
{
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    return array;
}

template <typename T>
std::vector<T> numbersIn(const QJsonValue& array)
{
    std::vector<T> values;
    for (const QJsonValue value : array.toArray())
        values.push_back(static_cast<T>(value.toDouble()));
    return values;
}

QJsonObject inputOf(const Recipe& recipe)
{
    const DataProfile& profile = recipe.profile;
    QJsonObject input = jsonOf(profile.pixels);
    input["width"] = recipe.framing.canvas.width;
    input["height"] = recipe.framing.canvas.height;
    input["mean"] = arrayOf(profile.mean);
    input["deviation"] = arrayOf(profile.deviation);
    return input;
}

QJsonObject skeletonJson(const Skeleton& skeleton)
{
    QJsonArray edges;
    for (const auto& [from, to] : skeleton.edges)
        edges.append(QJsonArray{from, to});
    return {{"bones", edges}, {"most_animals", skeleton.maxAnimals}};
}

/// The flip pairs are not read here, because they are stored among the settings.
Skeleton skeletonFrom(const QJsonValue& json)
{
    Skeleton skeleton{.maxAnimals = json["most_animals"].toInt(1)};
    for (const QJsonValue edge : json["bones"].toArray())
        skeleton.edges.emplace_back(edge[0].toInt(), edge[1].toInt());
    return skeleton;
}

DataProfile profileFrom(const QJsonObject& record, LabelKind labelKind)
{
    const QJsonValue input = record["input"];
    const auto others = std::max<qsizetype>(namesOfOthers().indexOf(record["masks"]["others"].toString()), 0);
    return {labelKind,
            record["classes"].toVariant().toStringList(),
            pixelFormatFrom(input.toObject()),
            numbersIn<float>(input["mean"]),
            numbersIn<float>(input["deviation"]),
            {numbersIn<MaskValue>(record["masks"]["values"]), static_cast<MaskCoding::Others>(others),
             numbersIn<MaskValue>(record["masks"]["ignored"]), numbersIn<int>(record["masks"]["merged"])},
            numbersIn<std::int64_t>(record["class_ids"]),
            skeletonFrom(record["skeleton"])};
}

QJsonObject executionJson(const ExecutionConfig& execution)
{
    return {{"device", execution.device},
            {"micro_batch", execution.microBatching.microBatch},
            {"norm_group", execution.microBatching.normGroup},
            {"recomputed_blocks", execution.microBatching.checkpointedBlocks},
            {"validation_batch", execution.inferenceBatch},
            {"threads", execution.threads},
            {"ranks", execution.ranks}};
}

ExecutionConfig executionConfigFrom(const QJsonValue& json)
{
    return {json["device"].toString(),
            {json["micro_batch"].toInt(), json["norm_group"].toInt(), json["recomputed_blocks"].toInt()},
            json["validation_batch"].toInt(),
            json["threads"].toInt(),
            json["ranks"].toInt(1)};
}

QJsonObject settingsJson(const Settings& settings)
{
    QJsonObject json;
    for (const Parameter& each : parameters())
        json[each.key] = each.text(settings);
    return json;
}

Settings settingsFrom(const QJsonObject& json)
{
    Settings settings;
    for (const QString& key : json.keys())
        parameter(key).assign(settings, json[key].toString());
    return settings;
}

/// The version is checked before the checksum, which a later version may compute differently.
void refuseNewerVersion(const QString& path)
{
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    const int version = isOpen ? QJsonDocument::fromJson(file.readAll())["format_version"].toInt() : 0;
    if (version > runFormatVersion)
        throw InputError(
            fill(Tr::tr("%1: has format version %2, which takes a newer Headroom"), path, version));
}

} // namespace

CheckpointChoice Run::resolved(CheckpointChoice choice) const
{
    if (choice.kind != CheckpointChoice::Kind::Auto)
        return choice;
    const std::vector<std::int64_t> steps = checkpoints().steps();
    const bool hasLastFit = !steps.empty() && recipe.endsLastFit(steps.back());
    return {hasLastFit ? CheckpointChoice::Kind::Last : CheckpointChoice::Kind::Best};
}

bool Run::isFinishedAt(const Progress& progress) const
{
    if (recipe.isLastFit(progress.step))
        return progress.step >= recipe.totalSteps();
    const int patience = recipe.settings.patience;
    return progress.isValidated() && (progress.step >= recipe.totalSteps() ||
                                      (patience > 0 && progress.validationsWithoutImprovement >= patience));
}

QString Run::earlyStoppingMessage(const Progress& progress) const
{
    if (!isFinishedAt(progress) || progress.step >= recipe.totalSteps())
        return {};
    return Tr::tr("The run has stopped early, after %Ln validations without a better score. To go on, resume "
                  "it with patience=0.",
                  nullptr, progress.validationsWithoutImprovement);
}

void Run::follow(const DeviceProfile& deviceProfile, const Plan& activePlan, int threads)
{
    execution = {deviceProfile.name, activePlan.microBatching, activePlan.inferenceBatch, threads,
                 activePlan.ranks};
    plan = activePlan.toJson();
}

QByteArray Run::record() const
{
    const MaskCoding& masks = recipe.profile.masks;
    return checksummedJson(
        {{"format_version", runFormatVersion},
         {"headroom", HEADROOM_VERSION},
         {"id", id},
         {"settings", settingsJson(recipe.settings)},
         {"classes", QJsonArray::fromStringList(recipe.profile.classes)},
         {"class_ids",
          arrayOf(std::vector<qint64>(recipe.profile.classIds.begin(), recipe.profile.classIds.end()))},
         {"skeleton", skeletonJson(recipe.profile.skeleton)},
         {"input", inputOf(recipe)},
         {"masks", QJsonObject{{"values", arrayOf(masks.values)},
                               {"ignored", arrayOf(masks.ignored)},
                               {"merged", arrayOf(masks.merged)},
                               {"others", namesOfOthers()[static_cast<int>(masks.others)]}}},
         {"epoch_length", jsonInteger(recipe.epochLength)},
         {"precision_was_auto", recipe.mayRaisePrecision},
         {"score", recipe.score.key},
         {"notices", jsonOf(caveats)},
         {"splits", splitManifest},
         {"machine", executionJson(execution)},
         {"plan", plan}});
}

void Run::save() const
{
    writeFile(folder + run_file::record, record());
    writeSettings(folder + run_file::config, recipe.settings);
}

QString Run::configMismatch() const
{
    const QString path = folder + run_file::config;
    try {
        QStringList keys;
        const Settings written = readSettings(path);
        for (const Parameter* const each : differencesBetween(written, recipe.settings)) {
            // The file of an earlier format lacks the keys that a migration has added.
            if (!isAddedByMigration(each->key) || each->text(written) != each->defaultText)
                keys.append(each->key);
        }
        return keys.isEmpty()
                   ? QString()
                   : fill(Tr::tr("%1: differs from the run's own record in: %2."), path, keys.join(", "));
    } catch (const InputError& error) {
        return messageOf(error);
    }
}

Run Run::open(const QString& folder, const Warn& warn)
{
    if (isCheckpointFolder(folder))
        throw InputError(fill(
            Tr::tr("%1: is one checkpoint of a run. Name the run's folder, and the step with --checkpoint."),
            folder));
    if (!isRunFolder(folder))
        throw InputError(fill(Tr::tr("%1: is not a run, since it has no run.json"), folder));
    const QString root = absolutePath(folder);
    refuseNewerVersion(root + run_file::record);
    try {
        return read(root, root + run_file::record);
    } catch (const InputError& damage) {
        const CheckpointStore store(root);
        if (store.steps().empty())
            throw;
        Run run;
        const Checkpoint source = store.open(
            {CheckpointChoice::Kind::Last},
            [&](const Checkpoint& each) { run = read(root, each.checked(run_file::record)); }, ignoreWarning);
        warn({Notice::Kind::Damage, fill(Tr::tr("%1. Using the copy in the checkpoint of step %2 instead."),
                                         messageOf(damage), source.progress.step)});
        return run;
    }
}

Run Run::read(const QString& folder, const QString& path)
{
    return parse(folder, readFile(path), path);
}

Run Run::parse(const QString& folder, const QByteArray& content, const QString& path)
{
    const QJsonObject record = migrated(parseChecksummedJson(content, path));
    const Settings settings = settingsFrom(record["settings"].toObject());
    const cv::Size canvas(record["input"]["width"].toInt(), record["input"]["height"].toInt());
    return {folder,
            record["id"].toString(),
            {settings,
             profileFrom(record, (*settings.task)->traits().labelKind),
             framingFor(settings, canvas),
             record["epoch_length"].toInteger(),
             record["precision_was_auto"].toBool(),
             {record["score"].toString(), (*settings.task)->scoreFor(settings).isError}},
            record["splits"].toObject(),
            executionConfigFrom(record["machine"]),
            record["plan"].toObject(),
            noticesFrom(record["notices"]),
            record[outdatedScoresField].toBool()};
}

QString newRunId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

bool isCheckpointFolder(const QString& folder)
{
    return QFileInfo::exists(folder + run_file::state) || QFileInfo::exists(folder + run_file::weights);
}

bool isRunFolder(const QString& folder)
{
    return QFileInfo::exists(folder + run_file::record) ||
           (QFileInfo::exists(folder + run_file::config) && !CheckpointStore(folder).steps().empty());
}

RunLock::RunLock(const QString& folder) : m_lock((folder + run_file::lock).toStdString())
{
    if (m_lock.failure() == std::errc::device_or_resource_busy)
        throw InputError(fill(Tr::tr("%1: is being trained by another process"), folder));
    if (m_lock.failure())
        throwWriteError(folder, m_lock.failure());
}

bool RunLock::isHeld(const QString& folder)
{
    return FileLock::isHeld((folder + run_file::lock).toStdString());
}

} // namespace headroom
