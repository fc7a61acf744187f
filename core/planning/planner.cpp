#include "core/planning/planner.h"

#include "core/base/cancel.h"
#include "core/devices/dry_run.h"
#include "core/planning/data_needs.h"
#include "core/planning/pools.h"
#include "core/tasks/head.h"

namespace headroom {

namespace {

Workload workloadOf(const Recipe& recipe, const Head& head, cv::Size window, std::optional<int> threads = {})
{
    const auto pixels = [&](std::int64_t samples, cv::Size size) {
        const PixelFormat& format = recipe.profile.pixels;
        return TensorShape{{samples, size.height, size.width, format.channels},
                           format.isHighBitDepth ? at::kFloat : at::kByte};
    };
    const auto targets = [&](std::int64_t samples, cv::Size size) {
        const at::Tensor tensor = head.allocateTargets(samples, size, at::kMeta);
        return TensorShape{tensor.sizes().vec(), tensor.scalar_type()};
    };
    const Settings& settings = recipe.settings;
    const cv::Size canvas = recipe.framing.canvas;
    const nn::Graph graph = recipe.graph();
    const TensorShape features{{*settings.batch, graph.frozenFeatures().value_or(nn::Value()).channels}};
    return {graph,
            head.loss(),
            settings.optimizer,
            *settings.precision,
            recipe.cachedViews() > 0 ? features : pixels(*settings.batch, canvas),
            targets(*settings.batch, canvas),
            pixels(1, window),
            targets(1, window),
            threads};
}

class Planner {
public:
    Planner(const Recipe& recipe, const Dataset& dataset, const DeviceProfile& deviceProfile,
            const std::optional<PlanConstraints>& constraints)
        : m_recipe(recipe.ofOneAmong(deviceProfile.ranks)), m_settings(m_recipe.settings),
          m_deviceProfile(deviceProfile), m_accelerator(*deviceProfile.accelerator),
          m_constraints(constraints), m_head(recipe.model().createHead(m_recipe)),
          m_data(m_recipe, dataset, [this](cv::Size size) { return m_head->predictionBytes(size); }),
          m_dryRun(workloadOf(m_recipe, *m_head, m_data.largestWindow, threads()), m_accelerator),
          m_runtime(deviceProfile.runtime +
                    m_accelerator.libraryBytes(recipe.graph(), {.trainingBatch = *m_settings.batch,
                                                                .windowShapes = m_data.windowShapes,
                                                                .threads = threads(),
                                                                .precision = *m_settings.precision}))
    {
        m_plan.ranks = deviceProfile.ranks;
        m_plan.windowShapes = m_data.windowShapes;
        m_plan.workers = std::min(m_settings.workers.valueOr(1), 1);
        m_plan.queue = m_data.example;
        m_inference = m_dryRun.inference(1);
    }

    /// Spends memory where it buys most speed: on the micro-batch plan, then on the validation batch, then on
    /// the data loader.
    Plan fastest(const std::stop_token& stop)
    {
        std::map<std::pair<int, int>, TensorFootprint> tried;
        const auto tryMicroBatching = [&](nn::MicroBatchPlan microBatching) {
            throwIfStopped(stop);
            const auto [entry, isNew] =
                tried.try_emplace({microBatching.microBatch, microBatching.checkpointedBlocks});
            if (isNew)
                entry->second = m_dryRun.training(microBatching);
            m_training = entry->second;
            m_plan.microBatching = microBatching;
            return totalled().fits();
        };
        const bool fits = tryMicroBatching(fastestThatFits(plans(), tryMicroBatching));
        if (fits) {
            growValidationBatch();
            if (!m_constraints || !m_constraints->keepsNoSpareData)
                growLoader();
        }
        return totalled();
    }

    Plan withoutAccumulation()
    {
        m_training = m_dryRun.training({*m_settings.batch, *m_settings.batch}); // as other tools would
        return totalled();
    }

private:
    int threads() const { return m_settings.threads.valueOr(m_deviceProfile.cores); }

