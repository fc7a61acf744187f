#include "core/planning/planner.h"

#include "core/base/cancel.h"
#include "core/memory/dry_run.h"
#include "core/memory/matrix_panel.h"
#include "core/nn/winograd.h"
#include "core/planning/data_needs.h"
#include "core/system/pages.h"
#include "core/tasks/task.h"

namespace headroom {

namespace {

Workload workloadOf(const Recipe& recipe, const Task& task, cv::Size window, Backend backend)
{
    const auto pixels = [&](std::int64_t samples, cv::Size size) {
        const PixelFormat& format = recipe.profile.pixels;
        return TensorShape{{samples, size.height, size.width, format.channels},
                           format.isDeep ? at::kFloat : at::kByte};
    };
    const auto targets = [&](std::int64_t samples, cv::Size size) {
        const at::Tensor tensor = task.allocateTargets(samples, size, at::kMeta);
        return TensorShape{tensor.sizes().vec(), tensor.scalar_type()};
    };
    const Settings& settings = recipe.settings;
    const cv::Size canvas = recipe.framing.canvas;
    return {recipe.graph(),
            task.loss(),
            settings.optimizer,
            *settings.precision,
            backend,
            pixels(*settings.batch, canvas),
            targets(*settings.batch, canvas),
            pixels(1, window),
            targets(1, window)};
}

/// What the libraries that train on a CPU take beside the tensors, however the batch is cut.
Bytes cpuLibraryBytes(const Recipe& recipe, int windowShapes, int cores)
{
    constexpr Bytes winogradProducts = 5 * MiB; // MKL's code, and its panels
    const nn::Graph graph = recipe.graph();
    Bytes panel = 0;
    for (const nn::Node& node : graph.nodes()) {
        if (std::holds_alternative<nn::op::Linear>(node.op))
            panel = std::max(panel, matrixPanelBytes(node.inputs.front().channels,
                                                     std::max(node.channels, *recipe.settings.batch)));
    }
    const Bytes convolutions = convolutionCodeBytes(graph, windowShapes);
    return convolutions + (convolutions > 0 && nn::winogradSuitsProcessor() ? winogradProducts : 0) +
           recipe.settings.threads.valueOr(cores) * panel;
}

class Planner {
public:
    Planner(const Recipe& recipe, const Dataset& dataset, const Target& target,
            const std::optional<Restraint>& restraint)
        : m_recipe(recipe), m_settings(recipe.settings), m_target(target), m_restraint(restraint),
          m_task(recipe.traits().create(recipe)),
          m_data(recipe, dataset, [this](cv::Size size) { return m_task->predictionBytes(size); }),
          m_dryRun(
              workloadOf(recipe, *m_task, m_data.largestWindow, target.gpu ? Backend::Cuda : Backend::Cpu)),
          m_runtime(target.runtime +
                    (target.gpu ? 0 : cpuLibraryBytes(recipe, m_data.windowShapes, target.cores)))
    {
        m_plan.workers = std::min(m_settings.workers.valueOr(1), 1);
        m_plan.queue = m_data.example;
        m_inference = m_dryRun.inference(1);
    }

    /// Spends memory where it buys most speed: on the cut, then on validation, then on the loader.
    Plan fastest(const std::stop_token& stop)
    {
        std::map<std::pair<int, int>, TensorFootprint> tried;
        const auto fitsWith = [&](nn::Cut cut) {
            throwIfStopped(stop);
            const auto [entry, isNew] = tried.try_emplace({cut.microBatch, cut.recomputedBlocks});
            m_training = isNew ? entry->second = m_dryRun.training(cut) : entry->second;
            m_plan.cut = cut;
            return totalled().fits();
        };
        if (fitsWith(fastestThat(rungs(), fitsWith))) {
            widenValidation();
            if (!m_restraint || !m_restraint->keepsNoSpareData)
                widenLoader();
        }
        return totalled();
    }

    Plan uncut()
    {
        m_training = m_dryRun.training({*m_settings.batch, *m_settings.batch}); // as other tools would
        return totalled();
    }

private:
    /// On a CPU, convolutions gain nothing from pieces that outgrow its caches, and a second norm group costs
    /// a copy.
    int fastestMicroBatch(const Ladder& ladder) const
    {
        constexpr std::int64_t enoughPixels = std::int64_t{512} * 512;
        if (m_target.gpu || !nn::receptiveField(m_recipe.graph()))
            return ladder.batch;
        if (ladder.normGroup > 1)
            return ladder.normGroup;
        const auto pieces = divideUp(ladder.batch * pixelCount(m_recipe.framing.canvas), enoughPixels);
        return static_cast<int>(divideUp<std::int64_t>(ladder.batch, pieces));
    }

