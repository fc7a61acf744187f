#include "core/runs/migration.h"

#include "core/tasks/pose/pose_settings.h"

namespace headroom {
namespace {

/// Format 1 had one score for each task, kept no warnings, and measured each keypoint to the nearest animal.
QJsonObject fromFormat1(QJsonObject record)
{
    const QHash<QString, QString> scoreOfTask{
        {"classify", "accuracy"}, {"segment", "miou"}, {"detect", "map"}, {"pose", "pixel_error"}};
    record["score"] = scoreOfTask[record.value("settings")["task"].toString()];
    if (const Notices crowded = severalAnimalsNotices(record.value("skeleton")["most_animals"].toInt());
        !crowded.empty()) {
        record["notices"] = jsonOf(crowded);
        record[outdatedScoresField] = true;
    }
    return record;
}

/// A setting that a format has brought, and the value that trains as the formats before it did.
struct AddedSetting {
    int version;
    const char* key;
    const char* before;
};

constexpr std::array<AddedSetting, 6> addedSettings{{{3, "last_fit", "0"},
                                                     {3, "views", "0"},
                                                     {4, "mosaic", "0"},
                                                     {4, "balance", "off"},
                                                     {6, "copy_paste", "0"},
                                                     {6, "elastic", "0"}}};

} // namespace

bool isAddedByMigration(const QString& key)
{
    return std::ranges::count(addedSettings, key, &AddedSetting::key) > 0;
}

QJsonObject migrated(QJsonObject record)
{
    const int version = record.value("format_version").toInt();
    if (version < 2)
        record = fromFormat1(std::move(record));
    QJsonObject settings = record.value("settings").toObject();
    for (const AddedSetting& added : addedSettings) {
        if (version < added.version)
            settings[added.key] = added.before;
    }
    if (version < 6 && settings.value("task") == "instances") // It had no effect on them.
        settings["balance"] = "off";
    record["settings"] = settings;
    return record;
}

} // namespace headroom
