#include "core/planning/advice.h"

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/planning/memory_savings.h"
#include "core/planning/pools.h"
#include "core/tasks/model_choice.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

namespace {

constexpr Bytes minProgramBytes = 50 * MiB;

/// The three largest programs that hold the memory that is short.
std::vector<Program> largestOtherPrograms(const Plan& plan, const DeviceProfile& deviceProfile)
{
    std::vector<Program> programs =
        plan.isGpuShort() && !deviceProfile.sharesMemory() ? deviceProfile.othersOnGpu : deviceProfile.others;
    std::erase_if(programs, [](const Program& program) { return program.bytes < minProgramBytes; });
    programs.resize(std::min<std::size_t>(programs.size(), 3));
    return programs;
}

Advice withPeakOf(const Plan& plan, Advice advice)
{
    advice.peak = plan.host.peak();
    advice.gpuPeak = plan.gpu ? std::optional(plan.gpu->peak()) : std::nullopt;
    return advice;
}

class Adviser {
public:
    Adviser(const Settings& settings, const Dataset& dataset, const DeviceProfile& deviceProfile,
            const Plan& failed, std::stop_token stop)
        : m_settings(settings), m_dataset(dataset), m_deviceProfile(deviceProfile), m_failed(failed),
          m_stop(std::move(stop))
    {
    }

    std::vector<Advice> run()
    {
        const std::vector<MemorySaving> savings = memorySavingsFor(
            makeRecipe(m_settings, m_dataset, m_deviceProfile.fastestPrecision()), m_deviceProfile);
        const auto costly = std::ranges::find(savings, true, &MemorySaving::changesResults);
        std::for_each(savings.begin(), costly, [this](const MemorySaving& saving) { offerMildest(saving); });
        offerHigherLimit();
        offerClosing();
        const std::size_t free = m_advice.size();
        std::for_each(costly, savings.end(), [this](const MemorySaving& saving) { offerMildest(saving); });
        if (m_advice.size() == free)
            offerCombination(savings);
        return m_advice;
    }

private:
    std::optional<Plan> planFor(const Changes& changes, const DeviceProfile& deviceProfile) const
    {
        throwIfStopped(m_stop);
        return planWith(changes, m_settings, m_dataset, deviceProfile, m_stop);
    }

    /// After a plan has failed against its prediction, only one that needs clearly less can be trusted.
    bool helps(const std::optional<Plan>& plan) const
    {
        return plan && plan->fits() &&
               (!m_failed.fits() || plan->tensorLimit - plan->tensors >
                                        m_failed.tensorLimit - m_failed.tensors + m_failed.tensors / 10);
    }

    bool offer(Advice advice, const DeviceProfile& deviceProfile)
    {
        const std::optional<Plan> plan = planFor(advice.changes, deviceProfile);
        if (!plan || !helps(plan))
            return false;
        advice.changes = withFollowingChanges(advice.changes, m_settings, m_dataset);
        m_advice.push_back(withPeakOf(*plan, std::move(advice)));
        return true;
    }

    void offerMildest(const MemorySaving& saving)
    {
        const auto isTooMild = [this](const MemorySaving::Option& option) {
            return !helps(planFor(option.changes, m_deviceProfile));
        };
        if (const auto option = std::ranges::partition_point(saving.options, isTooMild);
            option != saving.options.end())
            offer({option->text, option->changes}, m_deviceProfile);
    }

    void offerHigherLimit()
    {
        const Pool& pool = m_failed.limitingPool();
        const Bytes enough =
            roundUp(std::max(pool.peak() + pool.margin(), pool.budget) + pool.peak() / 8, 64 * MiB);
        offer({fill(Tr::tr(
                        "Raise the limit to %1, which leaves room to spare. What is learned stays the same."),
                    formatBytes(enough)),
               {{m_failed.isGpuShort() ? "gpu_memory" : "memory", fill("%1MiB", enough / MiB)}}},
              m_deviceProfile);
    }

    void offerClosing()
    {
        const bool onCard = m_failed.isGpuShort() && !m_deviceProfile.sharesMemory();
        const auto freeing = [&](Bytes bytes) {
            DeviceProfile freed = m_deviceProfile;
            (onCard ? freed.gpuCapacity : freed.hostCapacity) += bytes;
            return freed;
        };
        for (const Program& program : largestOtherPrograms(m_failed, m_deviceProfile)) {
            const QString text =
                fill(Tr::tr("Close %1, which holds %2."), program.name.c_str(), formatBytes(program.bytes));
            if (!program.isDesktop())
                offer({.text = text, .programToClose = program}, freeing(program.bytes));
        }
        Bytes desktop = 0;
        for (const Program& program : onCard ? m_deviceProfile.othersOnGpu : m_deviceProfile.others)
            desktop += program.isDesktop() ? program.bytes : 0;
        if (desktop > 0) {
            offer({.text =
                       fill(Tr::tr("Train without the desktop, which holds %1: run “sudo systemctl isolate "
                                   "multi-user.target”, then “headroom train” from the console or over SSH."),
                            formatBytes(desktop)),
                   .leavesDesktop = true},
                  freeing(desktop));
        }
    }