    std::vector<nn::Cut> rungs() const
    {
        const Ladder ladder = ladderOf(m_recipe);
        if (m_restraint)
            return ladder.from(m_restraint->fastestCut);
        const nn::Cut top{ladder.wholeGroups(m_settings.microBatch.valueOr(fastestMicroBatch(ladder))),
                          ladder.normGroup, m_settings.recompute.valueOr(false) ? ladder.blocks : 0};
        std::vector<nn::Cut> rungs = ladder.from(top);
        if (!m_settings.recompute.isAuto())
            std::erase_if(rungs, [&](nn::Cut cut) { return cut.recomputedBlocks != top.recomputedBlocks; });
        if (!m_settings.microBatch.isAuto()) {
            for (nn::Cut& cut : rungs)
                cut.microBatch = top.microBatch;
            rungs.erase(std::unique(rungs.begin(), rungs.end()), rungs.end());
        }
        return rungs;
    }

    /// As many at once as is useful, short of making validation the peak of the run.
    void widenValidation()
    {
        const TensorFootprint single = m_inference;
        const int useful = m_restraint ? m_restraint->questionsAtOnce : m_task->questionsAtOnce();
        for (int count = static_cast<int>(std::min<std::int64_t>(useful, m_data.questions)); count > 1;
             count /= 2) {
            m_plan.questionsAtOnce = count;
            m_inference = m_dryRun.inference(count);
            if (m_inference.total() <= m_training.total() && totalled().fits())
                return;
        }
        m_plan.questionsAtOnce = 1;
        m_inference = single;
    }

    void widenLoader()
    {
        // The tensors keep some room, since they are the part whose limit is hard.
        const auto spare = [this] {
            return std::max<Bytes>(totalled().host.slack() - m_training.total() / 20, 0);
        };
        const int besideCompute = m_target.gpu ? m_target.cores - 1 : std::min(m_target.cores / 4, 4);
        const int useful = std::clamp(m_data.shrinksMuch ? m_target.cores : besideCompute, 1, 8);
        while (m_plan.workers < m_settings.workers.valueOr(useful) && spare() > 2 * m_data.decoding)
            ++m_plan.workers;
        if (m_plan.workers > 0)
            m_plan.queue += std::min(spare() / 2, *m_settings.batch * m_data.example);
        // Without a limit from the user, half of what is spare stays with the rest of the machine.
        m_plan.cache = std::min(m_data.fullCache, spare() / 10 * (m_settings.memory.isAuto() ? 5 : 9));
    }

    Bytes passingData() const
    {
        const Bytes batch = *m_settings.batch * m_data.example;
        // A batch's examples come out of the queue, which has barely begun to refill when they are freed.
        const Bytes unqueued = batch - std::min(m_plan.queue, batch) * 3 / 4;
        const Bytes packed = batch + m_task->lossBytes(m_recipe.framing.canvas, m_plan.cut.microBatch);
        // Two steps are queued at a time, from pinned copies that are rounded up to powers of two.
        constexpr int mostPinnedCopies = 4;
        // On the CPU, the packed copy is a tensor.
        const Bytes training = unqueued + (m_target.gpu ? (1 + mostPinnedCopies) * packed
                                                        : m_task->lossBytes(m_recipe.framing.canvas, 0));
        // While some questions are scored, as many are queued or being decoded, if there are more.
        const std::int64_t asked = m_plan.questionsAtOnce;
        const std::int64_t next = m_plan.workers > 0 && m_recipe.framing.tile == 0
                                      ? std::clamp<std::int64_t>(m_data.questions - asked, 0, asked)
                                      : 0;
        const Bytes validation =
            (asked + next) * m_data.question +
            std::max(m_data.scoring + std::min<std::int64_t>(m_plan.workers, next) * m_data.questionDecoding,
                     std::clamp<std::int64_t>(m_plan.workers, 1, asked) * m_data.questionDecoding);
        return std::max(std::max(m_plan.workers, 1) * m_data.decoding + training, validation);
    }

