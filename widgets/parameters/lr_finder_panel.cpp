#include "widgets/parameters/lr_finder_panel.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/lr_finder.h"
#include "widgets/common/controls.h"
#include "widgets/parameters/lr_plot.h"

#include <QBoxLayout>

namespace headroom {

LrFinderPanel::LrFinderPanel(Project& project, const Forecaster& forecaster, RunController& controller,
                             Feedback& feedback)
    : m_project(project), m_forecaster(forecaster), m_controller(controller), m_feedback(feedback),
      m_find(new QPushButton(iconNamed("search"), tr("Find a rate"))), m_use(new QPushButton),
      m_plot(new LrPlot), m_activity(feedback, Activity::Kind::Repeatable)
{
    m_find->setObjectName("findRate");
    m_find->setToolTip(
        tr("Tries rising learning rates for a hundred steps, and draws the loss. It saves nothing."));
    m_use->setObjectName("useRate");
    m_use->setAccessibleName(tr("Use the suggested learning rate"));
    m_plot->setObjectName("ratePlot");

    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(m_find);
    buttons->addWidget(m_use);
    buttons->addStretch();
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::tight, 0, 0);
    layout->setSpacing(spacing::tight);
    layout->addLayout(buttons);
    layout->addWidget(m_plot);

    connect(m_find, &QPushButton::clicked, this, &LrFinderPanel::start);
    connect(m_use, &QPushButton::clicked, this, [this] {
        if (m_suggestion)
            setRate(*m_suggestion);
    });
    connect(m_plot, &LrPlot::rateChosen, this, &LrFinderPanel::setRate);
    connect(&m_activity, &Activity::cancelled, this, &LrFinderPanel::clear);
    connect(&m_activity, &Activity::runningChanged, this,
            [this] { m_controller.setFindingRate(m_activity.isRunning()); });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        clear();
        m_feedback.fail(message, Message::Topic::Settings);
    });
    connect(&project, &Project::settingsChanged, this, &LrFinderPanel::clearIfOutdated);
    connect(&forecaster, &Forecaster::changed, this, &LrFinderPanel::refresh);
    connect(&controller, &RunController::stateChanged, this, &LrFinderPanel::refresh);
    connect(&controller, &RunController::competingWorkChanged, this, &LrFinderPanel::refresh);
    refresh();
}

LrFinderPanel::~LrFinderPanel()
{
    if (m_activity.isRunning())
        m_controller.setFindingRate(false);
}

void LrFinderPanel::start()
{
    clear();
    m_tested = m_project.settings();
    m_activity.begin(tr("Trying learning rates"));
    m_job.start([this, settings = m_tested](const BackgroundJob::Context& job) {
        findLearningRate(settings, std::nullopt, job.stop, [&](const TrainingEvent& event) {
            job.post([this, event] { handleEvent(event); });
        });
        job.post([this] { finish(); });
    });
}

void LrFinderPanel::handleEvent(const TrainingEvent& event)
{
    if (const auto* const done = std::get_if<StepDone>(&event)) {
        m_curve.add({done->record.learningRate, done->record.loss});
        m_activity.report(done->record.step, rangeTestSteps);
        refresh();
    } else if (const auto* const download = std::get_if<Downloading>(&event)) {
        m_activity.report(download->done, download->total);
    } else if (const auto* const notice = std::get_if<Notice>(&event); notice && notice->isWarning()) {
        m_feedback.post(*notice, Message::Topic::Settings);
    }
}

void LrFinderPanel::finish()
{
    m_suggestion = m_curve.suggestion();
    if (!m_suggestion)
        m_feedback.post(noSuggestionNotice(), Message::Topic::Settings);
    m_activity.stop();
}

void LrFinderPanel::clear()
{
    m_job.cancel();
    m_curve = {};
    m_suggestion.reset();
    m_activity.stop();
}

void LrFinderPanel::clearIfOutdated()
{
    // What may change while a run trains, such as its rate and its length, does not shape the curve.
    const bool isOutdated =
        std::ranges::any_of(differencesBetween(m_tested, m_project.settings()),
                            [](const Parameter* each) { return each->fixedFor != Lifetime::Step; });
    if (isOutdated && (m_activity.isRunning() || !m_curve.points().empty()))
        clear();
}

void LrFinderPanel::setRate(double learningRate)
{
    m_project.edit(parameter("lr"), QString::number(learningRate));
}

void LrFinderPanel::refresh()
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    m_find->setEnabled(forecast && forecast->plan.fits() && !forecast->deviceProfile.isPreset &&
                       !m_controller.isBusy() && m_controller.competingWork().isEmpty());
    m_use->setVisible(m_suggestion.has_value());
    m_use->setText(fill(tr("Use %1"), m_suggestion.value_or(0)));
    m_plot->setVisible(!m_curve.points().empty());
    if (m_curve.points().empty())
        return;
    m_plot->showCurve(m_curve);
    m_plot->showSuggestion(m_suggestion);
    if (forecast)
        m_plot->showCurrent(*forecast->recipe.settings.learningRate);
}

} // namespace headroom
