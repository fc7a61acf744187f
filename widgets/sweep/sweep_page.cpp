#include "widgets/sweep/sweep_page.h"

#include "core/base/text.h"
#include "widgets/feedback/note.h"
#include "widgets/sweep/parallel_coordinates.h"
#include "widgets/sweep/sweep_form.h"
#include "widgets/sweep/trial_plot.h"
#include "widgets/sweep/trial_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace headroom {

using Status = SweepTrial::Status;

SweepPage::SweepPage(SweepController& sweep, RunController& controller)
    : m_sweep(sweep), m_controller(controller), m_summary(lineLabel({}, Type::Body, Role::Hint)),
      m_pause(new QPushButton(tr("Pause"))), m_new(new QPushButton(tr("New sweep"))),
      m_content(new QStackedWidget)
{
    auto* const layout = new QVBoxLayout(this);
    layout->addLayout(createHeader());
    layout->addWidget(m_content, 1);
    m_content->addWidget(new SweepForm(sweep));
    m_content->addWidget(createResults());
    connect(&sweep, &SweepController::changed, this, &SweepPage::refresh);
    connect(&controller, &RunController::stateChanged, this, [this] { m_buttons.refresh(); });
    refresh();
}

QLayout* SweepPage::createHeader()
{
    m_summary->setObjectName("sweepSummary");
    m_pause->setObjectName("pauseSweep");
    m_new->setObjectName("newSweep");
    m_new->setToolTip(tr("This one stays on disk. Open its folder to see it again."));
    connect(m_new, &QPushButton::clicked, &m_sweep, &SweepController::close);
    connect(m_pause, &QPushButton::clicked, this, [this] {
        if (m_sweep.snapshot() && m_sweep.snapshot()->isRunning)
            m_sweep.pause();
        else
            m_sweep.resume();
    });
    auto* const row = new QHBoxLayout;
    row->addWidget(lineLabel(tr("Sweep"), Type::Title));
    row->addWidget(m_summary, 1);
    row->addWidget(m_pause);
    row->addWidget(m_new);
    return row;
}

QWidget* SweepPage::createResults()
{
    m_verdict = new Note;
    m_verdict->setObjectName("sweepVerdict");
    m_coordinates = new ParallelCoordinates;
    m_against = new QComboBox;
    m_against->setObjectName("scoreAgainst");
    m_against->setAccessibleName(tr("What the scores are shown against"));
    m_against->addItems({tr("Against steps"), tr("Against memory to predict (MiB)"),
                         tr("Against prediction time (ms)"), tr("Against memory to train (MiB)")});
    m_against->setToolTip(tr("The dashed line is the Pareto front: the best finished trial for each cost."));
    m_plot = new TrialPlot;
    m_table = new TrialTable;
    connect(m_coordinates, &ParallelCoordinates::brushed, this, &SweepPage::refresh);
    connect(m_against, &QComboBox::currentIndexChanged, this, &SweepPage::refresh);
    connect(m_coordinates, &ParallelCoordinates::trialChosen, this, &SweepPage::choose);
    connect(m_plot, &TrialPlot::trialChosen, this, &SweepPage::choose, Qt::QueuedConnection);
    connect(m_table, &TrialTable::trialChosen, this, &SweepPage::choose, Qt::QueuedConnection);

    auto* const scores = new Card;
    auto* const column = new QVBoxLayout(scores);
    column->setContentsMargins(spacing::tight, spacing::tight, spacing::tight, spacing::tight);
    column->setSpacing(0);
    column->addWidget(m_plot, 1);
    column->addWidget(m_against, 0, Qt::AlignHCenter);
    auto* const plots = new QHBoxLayout;
    plots->addWidget(m_coordinates, 1);
    plots->addWidget(scores, 1);
    auto* const trials = new QHBoxLayout;
    trials->addWidget(m_table, 1);
    trials->addLayout(createTrialButtons());
    auto* const results = new QWidget;
    auto* const layout = new QVBoxLayout(results);
    layout->setContentsMargins({});
    layout->addWidget(m_verdict);
    layout->addLayout(plots, 3);
    layout->addLayout(trials, 2);
    return results;
}

