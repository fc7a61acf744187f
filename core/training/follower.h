#pragma once

#include "core/distributed/rank_place.h"
#include "core/system/sensors.h"

#include <stop_token>

namespace headroom {

/// Does the part of a rank other than the main one, and returns when the main rank ends its session. It
/// writes nothing. Of `assignments`, it takes those that say where the data lies on this machine and how to
/// use the machine. Throws what keeps it from going on, after telling the main rank.
void followMainRank(const RankPlace& place, const QStringList& assignments, const std::stop_token& stop,
                    const Sensors& sensors = Sensors::local());

} // namespace headroom
