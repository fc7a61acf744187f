#pragma once

#include <QJsonObject>

namespace headroom {

/// A migration sets this field if the run's earlier scores cannot be compared with new ones. It
/// is never stored.
inline constexpr const char* outdatedScoresField = "outdated_scores";

/// Converts a run.json of any released format to the current format.
QJsonObject migrated(QJsonObject record);

/// Whether migrated() gives this setting a value in runs that were stored without it.
bool isAddedByMigration(const QString& key);

} // namespace headroom
