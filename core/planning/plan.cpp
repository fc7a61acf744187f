#include "core/planning/plan.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <numeric>

namespace headroom {

namespace {

QJsonObject poolJson(const Pool& pool)
{
    QJsonObject breakdown;
    for (const Part part : allParts)
        breakdown[nameOf(part)] = jsonInteger(pool.parts[part]);
    return {{"budget_bytes", jsonInteger(pool.budget)},
            {"peak_bytes", jsonInteger(pool.peak())},
            {"breakdown", breakdown}};
}

} // namespace

QString nameOf(Part part)
{
    return std::array{"runtime", "data", "weights", "gradients", "optimizer", "activations", "workspace"}.at(
        static_cast<std::size_t>(part));
}

QString titleOf(Part part)
{
    return std::array{Tr::tr("runtime"),   Tr::tr("data"),        Tr::tr("weights"),  Tr::tr("gradients"),
                      Tr::tr("optimizer"), Tr::tr("activations"), Tr::tr("workspace")}
        .at(static_cast<std::size_t>(part));
}

QString titleOf(Phase phase)
{
    return std::array{Tr::tr("loading"), Tr::tr("training"), Tr::tr("validating"), Tr::tr("saving")}.at(
        static_cast<std::size_t>(phase));
}

Bytes Breakdown::total() const
{
    return std::reduce(m_bytes.begin(), m_bytes.end());
}

QString Plan::describeMicroBatching(int batch) const
{
    const QString batching =
        microBatching.microBatch >= batch
            ? Tr::tr("each batch at once")
            : fill(Tr::tr("each batch in micro-batches of %1"), microBatching.microBatch);
    return microBatching.checkpointedBlocks == 0
               ? batching
               : fill(Tr::tr("%1, with activation checkpointing in %2 of the blocks"), batching,
                      microBatching.checkpointedBlocks);
}

QJsonObject Plan::toJson() const
{
    QJsonObject json = poolJson(host);
    if (gpu)
        json["gpu"] = poolJson(*gpu);
    json["fits"] = fits();
    json["estimate"] = isEstimate;
    json["micro_batch"] = microBatching.microBatch;
    json["recompute"] = microBatching.checkpointedBlocks > 0;
    json["recomputed_blocks"] = microBatching.checkpointedBlocks;
    json["ranks"] = ranks;
    json["workers"] = workers;
    json["cache_bytes"] = jsonInteger(cache);
    return json;
}

} // namespace headroom
