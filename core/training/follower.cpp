#include "core/training/follower.h"

#include "core/inference/threads.h"
#include "core/runs/split_manifest.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/gradient_step.h"

namespace headroom {
namespace {

Run withOwnSettings(Run run, const QStringList& assignments)
{
    static const QStringList ownKeys{"data",       "val",         "videos",    "device",  "memory",
                                     "gpu_memory", "micro_batch", "recompute", "threads", "workers"};
    for (const QString& assignment : assignments) {
        if (ownKeys.contains(assignment.section('=', 0, 0)))
            applyOverride(run.recipe.settings, assignment);
    }
    return run;
}

/// Throws InputError unless the images and labels are those that the main rank has.
Dataset sameDataAs(const Run& run, const std::stop_token& stop)
{
    ReopenedDataset reopened = reopenDataset(run, Purpose::Training, {stop});
    if (!reopened.changes.isEmpty())
        throw InputError(reopened.changes);
    return std::move(reopened.dataset);
}

/// On a device like the main rank's it starts from that rank's plan, which a resumed run keeps, so that it
/// computes the same bits as before. Throws OutOfMemoryError.
Plan planFor(const Run& run, const Dataset& dataset, const DeviceProfile& deviceProfile)
{
    const ExecutionConfig& main = run.execution;
    const Settings& settings = run.recipe.settings;
    const bool isAlike =
        main.device == deviceProfile.name && settings.microBatch.isAuto() && settings.recompute.isAuto();
    Plan plan = makePlan(run.recipe, dataset, deviceProfile,
                         isAlike ? std::optional(PlanConstraints{main.microBatching}) : std::nullopt);
    if (!plan.mayStart())
        throw OutOfMemoryError(explainShortage(plan, deviceProfile, plan.fullestPhase));
    return plan;
}

class Follower {
public:
    Follower(Collective& collective, Run& run, const Dataset& dataset, const DeviceProfile& deviceProfile,
             const Plan& plan, const Sensors& sensors)
        : m_collective(collective), m_settings(run.recipe.settings), m_stop(collective.roster()->ending()),
          m_reporter(std::bind_front(&Follower::relay, this), Clock::steady()),
          m_dataLoader(run.recipe, dataset, plan, std::bind_front(&Reporter::warnOnce, &m_reporter),
                       collective.place().rank),
          m_governor(run.recipe, dataset, deviceProfile, plan, sensors, m_reporter),
          m_learner(m_governor.retryOnOom(Phase::Loading, m_stop, [&](const std::stop_token&) {
              return std::make_unique<Learner>(run.recipe, m_governor.deviceProfile());
          }))
    {
        m_governor.setOnReplan(std::bind_front(&DataLoader::follow, &m_dataLoader));
    }

    /// It ends only by an exception, which is Cancelled if all is well.
    [[noreturn]] void run()
    {
        m_collective.shareState(*m_learner);
        for (;;)
            std::visit([this](const auto& order) { obey(order); }, m_collective.receiveOrder());
    }

private:
    void obey(const order::ComputeGradients& order)
    {
        if (!order.changes.empty())
            apply(order.changes);
        const bool isFirst = !m_result;
        m_result = std::make_unique<nn::StepResult>(
            GradientStep{*m_learner, m_dataLoader, m_governor, m_collective}.compute(
                order.step, order.lossScale, m_stop));
        if (isFirst && m_governor.deviceProfile().accelerator->backend().isAsynchronous)
            m_governor.correctByMeasurement();
    }

    void obey(const order::Update& order) { m_learner->update(*m_result, order.learningRate, order.count); }

    void apply(const Changes& changes)
    {
        m_settings = withChanges(m_settings, changes);
        m_dataLoader.follow(m_governor.plan());
        if (changes.contains("precision")) {
            m_dataLoader.forgetFeatures();
            m_learner->model().network().setPrecision(*m_settings.precision);
            m_governor.planAgain();
        }
        if (changes.contains("memory") || changes.contains("gpu_memory"))
            m_governor.followLimits();
    }

    void relay(const TrainingEvent& event)
    {
        if (const auto* const notice = std::get_if<Notice>(&event))
            m_collective.roster()->tell(*notice);
    }

    Collective& m_collective;
    Settings& m_settings; // The loader, the governor and the learner read them through the recipe.
    std::stop_token m_stop;
    Reporter m_reporter;
    DataLoader m_dataLoader;
    TrainingGovernor m_governor;
    std::unique_ptr<Learner> m_learner; // It is destroyed before the governor, which then frees its pages.
    std::unique_ptr<nn::StepResult> m_result; // of the latest step
};

[[noreturn]] void follow(Collective& collective, const QStringList& assignments, const Sensors& sensors)
{
    Run run = withOwnSettings(collective.receiveRun(), assignments);
    const Settings& settings = run.recipe.settings;
    const Dataset dataset = sameDataAs(run, collective.roster()->ending());
    const DeviceProfile deviceProfile = collective.openOwnDevice(settings.device, sensors);
    if (!deviceProfile.fallbackReason.isEmpty())
        collective.roster()->tell({Notice::Kind::Device, deviceProfile.fallbackReason});
    const Plan plan = planFor(run, dataset, deviceProfile);
    useThreads(deviceProfile.threadsFor(settings.threads));
    collective.awaitPlans(deviceProfile);
    Follower(collective, run, dataset, deviceProfile, plan, sensors).run();
}

} // namespace

void followMainRank(const RankPlace& place, const QStringList& assignments, const std::stop_token& stop,
                    const Sensors& sensors)
try {
    Collective collective(place, {}, sensors, stop);
    try {
        follow(collective, assignments, sensors);
    } catch (const Cancelled&) {
        if (const QString losses = collective.leave(); !losses.isEmpty())
            throw RankLost(losses);
    } catch (const std::exception& error) {
        collective.leave(messageOf(error));
        throw;
    }
} catch (const Cancelled&) {
    return; // The main rank has ended before all had joined.
}

} // namespace headroom
