#include "core/planning/auto_settings.h"

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/planning/run_length.h"
#include "core/planning/speed_cache.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/registry.h"
#include "core/weights/hub.h"
#include "core/weights/hub_cache.h"

namespace headroom {
namespace {

bool isDefault(const QString& key, const Settings& settings)
{
    return parameter(key).text(settings) == parameter(key).defaultText;
}

/// Makes the changes to the keys that the user has left alone, and returns those.
Changes take(AutoSettings& chosen, Suggestion choice)
{
    std::erase_if(choice.changes,
                  [&](const auto& change) { return !isDefault(change.first, chosen.settings); });
    chosen.settings = withChanges(chosen.settings, choice.changes);
    if (!choice.changes.empty())
        chosen.choices.push_back(choice);
    return choice.changes;
}

class Chooser {
public:
    Chooser(const Settings& given, const Dataset& dataset, const Circumstances& circumstances)
        : m_given(given), m_dataset(dataset), m_circumstances(circumstances),
          m_task(taskFor(given, dataset.profile.labelKind)),
          m_hasTime(given.time.count() > 0 && given.steps == 0)
    {
    }

    AutoSettings run()
    {
        AutoSettings base{m_given};
        for (const Suggestion& each : m_task.augmentationFor(m_dataset))
            take(base, each);

        AutoSettings chosen = base;
        for (const Candidate& candidate : candidates()) {
            throwIfStopped(m_circumstances.stop);
            AutoSettings tried = base;
            tried.network = take(tried, candidate.network);
            if (m_given.resolution.isAuto() && m_given.tile.isAuto())
                tried.network.merge(take(tried, candidate.framing));
            const Verdict verdict = judge(tried, candidate);
            if (verdict != Verdict::Unusable)
                chosen = tried; // If none is good, the last and lightest is the nearest to it.
            if (verdict == Verdict::Good)
                break;
        }
        if (!chosen.hasChosenModel())
            completeGivenNetwork(chosen);
        chosen.warnings = m_warnings;
        return chosen;
    }

private:
    enum class Verdict : std::uint8_t { Good, TooHeavy, Unusable };

    /// Such weights may come from a run, and then bring its network and its resolution.
    bool namesWeights() const { return !m_given.weights.valueOr({}).isEmpty(); }

    std::vector<Candidate> candidates() const
    {
        const bool isShaped = std::ranges::any_of(parameters(), [&](const Parameter& each) {
            return shapesNetwork(each.key) && !isDefault(each.key, m_given);
        });
        if (isShaped || !m_given.model.isAuto() || namesWeights())
            return {};
        std::vector<Candidate> all = m_task.candidates(m_dataset);
        std::erase_if(all,
                      [&](const Candidate& each) { return each.isPretrained && !m_given.weights.isAuto(); });
        return all;
    }

    void completeGivenNetwork(AutoSettings& chosen) const
    {
        if (losesSmallObjects(chosen))
            chosen.network = take(chosen, m_task.candidates(m_dataset).back().framing);
        if (m_hasTime) {
            takeFasterPrecision(chosen);
            const Recipe recipe = recipeOf(chosen);
            takeLength(chosen, lengthOf(chosen, recipe, planOf(recipe)));
        }
    }

    /// Whether the task asks for another resolution than the model's own, and none of the user's settings
    /// depends on that one.
    bool losesSmallObjects(const AutoSettings& chosen) const
    {
        if (!m_given.resolution.isAuto() || !m_given.tile.isAuto() || namesWeights())
            return false;
        const auto isOpen = [&](const Changes::value_type& change) {
            return isDefault(change.first, m_given);
        };
        return std::ranges::any_of(
            m_task.concerns(chosen.settings, recipeOf(chosen), m_dataset), [&](const Suggestion& concern) {
                return concern.changes.contains("resolution") && std::ranges::all_of(concern.changes, isOpen);
            });
    }

    /// Adds the length of the run to `tried`, unless it is unusable.
    Verdict judge(AutoSettings& tried, const Candidate& candidate)
    try {
        takeFasterPrecision(tried);
        const Recipe recipe = recipeOf(tried);
        const QString weights = *recipe.settings.weights;
        const bool lacksWeights = candidate.isPretrained && !m_circumstances.mayDownload &&
                                  HubCache(weights).weightsFile().isEmpty();
        if (lacksWeights) {
            warnOnce({Notice::Kind::Settings,
                      Tr::tr("Pretrained weights cannot be downloaded, so auto chooses among the models that "
                             "need no download. They may score lower.")});
            return Verdict::Unusable;
        }
        const Plan plan = planOf(recipe);
        const RunLength length = lengthOf(tried, recipe, plan);
        if (m_given.steps == 0 && (m_hasTime || m_given.epochs.isAuto()))
            takeLength(tried, length);
        if (length.steps < candidate.minSteps)
            return Verdict::TooHeavy;
        if (!plan.fits() && candidate.isPretrained)
            warnOnce(
                {Notice::Kind::Memory, Tr::tr("The model that suits this data best does not fit in memory, "
                                              "so auto chooses a lighter one. It may score lower.")});
        return plan.fits() ? Verdict::Good : Verdict::TooHeavy;
    } catch (const InputError&) {
        return Verdict::Unusable; // It does not go with one of the user's settings.
    }

