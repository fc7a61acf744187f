#include "widgets/forecaster.h"

#include "core/planning/planned_run.h"
#include "core/planning/run_length.h"
#include "core/planning/speed_cache.h"
#include "core/tasks/detect/box_settings.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

namespace {

std::map<const Parameter*, MemoryEffect> effectsOn(const Forecast& forecast, const Settings& settings,
                                                   const Dataset& dataset, const std::stop_token& stop)
{
    std::map<const Parameter*, MemoryEffect> effects;
    for (const Parameter& each : parameters()) {
        const Domain& domain = each.domain;
        const QString actual =
            each.text(forecast.recipe.settings).replace("native", QString::number(forecast.nativeSide));
        if (each.memoryEffect.translated().isEmpty() || !each.appliesTo(forecast.recipe.settings) ||
            actual == "auto" || each.section == &sections::machine)
            continue;
        const auto next = std::ranges::find_if(domain.stops, [&](const QString& value) {
            return domain.magnitude(value) > domain.magnitude(actual);
        });
        if (next == domain.stops.end())
            continue;
        if (const std::optional<Plan> plan =
                planWith({{each.key, *next}}, settings, dataset, forecast.deviceProfile, stop))
            effects[&each] = {*next, plan->gpu.value_or(plan->host).peak() -
                                         forecast.plan.gpu.value_or(forecast.plan.host).peak()};
    }
    std::erase_if(effects, [](const auto& entry) { return entry.second.difference == 0; });
    return effects;
}

TimeForecast timeOf(const Forecast& forecast, const Dataset& dataset, const Speed& speed)
{
    using Seconds = std::chrono::duration<double>;
    return {Seconds(TimePlan(forecast.recipe, dataset, forecast.plan).secondsFor(forecast.recipe, speed)),
            Seconds(defaultSecondsFor(dataset) * speed.slowness())};
}

/// Empty if the machine cannot be measured, which need not keep a run with a number of steps from starting.
std::optional<TimeForecast> measuredTimeOf(const Forecast& forecast, const Dataset& dataset,
                                           const std::stop_token& stop)
try {
    return timeOf(forecast, dataset, speedOf(forecast.chosen.settings, forecast.deviceProfile, stop));
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

Forecaster::Forecaster(const Project& project) : m_project(project)
{
    connect(&project, &Project::settingsChanged, this, &Forecaster::refresh);
    connect(&project, &Project::datasetChanged, this, &Forecaster::refresh);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) { publish({}, message); });
}

std::optional<MemoryEffect> Forecaster::effectOf(const Parameter& parameter) const
{
    const auto effect = m_effects.find(&parameter);
    return effect != m_effects.end() ? std::optional(effect->second) : std::nullopt;
}

void Forecaster::replay()
{
    emit changed();
    emit effectsChanged();
}

void Forecaster::planFor(const QString& presetKey)
{
    m_presetKey = presetKey;
    refresh();
}

void Forecaster::setSuspended(bool isSuspended)
{
    if (m_isSuspended == isSuspended)
        return;
    m_isSuspended = isSuspended;
    refresh();
}

void Forecaster::showPlanInForce(const Plan& plan)
{
    if (m_forecast) {
        m_forecast->plan = plan;
        emit changed();
    }
}

void Forecaster::refresh()
{
    m_job.cancel();
    if (!m_project.dataset())
        publish({});
    if (!m_project.dataset() || m_isSuspended)
        return;
    m_job.start([this, given = m_project.settings(), dataset = m_project.dataset(),
                 presetKey = m_presetKey](const BackgroundJob::Context& job) {
        const auto forecastOn = [&](const DeviceProfile& machine) {
            const PlannedRun planned = planRun(given, *dataset, machine, job.stop);
            return Forecast{planned.recipe, planned.deviceProfile, planned.plan, planned.chosen};
        };
        Forecast forecast =
            forecastOn(presetKey.isEmpty() ? localDevice(given.device) : presetDevice(presetKey, given));
        // Starting CUDA takes seconds and a gigabyte, which a window that only browses should leave to other
        // runs. But no run is refused on an estimate, so the device is opened if the plan does not fit.
        if (!forecast.plan.fits() && forecast.deviceProfile.isEstimate && !forecast.deviceProfile.isPreset)
            forecast = forecastOn(openDevice(given.device));
        const Settings& settings = forecast.chosen.settings;
        const Recipe& recipe = forecast.recipe;
        const DeviceProfile& deviceProfile = forecast.deviceProfile;
        if (forecast.plan.fits())
            forecast.unaccumulatedPeak = peakWithoutAccumulation(recipe, *dataset, deviceProfile);
        forecast.nativeSide = typicalShorterSide(*dataset);
        if (const std::optional<Speed> speed = cachedSpeed(settings, deviceProfile))
            forecast.time = timeOf(forecast, *dataset, *speed);
        forecast.concerns = forecast.chosen.keepingNetwork(concernsAbout(settings, recipe, *dataset));
        if (recipe.model().anchorRule != nullptr)
            forecast.objects = objectsAtTrainingSize(*dataset, recipe.framing);
        job.post([this, forecast] { publish(forecast); });
        if (!forecast.plan.fits()) {
            forecast.advice = forecast.chosen.keepingNetwork(
                advise(settings, *dataset, deviceProfile, forecast.plan, job.stop));
            job.post([this, forecast] { publish(forecast); });
        }
        job.post([this, effects = effectsOn(forecast, settings, *dataset, job.stop)] {
            m_effects = effects;
            emit effectsChanged();
        });
        if (forecast.time || deviceProfile.isPreset)
            return;
        job.post([this, time = measuredTimeOf(forecast, *dataset, job.stop)] {
            if (m_forecast)
                m_forecast->time = time;
            emit timeArrived();
        });
    });
}

void Forecaster::publish(std::optional<Forecast> forecast, const QString& message)
{
    m_forecast = std::move(forecast);
    m_errorMessage = message;
    m_effects.clear();
    replay();
}

} // namespace headroom
