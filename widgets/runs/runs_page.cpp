#include "widgets/runs/runs_page.h"

#include "core/base/text.h"
#include "widgets/common/cards.h"
#include "widgets/common/controls.h"
#include "widgets/runs/checkpoint_list.h"
#include "widgets/runs/comparison.h"
#include "widgets/runs/notes_editor.h"
#include "widgets/runs/run_actions.h"
#include "widgets/runs/run_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace headroom {

namespace {

using Status = RunSummary::Status;

bool isOneReadable(const std::vector<RunSummary>& runs)
{
    return runs.size() == 1 && runs.front().recipe;
}

bool anyIsTraining(const std::vector<RunSummary>& runs)
{
    return std::ranges::count(runs, Status::Training, &RunSummary::status) > 0;
}

} // namespace

RunsPage::RunsPage(RunController& controller, Feedback& feedback)
    : m_controller(controller), m_table(new RunTable), m_charts(new ComparisonCharts),
      m_checkpoints(new CheckpointList), m_differences(new DifferenceTable),
      m_runActions(new RunActions(*this, feedback)), m_notes(new NotesEditor),
      m_guidance(new EmptyState("layers", tr("Looking for runs…"))), m_content(new QStackedWidget),
      m_details(new QStackedWidget)
{

    m_content->addWidget(m_guidance);
    m_content->addWidget(createBody());
    auto* const layout = new QVBoxLayout(this);
    layout->addLayout(createButtons());
    layout->addWidget(m_content, 1);

    connect(m_table, &RunTable::itemSelectionChanged, this, &RunsPage::showSelection);
    connect(m_table, &RunTable::itemDoubleClicked, this,
            [this] { findChild<QPushButton*>("openRun")->click(); });
    const auto fail = [&feedback](const QString& message) { feedback.fail(message); };
    connect(m_charts, &ChartStack::failed, this, fail);
    connect(m_checkpoints, &CheckpointList::failed, this, fail);
    connect(m_notes, &NotesEditor::failed, this, fail);
    connect(m_notes, &NotesEditor::saved, this, [this](const QString& folder, const QString& title) {
        if (folder == m_controller.folder())
            m_controller.setTitle(title);
        refresh();
    });
    connect(m_checkpoints, &CheckpointList::itemChanged, this, &RunsPage::refresh);
    connect(m_runActions, &RunActions::busyChanged, this, [this] {
        enableButtons();
        refresh();
    });
    connect(m_runActions, &RunActions::branched, this,
            [this](const QString& folder) { m_controller.open(folder); });
    connect(&controller, &RunController::stateChanged, this, &RunsPage::refresh);
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &RunsPage::refresh);
    enableButtons();
}

void RunsPage::refresh()
{
    if (!isVisible())
        return;
    m_listing.start([this, parent = RunController::runsFolder()](const BackgroundJob::Context& job) {
        job.post([this, parent, runs = listRuns(parent, job.stop)] {
            m_guidance->setText(tr("No runs yet"), fill(tr("Those that you train here or in a terminal are "
                                                           "listed on this page, and so are all in %1."),
                                                        parent));
            m_content->setCurrentIndex(runs.empty() ? 0 : 1);
            m_table->setRuns(runs);
            m_refreshTimer.start(std::chrono::seconds(anyIsTraining(runs) ? 5 : 30));
        });
    });
}

void RunsPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

