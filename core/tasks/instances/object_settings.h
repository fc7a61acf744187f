#pragma once

#include "core/config/parameter.h"

namespace headroom {

struct ObjectSettings {
    Auto<double> minScore;
    Auto<int> minArea;

    bool operator==(const ObjectSettings&) const = default;
};

std::vector<Parameter> objectKeys();

} // namespace headroom