    std::vector<nn::MicroBatchPlan> plans() const
    {
        const PlanCandidates candidates = planCandidatesOf(m_recipe);
        if (m_constraints)
            return candidates.from(m_constraints->fastestMicroBatching);
        const int fastest = m_recipe.cachedViews() > 0
                                ? candidates.batch
                                : m_accelerator.fastestMicroBatch(candidates, m_recipe.graph(),
                                                                  pixelCount(m_recipe.framing.canvas));
        const nn::MicroBatchPlan top{candidates.wholeGroups(m_settings.microBatch.valueOr(fastest)),
                                     candidates.normGroup,
                                     m_settings.recompute.valueOr(false) ? candidates.blocks : 0};
        std::vector<nn::MicroBatchPlan> plans = candidates.from(top);
        if (!m_settings.recompute.isAuto())
            std::erase_if(plans, [&](nn::MicroBatchPlan microBatching) {
                return microBatching.checkpointedBlocks != top.checkpointedBlocks;
            });
        if (!m_settings.microBatch.isAuto()) {
            for (nn::MicroBatchPlan& microBatching : plans)
                microBatching.microBatch = top.microBatch;
            plans.erase(std::unique(plans.begin(), plans.end()), plans.end());
        }
        return plans;
    }

    /// Makes the validation batch as large as is useful, short of making validation the peak of the run.
    void growValidationBatch()
    {
        const TensorFootprint single = m_inference;
        const int useful = m_constraints ? m_constraints->inferenceBatch
                                         : m_accelerator.fastestInferenceBatch(
                                               pixelCount(m_data.largestWindow), m_recipe.labels().isSpatial);
        const std::int64_t windows = m_recipe.framing.tile > 0 ? useful : m_data.validationImages;
        for (int count = static_cast<int>(std::min<std::int64_t>(useful, windows)); count > 1; count /= 2) {
            m_plan.inferenceBatch = count;
            m_inference = m_dryRun.inference(count);
            if (m_inference.total() <= m_training.total() && totalled().fits())
                return;
        }
        m_plan.inferenceBatch = 1;
        m_inference = single;
    }

    void growLoader()
    {
        // The tensors keep some spare memory, since they are the part whose limit is hard.
        const auto spare = [this] {
            return std::max<Bytes>(totalled().host.slack() - m_training.total() / 20, 0);
        };
        const int besideCompute = m_accelerator.spareCores(m_deviceProfile.cores);
        const int useful = std::clamp(m_data.isDecodingBound ? m_deviceProfile.cores : besideCompute, 1, 8);
        while (m_plan.workers < m_settings.workers.valueOr(useful) && spare() > 2 * m_data.decoding)
            ++m_plan.workers;
        if (m_plan.workers > 0)
            m_plan.queue += std::min(spare() / 2, m_data.examplesAtOnce * m_data.example);
        // Without a limit from the user, half of what is spare stays with the rest of the machine.
        m_plan.cache = std::min(m_data.fullCache, spare() / 10 * (m_settings.memory.isAuto() ? 5 : 9));
    }