    /// Takes the next stronger option of each saving in turn, skipping those that save little,
    /// until the run fits.
    void offerCombination(const std::vector<MemorySaving>& savings)
    {
        std::map<std::size_t, MemorySaving::Option> taken; // by the index of the saving
        Bytes slack = m_failed.tightest().slack();
        const auto combined = [](const std::map<std::size_t, MemorySaving::Option>& options) {
            Advice advice;
            for (const auto& [saving, option] : options) {
                advice.text = (advice.text + ' ' + option.text).trimmed();
                advice.changes.insert(option.changes.begin(), option.changes.end());
            }
            return advice;
        };
        const auto optionCount = [](const MemorySaving& saving) { return saving.options.size(); };
        for (std::size_t round = 0; round < optionCount(std::ranges::max(savings, {}, optionCount));
             ++round) {
            for (std::size_t index = 0; index < savings.size(); ++index) {
                if (round >= savings[index].options.size())
                    continue;
                auto candidate = taken;
                candidate[index] = savings[index].options[round];
                const std::optional<Plan> plan = planFor(combined(candidate).changes, m_deviceProfile);
                if (helps(plan)) {
                    const bool isOffered = offer(combined(candidate), m_deviceProfile);
                    if (isOffered)
                        return;
                }
                if (plan && plan->tightest().slack() - slack > plan->tensors / 20)
                    std::tie(taken, slack) = std::pair(candidate, plan->tightest().slack());
            }
        }
    }

    const Settings& m_settings;
    const Dataset& m_dataset;
    const DeviceProfile& m_deviceProfile;
    const Plan& m_failed;
    std::stop_token m_stop;
    std::vector<Advice> m_advice;
};

} // namespace

std::optional<Plan> planWith(const Changes& changes, const Settings& settings, const Dataset& dataset,
                             const DeviceProfile& deviceProfile, const std::stop_token& stop)
try {
    const Settings changed = withChanges(settings, withFollowingChanges(changes, settings, dataset));
    return makePlan(makeRecipe(changed, dataset, deviceProfile.fastestPrecision()), dataset, deviceProfile,
                    {}, stop);
} catch (const InputError&) {
    return std::nullopt; // The change does not go with another setting.
}

QString assignmentsOf(const Changes& changes)
{
    QStringList words;
    for (const auto& [key, value] : changes)
        words.append(key + '=' + value);
    return words.join(' ');
}

QString Advice::describe() const
{
    return changes.empty() ? text : fill(Tr::tr("%1 Try: %2"), text, assignmentsOf(changes));
}

QJsonArray jsonOf(const std::vector<Advice>& advice)
{
    QJsonArray array;
    for (const Advice& each : advice) {
        QJsonObject object{
            {"text", each.text}, {"set", jsonOf(each.changes)}, {"peak_bytes", jsonInteger(each.peak)}};
        if (const std::optional<Bytes> gpuPeak = each.gpuPeak)
            object["gpu_peak_bytes"] = jsonInteger(*gpuPeak);
        array.append(object);
    }
    return array;
}

Notices noticesAbout(const Recipe& recipe, const DeviceProfile& deviceProfile)
{
    Notices notices;
    if (!deviceProfile.fallbackReason.isEmpty())
        notices.push_back({Notice::Kind::Device, deviceProfile.fallbackReason});
    // The settings of a run hold the precision that was chosen for its machine, and may be used on another.
    if (const Accelerator& accelerator = *deviceProfile.accelerator;
        recipe.settings.precision == nn::Precision::Bf16 && !accelerator.isUsableInHalf() &&
        !accelerator.mayGainFromBf16())
        notices.push_back(
            {Notice::Kind::Slow, Tr::tr("This processor is very slow in bf16. Set precision=auto.")});
    if (const int groups = *recipe.settings.batch / recipe.normGroup(); groups < deviceProfile.ranks)
        notices.push_back(
            {Notice::Kind::Slow,
             fill(Tr::tr("Only %Ln of the %1 ranks have work, since they share out a batch of %2 in groups "
                         "of %3. A larger batch or a smaller norm_group would use all.",
                         nullptr, groups),
                  deviceProfile.ranks, *recipe.settings.batch, recipe.normGroup())});
    if (const int requested = recipe.settings.microBatch.valueOr(recipe.normGroup());
        requested < recipe.normGroup())
        notices.push_back({Notice::Kind::Settings,
                           fill(Tr::tr("micro_batch=%1 becomes %2, since batch norm works on groups of that "
                                       "many. A smaller norm_group would allow it."),
                                requested, recipe.normGroup())});
    return notices;
}

