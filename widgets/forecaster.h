#pragma once

#include "core/planning/auto_settings.h"
#include "widgets/project.h"

namespace headroom {

struct TimeForecast {
    std::chrono::duration<double> duration{};
    std::chrono::duration<double> usual{}; ///< What this much data deserves on this machine.
};

/// What training with the project's settings would be like.
struct Forecast {
    Recipe recipe;
    DeviceProfile deviceProfile;
    Plan plan;
    AutoSettings chosen;
    /// It arrives late if the machine has yet to be measured, and never for another machine.
    std::optional<TimeForecast> time;
    Bytes unaccumulatedPeak = 0;
    int nativeSide = 0; ///< The shorter side of a typical image, which `resolution=native` stands for.
    /// Ways to make the plan fit, if it does not. They arrive a little after the plan.
    std::optional<std::vector<Advice>> advice;
    /// Warnings about settings that would train badly.
    std::vector<Advice> concerns;
    /// A detector's ground-truth boxes, at training resolution.
    Boxes objects;
};

/// What moving a parameter's slider to its next stop would do to the peak memory.
struct MemoryEffect {
    QString nextValue;
    Bytes difference = 0;
};

/// Plans again whenever the project changes, off the GUI thread.
class Forecaster : public QObject {
    Q_OBJECT

public:
    explicit Forecaster(const Project& project);

    /// The forecast is empty without a dataset, and for invalid settings, which errorMessage() explains.
    const std::optional<Forecast>& forecast() const { return m_forecast; }
    const QString& errorMessage() const { return m_errorMessage; }

    /// The effects arrive after the forecast, and only for the sliders that bear on memory.
    std::optional<MemoryEffect> effectOf(const Parameter& parameter) const;
    const QString& presetKey() const { return m_presetKey; }

    /// `presetKey` is a key of devicePresets(), or empty for this machine.
    void planFor(const QString& presetKey);
    /// Suspends planning. While a run holds memory, a plan for another run would be wrong.
    void setSuspended(bool isSuspended);
    /// Replaces the forecast's plan with that of the run in progress, for use while planning is suspended.
    void showPlanInForce(const Plan& plan);
    /// Plans again. Call it when the machine's state, such as its free memory, may have changed.
    void refresh();
    /// Emits the signals again, for widgets that are newer than the forecast.
    void replay();

signals:
    void changed();
    void effectsChanged();
    void timeArrived();

private:
    void publish(std::optional<Forecast> forecast, const QString& message = {});

    const Project& m_project;
    QString m_presetKey;
    bool m_isSuspended = false;
    std::optional<Forecast> m_forecast;
    QString m_errorMessage;
    std::map<const Parameter*, MemoryEffect> m_effects;
    BackgroundJob m_job;
};

} // namespace headroom
