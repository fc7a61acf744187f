#pragma once

#include "core/config/parameter.h"

#include <QJsonObject>

namespace headroom {

/// Every key of the settings, in the order in which they are shown.
const std::vector<Parameter>& parameters();

/// Throws InputError that names the nearest key.
const Parameter& parameter(const QString& key);

/// The parameters whose values differ between two settings.
std::vector<const Parameter*> differencesBetween(const Settings& one, const Settings& other);

/// Applies "key=value" from the command line, and returns the parameter that it set.
const Parameter& applyOverride(Settings& settings, const QString& assignment);

/// Throws InputError for an unknown key or an invalid value.
Settings withChanges(Settings settings, const Changes& changes);

/// Changes as a JSON object of texts, and back.
QJsonObject jsonOf(const Changes& changes);
Changes changesFrom(const QJsonValue& json);

} // namespace headroom