QLayout* SweepPage::createTrialButtons()
{
    const auto isSavedAs = [this](Status status) {
        return [this, status](const SweepTrial& trial) {
            return trial.status == status && m_sweep.snapshot()->saved.contains(trial.name) &&
                   !m_controller.isTraining();
        };
    };
    auto* const column = new QVBoxLayout;
    column->setSpacing(spacing::tight);
    column->addWidget(m_buttons.add(
        "editTrial", new QPushButton(tr("Take settings")), tr("Puts the trial's settings in the editor."),
        [this](const SweepTrial&) { return !m_controller.isTraining(); },
        [this](const SweepTrial& trial) {
            m_sweep.takeToEditor(trial);
            emit editorRequested();
        }));
    column->addWidget(m_buttons.add(
        "trainTrialOn", new QPushButton(tr("Train on")), tr("Trains a copy of a paused trial to its end."),
        isSavedAs(Status::Paused), std::bind_front(&SweepController::trainOn, &m_sweep)));
    column->addWidget(m_buttons.add(
        "openTrial", new QPushButton(tr("Open")),
        tr("Makes a finished trial the window's run, to review and use it."), isSavedAs(Status::Finished),
        [this](const SweepTrial& trial) { m_controller.open(m_sweep.snapshot()->sweep.folderOf(trial)); }));
    column->addStretch();
    return column;
}

std::optional<SweepTrial> SweepPage::chosen() const
{
    if (!m_sweep.snapshot() || m_look.filteredOut.contains(m_look.selected))
        return std::nullopt;
    const std::vector<SweepTrial>& trials = m_sweep.snapshot()->sweep.trials;
    const auto trial = std::ranges::find(trials, m_look.selected, &SweepTrial::name);
    return trial != trials.end() ? std::optional(*trial) : std::nullopt;
}

void SweepPage::choose(const QString& name)
{
    m_look.selected = name;
    refresh();
}

void SweepPage::refresh()
{
    const std::optional<SweepController::Snapshot>& snapshot = m_sweep.snapshot();
    m_content->setCurrentIndex(snapshot ? 1 : 0);
    for (QWidget* const widget : std::initializer_list<QWidget*>{m_pause, m_new})
        widget->setVisible(snapshot.has_value());
    if (!snapshot) {
        m_look = {};
        m_summary->clear();
        return;
    }
    const Sweep& sweep = snapshot->sweep;
    if (m_look.selected.isEmpty() && sweep.isFinished && sweep.best() != nullptr)
        m_look.selected = sweep.best()->name;
    m_look.filteredOut = m_coordinates->filteredOut(sweep);
    m_coordinates->showTrials(sweep, m_look);
    m_plot->showTrials(*snapshot, m_look, static_cast<TrialPlot::Against>(m_against->currentIndex()));
    m_table->showTrials(sweep, m_look);
    m_buttons.refresh();
    showState(*snapshot);
}

void SweepPage::showState(const SweepController::Snapshot& snapshot)
{
    const Sweep& sweep = snapshot.sweep;
    const auto duration = [](double seconds) {
        return formatDuration(std::chrono::duration<double>(seconds));
    };
    const QString spent = sweep.seconds
                              ? fill(tr("%1 of %2"), duration(sweep.secondsSpent), duration(*sweep.seconds))
                              : duration(sweep.secondsSpent);
    m_summary->setText(fill("%1 · %2 · %3", snapshot.state(), spent, QFileInfo(sweep.folder).fileName()));
    const QString goOn = sweep.isFinished ? tr("Search on") : tr("Resume");
    m_pause->setText(snapshot.isRunning ? tr("Pause") : goOn);
    m_new->setEnabled(!snapshot.isRunning);

    Message message{sweep.isFinished ? Message::Severity::Success : Message::Severity::Info, sweep.verdict()};
    if (!sweep.caveats.empty())
        message = {Message::Severity::Warning, (message.text + ' ' + sweep.caveats.front().text).trimmed()};
    if (!sweep.reason.isEmpty() && !snapshot.isRunning)
        message = {Message::Severity::Error, sweep.reason};
    if (message.text != m_verdict->message().text || message.severity != m_verdict->message().severity)
        m_verdict->setMessage(message);
    m_verdict->setVisible(!message.text.isEmpty());
}

} // namespace headroom