QLayout* RunsPage::createButtons()
{
    const auto opens = [this](const Selection& runs) { return canOpen(runs); };
    const auto resumes = [this](const Selection& runs) {
        return canOpen(runs) && runs[0].status != Status::Training && runs[0].status != Status::Finished;
    };
    auto* const row = new QHBoxLayout;
    row->addWidget(lineLabel(tr("Runs"), Type::Title));
    row->addWidget(
        lineLabel(tr("To compare runs, select several with Ctrl or Shift."), Type::Body, Role::Hint), 1);
    row->addWidget(m_buttons.add("openRun", primaryButton(tr("Open")),
                                 tr("Shows the run on the Train page, live if it is training."), opens,
                                 [this](const Selection& runs) { m_controller.open(runs[0].folder); }));
    row->addWidget(m_buttons.add(
        "resumeRun", new QPushButton(tr("Resume")), tr("Goes on from its last checkpoint."), resumes,
        [this](const Selection& runs) { m_controller.open(runs[0].folder, RunController::Then::Resume); }));
    row->addWidget(m_buttons.add("copySettings", new QPushButton(tr("Copy settings")),
                                 tr("Puts its settings in the editor, for a new run."), opens,
                                 [this](const Selection& runs) {
                                     if (const std::optional<Recipe>& recipe = runs[0].recipe)
                                         emit settingsChosen(recipe->settings);
                                 }));

    row->addWidget(m_buttons.add("backUp", new QPushButton(iconNamed("archive"), tr("Back up…")),
                                 tr("Writes the run into one tar archive, and checks it."), isOneReadable,
                                 [this](const Selection& runs) { m_runActions->backUp(runs[0]); }));
    row->addWidget(m_buttons.add(
        "restore", iconButton("archive-restore", tr("Restore…")), tr("Unpacks a backup as a new run."),
        [](const Selection&) { return true; }, [this](const Selection&) { m_runActions->restore(); }));
    row->addWidget(m_buttons.add(
        "verify", iconButton("shield-check", tr("Verify")), tr("Checks its files against their checksums."),
        [](const Selection& runs) { return runs.size() == 1; },
        [this](const Selection& runs) { m_runActions->verify(runs[0]); }));

    row->addWidget(m_buttons.add(
        "trash", iconButton("trash-2", tr("Move to trash…")), {},
        [](const Selection& runs) { return !runs.empty() && !anyIsTraining(runs); },
        [this](const Selection& runs) { m_runActions->trash(runs); }));

    return row;
}

QWidget* RunsPage::createBody()
{
    auto* const single = new QWidget;
    auto* const column = new QVBoxLayout(single);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addWidget(m_notes);
    column->addWidget(m_checkpoints, 1);
    column->addWidget(m_buttons.add(
        "branch", new QPushButton(iconNamed("git-branch"), tr("Branch from this checkpoint")),
        tr("Opens a copy of the run as it was then, to go on with in another way."),
        [this](const Selection& runs) { return canOpen(runs) && m_checkpoints->chosenStep(); },
        [this](const Selection& runs) {
            m_runActions->branch(runs[0], m_checkpoints->chosenStep().value_or(0));
        }));

    m_details->addWidget(single);
    m_details->addWidget(m_differences);

    auto* const lower = new QSplitter;
    lower->setObjectName("runDetails");
    lower->addWidget(m_charts);
    lower->addWidget(m_details);
    lower->setSizes({6200, 3800});
    auto* const body = new QSplitter(Qt::Vertical);
    body->setObjectName("runList");
    body->addWidget(m_table);
    body->addWidget(lower);
    body->setSizes({3000, 7000});
    return body;
}

bool RunsPage::canOpen(const Selection& runs) const
{
    return isOneReadable(runs) && !m_controller.isTraining();
}

void RunsPage::showSelection()
{
    const Selection runs = m_table->chosen();
    m_charts->compare(runs);
    m_details->setCurrentIndex(runs.size() > 1 ? 1 : 0);

    if (runs.size() > 1) {
        m_differences->compare(runs);
    } else {
        const RunSummary run = runs.empty() ? RunSummary() : runs.front();
        m_notes->setRun(run);
        m_checkpoints->setRun(run);
    }
    enableButtons();
}

std::optional<RunsPage::Selection> RunsPage::chosen() const
{
    return m_runActions->isBusy() ? std::nullopt : std::optional(m_table->chosen());
}

void RunsPage::enableButtons()
{
    m_buttons.refresh();
}

} // namespace headroom