    /// Only a run with a time does, since any other is to give the same result on every CPU.
    void takeFasterPrecision(AutoSettings& chosen) const
    {
        if (!m_hasTime || !m_given.precision.isAuto() || !m_task.traits().toleratesBf16 ||
            !m_circumstances.deviceProfile.accelerator->mayGainFromBf16())
            return;
        const Recipe recipe = recipeOf(chosen);
        const Work step =
            workOf(recipe.graph(), {.image = {recipe.framing.canvas.width, recipe.framing.canvas.height},
                                    .images = static_cast<double>(*recipe.settings.batch),
                                    .isTraining = true,
                                    .normGroup = recipe.normGroup()});
        const auto secondsIn = [&](nn::Precision precision) {
            return m_circumstances.speed(precision).secondsFor(step);
        };
        constexpr double clearGain = 1.15;
        if (clearGain * secondsIn(nn::Precision::Bf16) < secondsIn(nn::Precision::Fp32))
            take(chosen, {Tr::tr("This processor is faster in bf16, which leaves time for more steps."),
                          {{"precision", "bf16"}}});
    }

    Recipe recipeOf(const AutoSettings& chosen) const
    {
        return makeRecipe(chosen.settings, m_dataset, m_circumstances.deviceProfile.fastestPrecision());
    }

    Plan planOf(const Recipe& recipe) const
    {
        return makePlan(recipe, m_dataset, m_circumstances.deviceProfile, {}, m_circumstances.stop);
    }

    RunLength lengthOf(const AutoSettings& chosen, const Recipe& recipe, const Plan& plan) const
    {
        TimeBudget budget{.seconds = static_cast<double>(m_given.time.count()),
                          .speed = m_hasTime ? m_circumstances.speedOf(recipe) : Speed::reference(),
                          .mayAddLastFit = chosen.hasChosenModel()};
        if (m_hasTime)
            return fitRunLength(chosen.settings, recipe, m_dataset, plan, budget);
        // Without a time, the length is the same on every machine and under every memory limit.
        const int batch = *recipe.settings.batch;
        budget.seconds = defaultSecondsFor(m_dataset);
        budget.maxSteps = std::max<std::int64_t>(3000, 30 * recipe.epochLength / batch);
        RunLength length =
            fitRunLength(chosen.settings, recipe, m_dataset,
                         {.microBatching = {batch}, .cache = std::numeric_limits<Bytes>::max()}, budget);
        length.choices.front().text =
            Tr::tr("No time is set, so the run has the usual length for this much data.");
        return length;
    }

    static void takeLength(AutoSettings& chosen, const RunLength& length)
    {
        for (const Suggestion& each : length.choices)
            take(chosen, each);
    }

    void warnOnce(const Notice& notice)
    {
        if (std::ranges::count(m_warnings, notice) == 0)
            m_warnings.push_back(notice);
    }

    const Settings& m_given;
    const Dataset& m_dataset;
    const Circumstances& m_circumstances;
    const Task& m_task;
    bool m_hasTime;
    Notices m_warnings;
};

} // namespace

Notices AutoSettings::notices() const
{
    Notices all = warnings;
    for (const Suggestion& choice : choices)
        all.push_back(Notice::info(fill("%1 (%2)", choice.text, assignmentsOf(choice.changes))));
    return all;
}

std::vector<Advice> AutoSettings::keepingNetwork(std::vector<Advice> advice) const
{
    for (Advice& each : advice) {
        if (std::ranges::any_of(each.changes, [](const auto& change) {
                return parameter(change.first).fixedFor == Lifetime::Run;
            }))
            each.changes.insert(network.begin(), network.end());
    }
    return advice;
}

Circumstances Circumstances::of(const Settings& settings, const DeviceProfile& deviceProfile,
                                const std::stop_token& stop)
{
    const auto speed = [settings, &deviceProfile, stop](nn::Precision precision) {
        Settings probed = settings;
        probed.precision = precision;
        return deviceProfile.isPreset ? Speed::reference() : headroom::speedOf(probed, deviceProfile, stop);
    };
    return {deviceProfile, speed, !isHubOffline(), stop};
}

AutoSettings chooseSettings(const Settings& given, const Dataset& dataset, const Circumstances& circumstances)
{
    return Chooser(given, dataset, circumstances).run();
}

bool shapesNetwork(const QString& key)
{
    return QStringList{"backbone", "filters", "depth", "stacks", "norm", "rois", "proposals"}.contains(key);
}

} // namespace headroom