QString describeShortage(const Plan& plan, const DeviceProfile& deviceProfile, Phase phase)
{
    const Pool& pool = plan.limitingPool();
    QString memory = plan.isGpuShort() ? Tr::tr("GPU memory") : Tr::tr("Host memory");
    if (!plan.isGpuShort() && deviceProfile.sharesMemory())
        memory = Tr::tr("The memory that host and GPU share");

    return plan.fits()
               ? fill(
                     Tr::tr("%1 runs out while %2, and no leaner plan is left: an allocation failed although "
                            "the plan, of %3, is within the limit of %4."),
                     memory, titleOf(phase), formatBytes(pool.peak()), formatBytes(pool.budget))
               : fill(Tr::tr("%1 runs out while %2: the run needs %3 and a margin of %4, and may use %5."),
                      memory, titleOf(phase), formatBytes(pool.peak()), formatBytes(pool.margin()),
                      formatBytes(pool.budget));
}

QString describeCause(const Plan& plan, const DeviceProfile& deviceProfile)
{
    const Pool& pool = plan.limitingPool();
    // Without a limit in the settings, the budget would be this much.
    const Bytes unlimited =
        budgetFor({}, plan.isGpuShort() ? deviceProfile.gpuCapacity : deviceProfile.hostCapacity);
    if (!plan.fits() && pool.peak() + pool.margin() <= unlimited)
        return Tr::tr("The limit is the one in the settings. The machine has enough free.");
    QStringList otherPrograms;
    for (const Program& program : largestOtherPrograms(plan, deviceProfile))
        otherPrograms.append(QString::fromStdString(program.name) + ' ' + formatBytes(program.bytes));

    return otherPrograms.isEmpty() ? QString()
                                   : fill(Tr::tr("Other programs hold: %1."), otherPrograms.join(", "));
}

QString explainShortage(const Plan& plan, const DeviceProfile& deviceProfile, Phase phase)
{
    const Pool& pool = plan.limitingPool();
    auto parts = allParts;
    std::ranges::stable_sort(parts, std::greater(), [&](Part part) { return pool.parts[part]; });
    QStringList largestParts;
    for (const Part part : std::span(parts).first(4))
        largestParts.append(titleOf(part) + ' ' + formatBytes(pool.parts[part]));
    return QStringList{describeShortage(plan, deviceProfile, phase),
                       fill(Tr::tr("The largest parts are %1."), largestParts.join(", ")),
                       describeCause(plan, deviceProfile)}
        .join(' ')
        .trimmed();
}

std::vector<Advice> advise(const Settings& settings, const Dataset& dataset,
                           const DeviceProfile& deviceProfile, const Plan& failed,
                           const std::stop_token& stop)
{
    return Adviser(settings, dataset, deviceProfile, failed, stop).run();
}

std::optional<Advice> ifItFits(Advice advice, const Settings& settings, const Dataset& dataset,
                               const DeviceProfile& deviceProfile)
{
    const std::optional<Plan> plan = planWith(advice.changes, settings, dataset, deviceProfile, {});
    return plan && plan->fits() ? std::optional(withPeakOf(*plan, std::move(advice))) : std::nullopt;
}

std::vector<Advice> markNewRuns(std::vector<Advice> advice)
{
    for (Advice& each : advice) {
        if (!std::ranges::all_of(each.changes, [](const auto& change) {
                return parameter(change.first).fixedFor != Lifetime::Run;
            }))
            each.text += ' ' + Tr::tr("This takes a new run.");
    }
    return advice;
}

std::vector<Advice> concernsAbout(const Settings& settings, const Recipe& recipe, const Dataset& dataset)
{
    std::vector<Advice> concerns;
    // A run's own settings name a backbone for every model, but never leave the weights on auto.
    const bool ignoresBackbone =
        !settings.backbone.isAuto() && settings.weights.isAuto() && !recipe.model().has(Capability::Backbone);
    if (const ModelType* const other =
            ignoresBackbone ? modelFor(recipe.task(), *settings.backbone) : nullptr) {
        const QString name = QString::fromUtf8(other->name);
        concerns.push_back({.text = fill(Tr::tr("The model %1 has no backbone, and starts from random "
                                                "weights. To use the backbone, take the model %2."),
                                         QString::fromUtf8(recipe.model().name), name),
                            .changes = {{"model", name}},
                            .noticeKind = Notice::Kind::Settings});
    }
    if (3 * recipe.lastValidatedStep() < recipe.totalSteps())
        concerns.push_back({.text = fill(Tr::tr("The last fit begins after step %1 of %2, so the scores will "
                                                "tell little about the final model."),
                                         recipe.lastValidatedStep(), recipe.totalSteps()),
                            .changes = {{"last_fit", QString::number(recipe.totalSteps() / 4 * 3)}}});
    for (const auto& [text, changes, kind] : recipe.task().concerns(settings, recipe, dataset))
        concerns.push_back({.text = text, .changes = changes, .noticeKind = kind});
    return concerns;
}

} // namespace headroom
