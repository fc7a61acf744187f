#include "widgets/parameters/plan_panel.h"

#include "core/base/text.h"
#include "widgets/feedback/note.h"
#include "widgets/parameters/advice_list.h"
#include "widgets/parameters/memory_bar.h"
#include "widgets/parameters/network_diagram.h"

#include <QBoxLayout>
#include <QComboBox>
namespace headroom {

namespace {

QString detailOf(const Forecast& forecast)
{
    const Plan& plan = forecast.plan;
    // The bars list the parts, so the sentence about the largest of them is left out.
    if (!plan.fits())
        return describeShortage(plan, forecast.deviceProfile, plan.fullestPhase) + ' ' +
               describeCause(plan, forecast.deviceProfile);
    if (forecast.unaccumulatedPeak <= plan.gpu.value_or(plan.host).budget)
        return PlanPanel::tr("This is the peak of the whole run, validation included.");
    return fill(
        PlanPanel::tr("Without saving memory, it would need %1. Headroom trains the same model with %2."),
        formatBytes(forecast.unaccumulatedPeak), plan.describeMicroBatching(*forecast.recipe.settings.batch));
}

} // namespace

PlanPanel::PlanPanel(Forecaster& forecaster, QWidget* timeCard)
    : m_forecaster(forecaster), m_icon(new IconView(spacing::section)),
      m_headline(textLabel({}, Type::Title)), m_detail(hintLabel({}, Type::Caption)), m_host(new MemoryBar),
      m_gpu(new MemoryBar), m_advice(new AdviceList), m_parameters(lineLabel({}, Type::Caption, Role::Hint)),
      m_diagram(new NetworkDiagram)
{
    setObjectName("plan");
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(createVerdict(forecaster));
    layout->addWidget(timeCard);
    layout->addWidget(m_advice, 3);
    layout->addWidget(createNetwork(), 2);
    connect(&forecaster, &Forecaster::changed, this, &PlanPanel::refresh);
    connect(m_advice, &AdviceList::chosen, this, &PlanPanel::adviceChosen);
    refresh();
}

QWidget* PlanPanel::createVerdict(Forecaster& forecaster)
{
    m_host->setObjectName("hostMemory");
    auto* const machines = new QComboBox;
    machines->setObjectName("planFor");
    machines->setAccessibleName(tr("Plan for"));
    machines->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    machines->addItem(tr("This machine"));
    for (const DevicePreset& preset : devicePresets())
        machines->addItem(preset.title, preset.key);
    machines->setCurrentIndex(std::max(machines->findData(forecaster.presetKey()), 0));
    connect(machines, &QComboBox::currentIndexChanged, this,
            [machines, &forecaster] { forecaster.planFor(machines->currentData().toString()); });

    auto* const limit = new QPushButton(tr("Set a limit"));
    limit->setObjectName("setLimit");
    connect(limit, &QPushButton::clicked, this,
            [this] { emit limitRequested(m_gpu->isHidden() ? "memory" : "gpu_memory"); });
    auto* const choices = new QHBoxLayout;
    choices->addWidget(machines, 1);
    choices->addWidget(limit);

    auto* const heading = new QHBoxLayout;
    heading->addWidget(m_icon);
    heading->addWidget(m_headline, 1);
    auto* const card = new Card;
    auto* const layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    for (QWidget* const part : std::initializer_list<QWidget*>{m_detail, m_gpu, m_host})
        layout->addWidget(part);
    layout->addLayout(choices);
    return card;
}

QWidget* PlanPanel::createNetwork()
{
    m_parameters->setObjectName("parameterCount");
    auto* const heading = new QHBoxLayout;
    heading->addWidget(lineLabel(tr("Network"), Type::Strong), 1);
    heading->addWidget(m_parameters);
    auto* const card = new Card;
    auto* const layout = new QVBoxLayout(card);
    layout->setSpacing(spacing::tight);
    layout->addLayout(heading);
    layout->addWidget(m_diagram, 1);
    return card;
}

void PlanPanel::refresh()
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    const bool fits = forecast && forecast->plan.fits();
    const bool isPlanning = !forecast && m_forecaster.errorMessage().isEmpty();
    const Message::Severity verdict = fits ? Message::Severity::Success : Message::Severity::Error;
    m_icon->setIcon(iconOf(isPlanning ? Message::Severity::Info : verdict));
    setTextRole(m_headline, isPlanning ? Role::Hint : roleOf(verdict));
    m_gpu->setVisible(forecast && forecast->plan.gpu);
    m_advice->setVisible(forecast && (!fits || !forecast->concerns.empty()));
    if (!forecast) {
        m_headline->setText(isPlanning ? tr("Planning…") : tr("These settings cannot be used"));
        m_detail->setText(inWindowWords(m_forecaster.errorMessage()));
        m_host->hide();
        m_parameters->clear();
        m_diagram->setStages({});
        return;
    }

    const Plan& plan = forecast->plan;
    const DeviceProfile& deviceProfile = forecast->deviceProfile;
    const QString headline = fits ? tr("It fits") : tr("It does not fit");
    m_headline->setText(plan.isEstimate ? fill(tr("%1 (an estimate)"), headline) : headline);
    m_detail->setText(detailOf(*forecast));
    m_host->setVisible(!deviceProfile.isPreset || !plan.gpu || deviceProfile.sharesMemory() ||
                       !forecast->recipe.settings.memory.isAuto());
    m_host->setPool(deviceProfile.sharesMemory() ? tr("Shared memory") : tr("Host memory"), plan.host);
    m_gpu->setPool(tr("GPU memory"), plan.gpu.value_or(Pool()));
    m_advice->setEnabled(fits || forecast->advice.has_value());
    if (fits)
        m_advice->setAdvice(forecast->concerns);
    else if (forecast->advice)
        m_advice->setAdvice(*forecast->advice);

    const nn::Graph graph = forecast->recipe.graph();
    m_parameters->setText(fill(tr("%1 parameters"), formatCount(nn::countParameters(graph))));
    m_diagram->setStages(stagesOf(graph, forecast->recipe.framing.canvas, plan));
}

} // namespace headroom
