#include "app/workspace.h"

#include "widgets/canvas/canvas.h"
#include "widgets/common/cards.h"
#include "widgets/common/page_stack.h"
#include "widgets/dataset/data_page.h"
#include "widgets/dataset/reading_page.h"
#include "widgets/dataset/scan_page.h"
#include "widgets/labelling/label_page.h"
#include "widgets/parameters/lr_finder_panel.h"
#include "widgets/parameters/model_page.h"
#include "widgets/queue/queue_page.h"
#include "widgets/results/results_page.h"
#include "widgets/runs/runs_page.h"
#include "widgets/shell/welcome_page.h"
#include "widgets/sweep/sweep_page.h"
#include "widgets/training/run_strip.h"
#include "widgets/training/train_page.h"

#include <QGridLayout>
#include <QStackedWidget>
namespace headroom {

Workspace::Workspace(Session& session, const RecentWork& recent, const QList<QAction*>& editorTools)
    : m_session(session),
      m_sidebar(new Sidebar(session.project, session.forecaster, session.controller, session.queue,
                            session.sweep, session.labels, session.feedback)),
      m_strip(new RunStrip(session.project, session.forecaster, session.controller, session.queue)),
      m_settingsHistory(editorTools)
{
    createPages(recent, editorTools);
    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sidebar, 0, 0, 2, 1);
    layout->addWidget(m_pageArea, 0, 1);
    layout->addWidget(m_strip, 1, 1);
    layout->setRowStretch(0, 1);

    connect(m_sidebar, &Sidebar::pageChanged, this, &Workspace::showPage);
    connect(&session.project, &Project::datasetChanged, this, &Workspace::showPage);
    connect(&session.controller, &RunController::stateChanged, this, &Workspace::lockWhileBusy);
    connect(&session.labels, &LabelController::learningChanged, this, [this] {
        if (!m_session.labels.isLearning())
            followLabels();
    });
    lockWhileBusy();
}

QList<QAction*> Workspace::runActions() const
{
    return m_strip->runActions();
}

QList<QAction*> Workspace::labelHistoryActions() const
{
    return m_label->historyActions();
}

void Workspace::predictFor(const QString& path)
{
    m_results->predictFor(path);
    goTo(Page::Results);
}

void Workspace::refreshRuns()
{
    m_runs->refresh();
}

void Workspace::createPages(const RecentWork& recent, const QList<QAction*>& editorTools)
{
    auto& [feedback, project, forecaster, controller, queue, sweep, labels] = m_session;
    auto* const stack = new PageStack;
    auto* const train = new TrainPage(project, controller, feedback);
    auto* const welcome = new WelcomePage(recent);
    auto* const reading = new ReadingPage(project);
    m_pageArea = stack;
    m_pages = &stack->pages();
    m_pages->addWidget(m_data = new DataPage(project));
    m_pages->addWidget(m_model = new ModelPage(project, forecaster, sweep, editorTools,
                                               new LrFinderPanel(project, forecaster, controller, feedback)));
    m_pages->addWidget(train);
    m_pages->addWidget(m_results = new ResultsPage(project, controller, feedback));
    m_pages->addWidget(m_runs = new RunsPage(controller, feedback));
    auto* const queuePage = new QueuePage(queue, controller);
    m_pages->addWidget(queuePage);
    auto* const sweepPage = new SweepPage(sweep, controller);
    m_pages->addWidget(sweepPage);
    m_pages->addWidget(m_label = new LabelPage(labels, project));
    m_pages->addWidget(m_unlabelled = new EmptyState("pencil", tr("Nothing to learn from yet")));
    m_pages->addWidget(m_welcome = welcome);
    m_pages->addWidget(m_scanning = new ScanPage(project, feedback));
    m_pages->addWidget(m_reading = reading);

    connect(welcome, &WelcomePage::browseRequested, this, &Workspace::browseRequested);
    connect(welcome, &WelcomePage::captureRequested, this, &Workspace::captureRequested);
    connect(welcome, &WelcomePage::openRequested, this, &Workspace::openRequested);
    connect(welcome, &WelcomePage::sampleRequested, this, &Workspace::sampleRequested);
    connect(welcome, &WelcomePage::labellingRequested, this, &Workspace::imagesToLabelRequested);
    connect(m_label, &LabelPage::imagesRequested, this, &Workspace::imagesToLabelRequested);
    connect(m_label, &LabelPage::datasetEditRequested, this, [this] { emit editRequested({}); });
    connect(m_label, &LabelPage::modelRequested, this, [this] { goTo(Page::Model); });
    for (const Canvas* const canvas : stack->findChildren<Canvas*>())
        connect(canvas, &Canvas::editRequested, this, &Workspace::editRequested);
    connect(m_unlabelled->addButton(tr("Go on labelling")), &QPushButton::clicked, this,
            [this] { goTo(Page::Label); });
    connect(&project, &Project::labelsWanted, this, [this](const QString& message) {
        m_unlabelled->setText(tr("Nothing to learn from yet"), inWindowWords(message));
    });
    connect(reading, &ReadingPage::browseRequested, this, &Workspace::browseRequested);
    connect(m_data, &DataPage::modelRequested, this, [this] { goTo(Page::Model); });
    connect(m_model, &ModelPage::adviceChosen, this, &Workspace::adviceChosen);
    connect(train, &TrainPage::adviceChosen, this, &Workspace::adviceChosen);
    connect(train, &TrainPage::resultsRequested, this, [this] { goTo(Page::Results); });
    connect(queuePage, &QueuePage::editorRequested, this, [this] { goTo(Page::Model); });
    connect(sweepPage, &SweepPage::editorRequested, this, [this] { goTo(Page::Model); });
    connect(m_runs, &RunsPage::settingsChosen, this, [this](const Settings& settings) {
        m_session.controller.stop();
        m_session.project.replace(settings, tr("copy settings"));
        goTo(Page::Model);
    });
}

void Workspace::showPage()
{
    const Project& project = m_session.project;
    // Undo and Redo are for the labels on their page, and for the settings on all others.
    const bool isLabelling = page() == Page::Label;
    for (QAction* const action : m_label->historyActions() + m_settingsHistory)
        action->setVisible(m_settingsHistory.contains(action) != isLabelling);
    if (!isLabelling)
        followLabels();
    // The Model page stays visible during a scan, since one of its own edits may have caused it.
    if (page() >= Page::Train || project.browsedDataset() || (page() == Page::Model && project.isScanning()))
        m_pages->setCurrentIndex(static_cast<int>(page()));
    else if (project.isScanning())
        m_pages->setCurrentWidget(m_scanning);
    else if (m_session.labels.editor() != nullptr)
        m_pages->setCurrentWidget(m_unlabelled);
    else
        m_pages->setCurrentWidget(project.awaitsInterpretation() ? m_reading : m_welcome);
    m_session.forecaster.refresh(); // Other programs may have taken or freed memory.
}

/// Reading the dataset again after each edit would slow the editor, so it waits for another page or a round's
/// end.
void Workspace::followLabels()
{
    if (m_session.controller.isBusy() || m_session.labels.editor() == nullptr)
        return;
    const bool hasChanged = m_session.labels.takeHasChanged();
    if (hasChanged)
        m_session.project.rescan();
}

void Workspace::lockWhileBusy()
{
    const RunController& controller = m_session.controller;
    m_model->setLocked(controller.isBusy());
    m_data->setLocked(controller.isBusy());
    m_data->setLowMemory(controller.isTraining());
}

} // namespace headroom
