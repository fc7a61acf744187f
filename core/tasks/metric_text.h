#pragma once

#include <QString>

#include <map>

namespace headroom {

/// A metric's key as the user reads it.
QString titleOfMetric(const QString& key);
/// Whether it is a distance in pixels, rather than a share.
bool isDistance(const QString& key);
QString formatMetric(const QString& key, double value);
/// A dash for a class that has no value.
QString formatMetric(const QString& key, const std::map<QString, double>& byClass, const QString& name);

} // namespace headroom
