#include "core/inference/inference_governor.h"

#include "core/base/text.h"
#include "core/planning/planner.h"
#include "core/planning/pools.h"
#include "core/system/ledger.h"
#include "core/tasks/head.h"

namespace headroom {
namespace {

/// Window sizes are rounded up to a multiple of this, so that a folder of many sizes takes few dry runs.
constexpr int planningStep = 32;

int longerSideOf(cv::Size size)
{
    return std::max(size.width, size.height);
}

} // namespace

InferenceGovernor::InferenceGovernor(Recipe recipe, const DeviceProfile& deviceProfile,
                                     const Sensors& sensors, Limits limits, Warn warn)
    : MemoryGovernor(deviceProfile, sensors), m_recipe(std::move(recipe)), m_limits(limits),
      m_warn(std::move(warn)), m_libraryBytes(deviceProfile.accelerator->libraryBytes(
                                   m_recipe.graph(), {.precision = *m_recipe.settings.precision}))
{
    // Until there is an image, the plan is for a small placeholder without a path.
    planFor({{.original = {planningStep, planningStep}}});
}

void InferenceGovernor::planFor(std::vector<ImageDemand> demands)
{
    m_demands = std::move(demands);
    m_maxBatch = std::numeric_limits<int>::max();
    // Codecs and writers are loaded on demand, so the runtime's memory is measured again.
    m_measuredRuntime = watch().snapshot().runtime;
    enforceOrRefuse();
}

void InferenceGovernor::replan()
{
    m_measuredRuntime = 0; // The device profile has a newer measurement.
    enforceOrRefuse();
}

void InferenceGovernor::enforceOrRefuse()
{
    for (;;) {
        const bool fits = enforceFastest();
        if (fits)
            return;
        const bool wereLifted = liftLimits();
        if (!wereLifted)
            refuse(Phase::Validating);
    }
}

bool InferenceGovernor::reduceMemory(Phase /*phase*/, const QString& cause)
{
    m_lastTried = plan();
    const bool isBatched = plan().inferenceBatch > 1;
    if (isBatched) {
        m_maxBatch = plan().inferenceBatch / 2;
    } else {
        const bool wereLifted = liftLimits();
        if (!wereLifted)
            return false;
    }
    const bool fits = enforceFastest();
    if (!fits)
        return false;
    m_warn({Notice::Kind::Memory,
            cause + ' ' + Tr::tr("Nothing is lost: going on with a plan that has more room.")});
    return true;
}

void InferenceGovernor::refuse(Phase /*phase*/)
{
    const QString path = largestImage().path;
    const Pool& pool = m_lastTried.limitingPool();
    const QString memory = m_lastTried.isGpuShort() ? "gpu_memory" : "memory";
    const QString need = formatBytes(pool.peak() + pool.margin());
    if (m_lastTried.fits())
        throw OutOfMemoryError(
            fill(Tr::tr("An allocation failed although the plan, of %1, is within the limit of %2, and "
                        "no leaner plan is left. Close other programs, or raise %3."),
                 need, formatBytes(pool.budget), memory));
    QString shortage = fill(
        m_lastTried.isGpuShort()
            ? Tr::tr("Predicting needs %1 of GPU memory, and the limit is %2. Raise gpu_memory, close other "
                     "programs or use device=cpu.")
            : Tr::tr("Predicting needs %1 of memory, and the limit is %2. Raise memory or close other "
                     "programs."),
        need, formatBytes(pool.budget));
    if (const std::optional<int> tile = largestTileThatFits())
        shortage += ' ' + fill(Tr::tr("It also fits with tile=%1, in overlapping tiles, which changes the "
                                      "predictions a little."),
                               *tile);
    throw OutOfMemoryError(path.isEmpty() ? shortage : path + ": " + shortage);
}

bool InferenceGovernor::enforceFastest()
{
    const Framing& framing = m_recipe.framing;
    m_lastTried = planWith(framing.tile, 1);
    if (!m_lastTried.fits())
        return false;
    const int fastest = deviceProfile().accelerator->fastestInferenceBatch(
        pixelCount(framing.windowFor(largestImage().original)), m_recipe.labels().isSpatial);
    for (int batch = std::min(fastest, m_maxBatch); batch > 1 && m_lastTried.inferenceBatch == 1;
         batch /= 2) {
        if (const Plan batched = planWith(framing.tile, batch); batched.fits())
            m_lastTried = batched;
    }
    enforce(m_lastTried);
    return true;
}

std::optional<int> InferenceGovernor::largestTileThatFits()
{
    const auto smaller = [](int side) { return side * 4 / 5 / planningStep * planningStep; };
    const int ownSide = longerSideOf(m_recipe.framing.windowFor(largestImage().original));
    for (int tile = smaller(ownSide); m_recipe.labels().isSpatial && tile >= Framing::minTile;
         tile = smaller(tile)) {
        // The next process may use a little more memory than this one, so the advice leaves a margin.
        if (planWith(tile, 1).fits())
            return std::max(smaller(tile), Framing::minTile);
    }
    return std::nullopt;
}

Plan InferenceGovernor::planWith(int tile, int batch)
{
    Recipe tiled = m_recipe;
    tiled.setTile(tile);
    const std::unique_ptr<Head> head = tiled.model().createHead(tiled);
    const cv::Size window = tiled.framing.windowFor(largestImage().original);

    Plan plan{.fullestPhase = Phase::Validating,
              .inferenceBatch = batch,
              .runtime = std::max(deviceProfile().runtime + m_libraryBytes, m_measuredRuntime)};
    for (const ImageDemand& demand : m_demands) {
        const Bytes perImage = demand.perImage + head->predictionBytes(demand.original);
        plan.transientData = std::max(plan.transientData, plan.imagesAtOnce(tile) * perImage + demand.once);
    }
    plan.transientData += bytesToTransferWindows(tiled, *head, *deviceProfile().accelerator, window, batch);
    fillPools(plan, m_recipe.settings, deviceProfile(), LedgerEntry::total() + plan.transientData,
              tensorsFor(window, batch));
    return plan;
}

const TensorFootprint& InferenceGovernor::tensorsFor(cv::Size window, int batch)
{
    if (!m_recipe.framing.stretches)
        window = {roundUp(window.width, planningStep), roundUp(window.height, planningStep)};
    const std::array key{window.width, window.height, batch};
    if (!m_tensors.contains(key))
        m_tensors[key] = tensorsToPredict(m_recipe, deviceProfile(), window, batch);
    return m_tensors[key];
}

const ImageDemand& InferenceGovernor::largestImage() const
{
    return *std::ranges::max_element(m_demands, {}, [this](const ImageDemand& demand) {
        return pixelCount(m_recipe.framing.scaledSize(demand.original));
    });
}

bool InferenceGovernor::liftLimits()
{
    Settings& settings = m_recipe.settings;
    if (m_limits == Limits::Given || (settings.memory.isAuto() && settings.gpuMemory.isAuto()))
        return false;
    m_warn(
        {Notice::Kind::Memory,
         Tr::tr(
             "This does not fit in the memory that the run was trained with, so it may take what is free.")});
    settings.memory = settings.gpuMemory = {};
    return true;
}

} // namespace headroom
