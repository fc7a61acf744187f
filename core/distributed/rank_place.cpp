#include "core/distributed/rank_place.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QHostAddress>

namespace headroom {

RankPlace RankPlace::from(const QProcessEnvironment& environment)
{
    const auto number = [&](const char* name, int lowest, int highest, std::optional<int> byDefault = {}) {
        if (byDefault && !environment.contains(name))
            return *byDefault;
        bool isNumber = false;
        const int value = environment.value(name).toInt(&isNumber);
        if (!isNumber || value < lowest || value > highest)
            throw InputError(
                fill(Tr::tr("The environment variable %1 is “%2”, and must be a number from %3 to "
                            "%4. To train in one process, unset WORLD_SIZE."),
                     name, environment.value(name), lowest, highest));
        return value;
    };
    constexpr int maxRanks = 4096;
    RankPlace place{.ranks = number("WORLD_SIZE", 1, maxRanks, 1)};
    if (place.ranks == 1)
        return place;
    place.rank = number("RANK", 0, place.ranks - 1);
    place.storeHost = environment.value("MASTER_ADDR", place.storeHost);
    place.storePort = number("MASTER_PORT", 1, std::numeric_limits<std::uint16_t>::max());
    const bool namesLoopback = place.storeHost == "localhost" || QHostAddress(place.storeHost).isLoopback();
    place.localRanks = number("LOCAL_WORLD_SIZE", 1, place.ranks, namesLoopback ? place.ranks : 1);
    place.localRank = number("LOCAL_RANK", 0, place.ranks - 1, place.rank % place.localRanks);
    place.isStoreServed = environment.value("TORCHELASTIC_USE_AGENT_STORE") == "True";
    place.attempt = environment.value("TORCHELASTIC_RESTART_COUNT");
    return place;
}

void RankPlace::writeTo(QProcessEnvironment& environment) const
{
    for (const auto& [name, value] : {std::pair{"RANK", rank},
                                      {"WORLD_SIZE", ranks},
                                      {"LOCAL_RANK", localRank},
                                      {"LOCAL_WORLD_SIZE", localRanks},
                                      {"MASTER_PORT", storePort}})
        environment.insert(name, QString::number(value));
    environment.insert("MASTER_ADDR", storeHost);
    environment.insert("TORCHELASTIC_USE_AGENT_STORE", isStoreServed ? "True" : "False");
    environment.insert("TORCHELASTIC_RESTART_COUNT", attempt);
}

} // namespace headroom
