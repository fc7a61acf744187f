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

constexpr std::array keysSinceFormat3{"last_fit", "views"};

/// Format 2 had no last fit, and no cache of frozen features.
QJsonObject fromFormat2(QJsonObject record)
{
    QJsonObject settings = record.value("settings").toObject();
    for (const char* const key : keysSinceFormat3)
        settings[key] = "0";
    record["settings"] = settings;
    return record;
}

} // namespace

bool isAddedByMigration(const QString& key)
{
    return std::ranges::count(keysSinceFormat3, key) > 0;
}

QJsonObject migrated(QJsonObject record)
{
    const int version = record.value("format_version").toInt();
    if (version < 2)
        record = fromFormat1(std::move(record));
    return version < 3 ? fromFormat2(std::move(record)) : record;
}

} // namespace headroom
