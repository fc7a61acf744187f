#include "core/inference/prediction_room.h"

#include "core/base/text.h"
#include "core/memory/arena.h"
#include "core/planning/planner.h"
#include "core/tasks/task.h"

namespace headroom {
namespace {

/// Windows are planned a little large, so that a folder of many sizes takes few dry runs.
constexpr int planningStep = 32;

} // namespace

PredictionRoom::PredictionRoom(Recipe recipe, Target target, Limits limits, Warn warn)
    : m_recipe(std::move(recipe)), m_target(std::move(target)), m_limits(limits), m_warn(std::move(warn))
{
    m_target.runtime += m_target.gpu ? 0 : convolutionCodeBytes(m_recipe.graph(), 1);
    while (!fits({planningStep, planningStep}, Framing::smallestTile, 0)) {
        if (!liftLimits())
            throw NoRoom(fill(Tr::tr("This model needs %1 to predict, and the limit is %2."),
                              formatBytes(m_lastNeed), formatBytes(budget())));
    }
}

Bytes PredictionRoom::budget() const
{
    return budgetFor(m_recipe.settings.memory, m_target.hostRoom);
}

int PredictionRoom::tileFor(cv::Size original, Bytes beside, const QString& path)
{
    const int own = m_recipe.framing.tile;
    if (fits(original, own, beside))
        return own;
    const cv::Size window = m_recipe.framing.windowFor(original);
    const auto smaller = [](int side) { return side * 4 / 5 / planningStep * planningStep; };
    for (int tile = smaller(std::max(window.width, window.height));
         m_recipe.traits().locatesLabels && tile >= Framing::smallestTile; tile = smaller(tile)) {
        if (!fits(original, tile, beside))
            continue;
        if (!std::exchange(m_hasToldOfTiles, true))
            m_warn(fill(Tr::tr("%1: is too large to be seen at once within the memory limit. Such images are "
                               "seen in overlapping tiles, this one in tiles of %2 pixels."),
                        path, tile));
        return tile;
    }
    if (liftLimits())
        return tileFor(original, beside, path);
    throw NoRoom(fill(Tr::tr("%1: needs %2 of memory, and the limit is %3"), path, formatBytes(m_lastNeed),
                      formatBytes(budget())));
}

bool PredictionRoom::liftLimits()
{
    Settings& settings = m_recipe.settings;
    if (m_limits == Limits::Given || (settings.memory.isAuto() && settings.gpuMemory.isAuto()))
        return false;
    m_warn(Tr::tr(
        "This does not fit in the memory that the run was trained with, so it may take what is free."));
    settings.memory = settings.gpuMemory = {};
    return true;
}

bool PredictionRoom::fits(cv::Size original, int tile, Bytes beside)
{
    Recipe tiled = m_recipe;
    tiled.setTile(tile);
    const Bytes tensors = tensorsFor(tiled.framing.windowFor(original)) + m_target.gpuContext;
    const Bytes scratch = tiled.traits().create(tiled)->predictionBytes(original);

    Pool host{budget()};
    // Codecs and writers are loaded on the way, so the process is asked anew.
    host.parts[Part::Runtime] = std::max(m_target.runtime + Charge::total(),
                                         Machine().residentBytes() - TensorBudget::residentBytes());
    host.parts[Part::Data] = beside + scratch;
    host.parts[Part::Activations] = !m_target.gpu || m_target.sharesMemory() ? tensors : 0;
    Pool gpu{budgetFor(m_recipe.settings.gpuMemory, m_target.gpuRoom)};
    gpu.parts[Part::Activations] = tensors;
    m_lastNeed = host.peak() + host.margin();
    if (host.slack() >= 0 && host.slack() < TensorBudget::residentBytes() -
                                                tensors) // What an earlier image has left would be too much.
        ArenaUse::trim();
    return host.slack() >= 0 && (!m_target.gpu || gpu.slack() >= 0);
}

Bytes PredictionRoom::tensorsFor(cv::Size window)
{
    if (!m_recipe.framing.stretches)
        window = {roundUp(window.width, planningStep), roundUp(window.height, planningStep)};
    const auto [entry, isNew] = m_tensors.try_emplace({window.width, window.height});
    if (isNew)
        entry->second = tensorsToPredict(m_recipe, m_target, window);
    return entry->second;
}

} // namespace headroom
