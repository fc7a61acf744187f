#include "widgets/parameters/time_card.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QBoxLayout>

namespace headroom {

namespace {

/// The stop of the time's slider that is nearest to `seconds`, by ratio.
QString roundTime(double seconds)
{
    const Domain& domain = parameter("time").domain;
    return std::ranges::min(domain.stops, {}, [&](const QString& stop) {
        return std::abs(std::log(domain.magnitude(stop) / seconds));
    });
}

} // namespace

TimeCard::TimeCard(Project& project, const Forecaster& forecaster)
    : m_project(project), m_forecaster(forecaster), m_headline(lineLabel({}, Type::Title)),
      m_detail(lineLabel({}, Type::Caption, Role::Hint))
{
    m_headline->setObjectName("duration");
    auto* const presets = new QHBoxLayout;
    presets->setSpacing(spacing::tight);
    for (std::size_t index = 0; const char* const name : {"quickLook", "balanced", "best"}) {
        auto* const button = m_presets.at(index) = new QPushButton;
        button->setObjectName(name);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this,
                [this, index](bool isChecked) { choose(index, isChecked); });
        presets->addWidget(button, 1);
        ++index;
    }
    auto* const layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_headline);
    layout->addWidget(m_detail);
    layout->addLayout(presets);

    connect(&forecaster, &Forecaster::changed, this, &TimeCard::refresh);
    connect(&forecaster, &Forecaster::timeArrived, this, &TimeCard::refresh);
    refresh();
}

void TimeCard::refresh()
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    const std::optional<TimeForecast> unknown;
    const std::optional<TimeForecast>& time = forecast ? forecast->time : unknown;
    setVisible(forecast && forecast->plan.fits() && !forecast->deviceProfile.isPreset);
    m_headline->setText(time ? fill(tr("About %1"), formatDuration(time->duration))
                             : tr("Duration not known yet"));
    setTextRole(m_headline, time ? Role::Text : Role::Hint);
    if (forecast)
        m_detail->setText(fill(tr("Steps: %1, epochs: %2"), formatCount(forecast->recipe.totalSteps()),
                               formatCount(forecast->recipe.epochOf(forecast->recipe.totalSteps()))));

    // A fast machine still gets two minutes, so that the three stay apart.
    const double usual = std::clamp(time ? time->usual.count() : 0, 120.0, 4 * 3600.0);
    m_times = {roundTime(usual / 5), roundTime(usual), roundTime(4 * usual)};
    const std::array titles{tr("Quick look"), tr("Balanced"), tr("Best")};
    const Parameter& key = parameter("time");
    for (std::size_t index = 0; QPushButton* const button : m_presets) {
        const std::chrono::duration<double> length(key.domain.magnitude(m_times.at(index)));
        button->setText(titles.at(index) + '\n' + (time ? formatDuration(length) : QString()));
        button->setEnabled(time.has_value());
        button->setChecked(time && key.text(m_project.settings()) == m_times.at(index));
        ++index;
    }
}

void TimeCard::choose(std::size_t preset, bool isChecked)
{
    const Parameter& key = parameter("time");
    m_project.edit(key, isChecked ? m_times.at(preset) : key.defaultText);
}

} // namespace headroom