    /// The plan as it stands, with its pools added up.
    Plan totalled() const
    {
        Plan plan = m_plan;
        const bool validationIsWorse = m_inference.total() > m_training.total();
        TensorFootprint tensors = validationIsWorse ? m_inference : m_training;
        tensors.workspace += m_restraint ? m_restraint->unforeseenTensors : 0;
        plan.isEstimate = m_target.gpu.has_value();
        plan.passingData = passingData();
        plan.tensors = tensors.total();
        plan.fullestPhase = validationIsWorse ? Phase::Validating : Phase::Training;

        plan.host.budget = budgetFor(m_settings.memory, m_target.hostRoom);
        plan.host.parts[Part::Runtime] = m_runtime + m_training.onHeap;
        plan.host.parts[Part::Data] = m_data.held + plan.cache + plan.queue + plan.passingData;
        const auto addTensors = [&](Pool& pool) {
            pool.parts[Part::Runtime] += m_target.gpuContext;
            pool.parts[Part::Data] += tensors.batch;
            pool.parts[Part::Weights] = tensors.weights;
            pool.parts[Part::Gradients] = tensors.gradients;
            pool.parts[Part::Optimizer] = tensors.optimizer;
            pool.parts[Part::Activations] = tensors.activations;
            pool.parts[Part::Workspace] = tensors.workspace;
            return plan.tensors + pool.slack() + pool.margin() / 2;
        };
        plan.tensorLimit = std::numeric_limits<Bytes>::max();
        if (!m_target.gpu || m_target.sharesMemory())
            plan.tensorLimit = addTensors(plan.host);
        if (m_target.gpu && (!m_target.sharesMemory() || !m_settings.gpuMemory.isAuto())) {
            plan.gpu = Pool{budgetFor(m_settings.gpuMemory, m_target.gpuRoom)};
            plan.tensorLimit = std::min(plan.tensorLimit, addTensors(*plan.gpu));
        }
        if (const Bytes excess = m_runtime + m_data.surveying - plan.host.peak();
            excess > 0 && !m_restraint) {
            plan.host.parts[Part::Data] += excess;
            plan.fullestPhase = Phase::Loading;
        }
        return plan;
    }

    const Recipe& m_recipe;
    const Settings& m_settings;
    const Target& m_target;
    std::optional<Restraint> m_restraint;
    std::unique_ptr<Task> m_task;
    DataNeeds m_data;
    DryRun m_dryRun;
    Bytes m_runtime;

    Plan m_plan; // the choices so far
    TensorFootprint m_training;
    TensorFootprint m_inference;
};

} // namespace

Plan makePlan(const Recipe& recipe, const Dataset& dataset, const Target& target,
              const std::optional<Restraint>& restraint, const std::stop_token& stop)
{
    return Planner(recipe, dataset, target, restraint).fastest(stop);
}

Bytes peakUncut(const Recipe& recipe, const Dataset& dataset, const Target& target)
{
    const Plan plan = Planner(recipe, dataset, target, {}).uncut();
    return plan.gpu.value_or(plan.host).peak();
}

Bytes budgetFor(Auto<Bytes> limit, Bytes room)
{
    return limit.isAuto() ? room / 10 * 9 : std::min(*limit, safeShareOf(room));
}

Bytes convolutionCodeBytes(const nn::Graph& graph, int windowShapes)
{
    constexpr Bytes library = 13 * MiB;
    constexpr Bytes perKernel = 40 * KiB;
    const auto convolutions = std::ranges::count_if(
        graph.nodes(), [](const nn::Node& node) { return std::holds_alternative<nn::op::Conv>(node.op); });
    return convolutions == 0 ? 0
                             : library + perKernel * std::min<std::int64_t>(convolutions * (3 + windowShapes),
                                                                            compiledKernelsKept);
}

Bytes tensorsToPredict(const Recipe& recipe, const Target& target, cv::Size window)
{
    const std::unique_ptr<Task> task = recipe.traits().create(recipe);
    Workload workload = workloadOf(recipe, *task, window, target.gpu ? Backend::Cuda : Backend::Cpu);
    workload.graph.freeze();
    return DryRun(std::move(workload)).inference(task->questionsAtOnce()).total();
}

Ladder ladderOf(const Recipe& recipe)
{
    return {*recipe.settings.batch, recipe.normGroup(), recipe.graph().blockCount()};
}

bool libTorchHasCuda()
{
#ifdef HEADROOM_LIBTORCH_HAS_CUDA
    return true;
#else
    return false;
#endif
}

} // namespace headroom
