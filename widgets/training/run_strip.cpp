#include "widgets/training/run_strip.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace headroom {

namespace {

using State = RunController::State;

} // namespace

RunStrip::RunStrip(const Project& project, const Forecaster& forecaster, RunController& controller,
                   QueueController& queue)
    : m_project(project), m_forecaster(forecaster), m_controller(controller), m_queue(queue),
      m_device(lineLabel({}, Type::Body, Role::Hint)), m_memory(lineLabel()), m_status(textLabel())
{
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // The texts change several times a second, which must not lay out the window again.
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_memory->setFixedWidth(fontMetrics().averageCharWidth() * 30);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    row->addWidget(m_device);
    row->addWidget(m_memory);
    row->addWidget(m_status, 1);
    m_pause =
        addButton(new QPushButton, "pause", tr("Pause"), Qt::Key_F6, [&controller] { controller.pause(); });
    m_stop = addButton(new QPushButton, "stop", tr("Stop"), Qt::Key_F7, [&controller] { controller.stop(); });
    m_enqueue = addButton(new QPushButton, "enqueue", tr("Add to queue"), Qt::SHIFT | Qt::Key_F5,
                          [&queue] { queue.add(); });
    m_train =
        addButton(primaryButton({}), "train", tr("Train"), Qt::Key_F5, [&controller] { controller.train(); });

    connect(&forecaster, &Forecaster::changed, this, &RunStrip::refresh);
    connect(&forecaster, &Forecaster::timeArrived, this, &RunStrip::refresh);
    connect(&project, &Project::settingsChanged, this, [this] {
        m_result.clear();
        refresh();
    });
    connect(&controller, &RunController::stateChanged, this, &RunStrip::refresh);
    connect(&controller, &RunController::competingWorkChanged, this, &RunStrip::refresh);
    connect(&queue, &QueueController::changed, this, &RunStrip::refreshQueueButton);
    connect(&controller, &RunController::opened, this, [this](const OpenedRun& openedRun) {
        m_activity.clear();
        if (!openedRun.history.readings.empty())
            handleEvent(openedRun.history.readings.back());
        if (!openedRun.isTraining)
            showOutcome({.status = Outcome::Status::Paused, .progress = openedRun.progress});
    });
    connect(&controller, &RunController::ended, this, &RunStrip::showOutcome);
    connect(&controller, &RunController::eventReceived, this, &RunStrip::handleEvent);
    connect(&controller, &RunController::caughtUp, this, &RunStrip::refresh);
    refresh();
}

void RunStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colourOf(Role::Surface));
    painter.fillRect(0, 0, width(), 1, colourOf(Role::Border));
}

void RunStrip::resizeEvent(QResizeEvent* /*event*/)
{
    // On a small screen, the status needs the room more.
    m_device->setVisible(width() > fontMetrics().averageCharWidth() * 120);
}

QAction* RunStrip::addButton(QPushButton* button, const char* id, const QString& title,
                             const QKeySequence& shortcut, const std::function<void()>& command)
{
    auto* const action = new QAction(title, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, command);

    button->setText(title);
    button->setMinimumWidth(fontMetrics().averageCharWidth() * 10);
    button->setObjectName(id);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, button, [button, action] {
        button->setText(action->text());
        button->setEnabled(action->isEnabled());
    });
    return action;
}

void RunStrip::refresh()
{
    const State state = m_controller.state();
    m_pause->setEnabled(state == State::Running || state == State::Following);
    m_stop->setText(m_controller.isBusy() && !m_controller.isTraining() ? tr("Leave it") : tr("Stop"));
    m_stop->setEnabled(state == State::Finished ? m_controller.canResume()
                                                : state != State::Idle && state != State::Stopping);
    const QString newRun = state == State::Finished ? tr("Train a new run") : tr("Train");
    m_train->setText(m_controller.canResume() ? tr("Resume") : newRun);
    // A resumed run knows from its classes how to interpret its data, even where a new run would have to ask.
    const bool resumesWithoutAsking = m_project.awaitsInterpretation() && m_controller.canResume();
    m_train->setEnabled(!m_controller.isBusy() && (resumesWithoutAsking || blockingReason().isEmpty()));
    m_status->setText(status());
    refreshQueueButton();

    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    if (m_controller.isBusy()) {
        if (forecast && m_device->text().isEmpty()) // The strip is newer than the run.
            showDevice(forecast->deviceProfile.name);
        return;
    }

    m_memory->setVisible(forecast.has_value());
    showDevice(forecast ? forecast->deviceProfile.name : QString());
    if (forecast) {
        const Pool& pool = forecast->plan.tightest();
        const std::optional<TimeForecast>& time = forecast->time;
        const QString duration =
            time && forecast->plan.fits() ? ", " + formatDuration(time->duration) : QString();
        showMemory(pool.peak(), pool.budget, tr("needs %1 of %2") + duration);
    }
}

