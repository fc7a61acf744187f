#pragma once

#include "core/tasks/recipe.h"

namespace headroom {

/// What another program must know to feed a model and to read its answers. docs/export.md lists the keys.
using ModelCard = std::map<QString, QString>;

ModelCard modelCardOf(const Recipe& recipe, std::int64_t step);

} // namespace headroom