    Bytes transientData() const
    {
        const Bytes batch = m_data.examplesAtOnce * m_data.example;
        // A batch's examples come out of the queue, which has barely begun to refill when they are freed.
        const Bytes unqueued = batch - std::min(m_plan.queue, batch) * 3 / 4;
        const Bytes packed = batch + m_head->transferBytes(m_recipe.framing.canvas, *m_settings.batch,
                                                           m_plan.microBatching.microBatch);
        // On the CPU, the packed copy is among the tensors of the dry run.
        const Bytes training = unqueued + m_head->lossBytes(m_recipe.framing.canvas) +
                               (m_accelerator.memory() == Accelerator::Memory::Process ? 0 : packed);
        // Two steps are queued at a time.
        const Bytes staged = m_accelerator.stagingBytes(2 * packed) +
                             bytesToTransferWindows(m_recipe, *m_head, m_accelerator, m_data.largestWindow,
                                                    m_plan.inferenceBatch);
        // While a batch of validation images is scored, the next one, if any, is queued or being decoded.
        const std::int64_t current = m_plan.imagesAtOnce(m_recipe.framing.tile);
        const std::int64_t next =
            m_plan.workers > 0 && m_recipe.framing.tile == 0
                ? std::clamp<std::int64_t>(m_data.validationImages - current, 0, current)
                : 0;
        const Bytes validation =
            (current + next) * m_data.validationImage +
            std::max(current * m_data.scoring +
                         std::min<std::int64_t>(m_plan.workers, next) * m_data.validationDecoding,
                     std::clamp<std::int64_t>(m_plan.workers, 1, current) * m_data.validationDecoding);
        return staged + std::max(std::max(m_plan.workers, 1) * m_data.decoding + training, validation);
    }

    /// The plan as it stands, with its pools added up.
    Plan totalled() const
    {
        Plan plan = m_plan;
        const bool validationIsWorse = m_inference.total() > m_training.total();
        TensorFootprint tensors = validationIsWorse ? m_inference : m_training;
        tensors.workspace += m_constraints ? m_constraints->unforeseenTensors : 0;
        plan.runtime = m_runtime + m_training.onHeap;
        plan.transientData = transientData();
        plan.fullestPhase = validationIsWorse ? Phase::Validating : Phase::Training;
        fillPools(plan, m_settings, m_deviceProfile,
                  m_data.held + plan.cache + plan.queue + plan.transientData, tensors);
        if (const Bytes excess = m_runtime + m_data.opening - plan.host.peak();
            excess > 0 && !m_constraints) {
            plan.host.parts[Part::Data] += excess;
            plan.fullestPhase = Phase::Loading;
        }
        return plan;
    }

    Recipe m_recipe; // Its batch is one rank's share.
    const Settings& m_settings;
    const DeviceProfile& m_deviceProfile;
    const Accelerator& m_accelerator;
    std::optional<PlanConstraints> m_constraints;
    std::unique_ptr<Head> m_head;
    DataNeeds m_data;
    DryRun m_dryRun;
    Bytes m_runtime;

    Plan m_plan; // the choices so far
    TensorFootprint m_training;
    TensorFootprint m_inference;
};

} // namespace

Plan makePlan(const Recipe& recipe, const Dataset& dataset, const DeviceProfile& deviceProfile,
              const std::optional<PlanConstraints>& constraints, const std::stop_token& stop)
{
    return Planner(recipe, dataset, deviceProfile, constraints).fastest(stop);
}

Bytes peakWithoutAccumulation(const Recipe& recipe, const Dataset& dataset,
                              const DeviceProfile& deviceProfile)
{
    const Plan plan = Planner(recipe, dataset, deviceProfile, {}).withoutAccumulation();
    return plan.gpu.value_or(plan.host).peak();
}

TensorFootprint tensorsToPredict(const Recipe& recipe, const DeviceProfile& deviceProfile, cv::Size window,
                                 int batch)
{
    Workload workload = workloadOf(recipe, *recipe.model().createHead(recipe), window);
    workload.graph.freeze();
    return DryRun(std::move(workload), *deviceProfile.accelerator).inference(batch);
}

Bytes bytesToTransferWindows(const Recipe& recipe, const Head& head, const Accelerator& accelerator,
                             cv::Size window, int batch)
{
    // The pixels are held thrice: window by window, as one batch, and on their way.
    const Bytes pixels = pixelCount(window) * recipe.profile.pixels.bytesPerPixel();
    return accelerator.stagingBytes(batch * (2 * pixels + head.windowTransferBytes(window)));
}

PlanCandidates planCandidatesOf(const Recipe& recipe)
{
    return {*recipe.settings.batch, recipe.normGroup(), recipe.graph().blockCount()};
}

} // namespace headroom