void RunStrip::refreshQueueButton()
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    // A run that does not fit beside the queue's runs may well fit after them, so the plan has no say here.
    const bool hasNewRun = m_project.dataset() && forecast && !forecast->deviceProfile.isPreset &&
                           !m_controller.isBusy() && m_controller.competingWork().isEmpty();
    const bool hasOwnRun = m_controller.state() == State::Running && m_controller.recipe();
    const QString newRun = m_queue.isEditing() ? tr("Update in queue") : tr("Add to queue");
    m_enqueue->setText(m_controller.isTraining() ? tr("Move to queue") : newRun);
    m_enqueue->setEnabled(!m_queue.isAdding() && (hasNewRun || hasOwnRun));
}

QString RunStrip::blockingReason() const
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    if (const QString work = m_controller.competingWork(); !work.isEmpty())
        return work;
    if (m_project.isScanning())
        return tr("Reading the dataset…");
    if (m_project.awaitsInterpretation())
        return tr("Choose on the Data page how the dataset is read.");
    if (!m_project.dataset())
        return m_project.settings().data.isEmpty() ? tr("Open a dataset to begin.")
                                                   : tr("No labelled images are open to train on.");
    if (!forecast)
        return m_forecaster.errorMessage().isEmpty()
                   ? tr("Planning…")
                   : tr("These settings cannot be used. The Model page says why.");
    if (forecast->deviceProfile.isPreset)
        return tr("This plan is for another machine. Choose “This machine” to train here.");
    return forecast->plan.fits() ? QString() : tr("The run does not fit. The Model page has advice.");
}

QString RunStrip::status() const
{
    switch (m_controller.state()) {
    case State::Running:
        return m_activity.isEmpty() ? tr("Starting…") : m_activity;
    case State::Following:
        return fill(tr("Training in another process. %1"), m_activity);
    case State::Pausing:
        return tr("Pausing, and saving a checkpoint…");
    case State::Stopping:
        return tr("Stopping, and saving a checkpoint…");
    case State::Paused:
    case State::Finished:
    case State::Idle:
        break;
    }
    if (const QString text = blockingReason().isEmpty() ? m_result : blockingReason(); !text.isEmpty())
        return text;
    if (const auto edits = m_controller.editsThatNeedANewRun();
        m_controller.state() == State::Paused && !edits.empty())
        return fill(tr("The paused run cannot change “%1”, so Train starts a new one. Undo that to resume."),
                    edits.front()->label.translated());
    if (const std::optional<Forecast>& forecast = m_forecaster.forecast();
        forecast && !forecast->concerns.empty() && !m_controller.canResume())
        return tr("The model may not learn well. The Model page says why.");
    return m_controller.canResume() ? tr("Resume goes on with the run. To start a new one, press Stop first.")
                                    : tr("Ready to train.");
}

void RunStrip::handleEvent(const TrainingEvent& event)
{
    std::visit(Overloaded{[this](const RunStarted& started) { showDevice(started.device); },
                          [this](const DataScanned& scanned) {
                              m_activity = fill(tr("Reading images: %1"), formatCount(scanned.done));
                          },
                          [this](const Downloading& download) {
                              m_activity = fill(tr("Downloading %1: %2 of %3"), download.model,
                                                formatBytes(download.done), formatBytes(download.total));
                          },
                          [this](const PhaseChanged& change) {
                              m_activity = fill(tr("Now %1…"), titleOf(change.phase));
                          },
                          [this](const StepDone& done) {
                              const std::optional<Recipe>& recipe = m_controller.recipe();
                              if (!recipe)
                                  return;
                              m_activity =
                                  done.secondsLeft < 1
                                      ? tr("Finishing…")
                                      : fill(tr("Epoch %1 of %2, %3 left"), recipe->epochOf(done.record.step),
                                             recipe->epochOf(recipe->totalSteps()),
                                             formatDuration(std::chrono::duration<double>(done.secondsLeft)));
                          },
                          [this](const MemoryReading& reading) {
                              showMemory(reading.used(), reading.budget, tr("uses %1 of %2"));
                          },
                          [](const auto&) {}},
               event);
}

void RunStrip::showOutcome(const Outcome& outcome)
{
    QString pattern =
        m_controller.state() == State::Paused ? tr("Paused after step %1.") : tr("Stopped after step %1.");
    if (m_controller.state() == State::Finished)
        pattern = tr("Finished after step %1.");
    else if (outcome.status == Outcome::Status::Failed)
        pattern = tr("Failed after step %1.");
    const bool neverStarted = outcome.status == Outcome::Status::Failed && outcome.folder.isEmpty();
    if (neverStarted)
        m_result = m_controller.folder().isEmpty() ? tr("The run has not started.")
                                                   : tr("The run has not resumed, and is as it was.");
    else
        m_result = fill(pattern, formatCount(outcome.progress.step));
    m_activity.clear();

    refresh();
}

void RunStrip::showDevice(const QString& name)
{
    m_device->setText(fontMetrics().elidedText(name, Qt::ElideRight, width() / 5));
}

void RunStrip::showMemory(Bytes used, Bytes budget, const QString& pattern)
{
    m_memory->show();
    if (const Role role = used > budget ? Role::Error : Role::Text;
        m_memory->palette().windowText().color() != colourOf(role))
        setTextRole(m_memory, role);
    m_memory->setText(fill(pattern, formatBytes(used), formatBytes(budget)));
}

} // namespace headroom
