#include "app/main_window.h"

#include "app/appearance.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/config/pipeline_config.h"
#include "core/formats/dataset_files.h"
#include "core/io/files.h"
#include "core/media/frames/video.h"
#include "core/runs/interruption.h"
#include "core/samples/sample_projects.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/parameters/settings_file.h"
#include "widgets/camera/camera_dialog.h"
#include "widgets/camera/capture_dialog.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/feedback/toast_stack.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>

namespace headroom {

namespace {

using Topic = Message::Topic;

bool isMediaFile(const QString& path)
{
    return QFileInfo(path).isFile() && (hasImageSuffix(path) || isVideoFile(path));
}

QString droppedPath(const QMimeData& content)
{
    return fromWindowsPath(content.urls().value(0).toLocalFile());
}

} // namespace

MainWindow::MainWindow()
    : m_prompts(*this, m_session.feedback, m_session.project, m_session.controller),
      m_labelling(*this, m_session.project, m_session.labels, m_session.controller, m_session.feedback)
{
    Appearance::apply();
    build(Page::Data);
    connectProject();
    connectRun();
    connect(&m_labelling, &LabelStarter::opened, this, [this] { m_workspace->goTo(Page::Label); });
    connect(&m_session.feedback, &Feedback::posted, this, &MainWindow::showMessage);
    setAcceptDrops(true);
    Appearance::restoreGeometry(*this);
    const QStringList resumedByQueue = m_session.queue.recover();
    for (const Interruption& killed : takeInterruptions(Machine())) {
        if (resumedByQueue.contains(killed.runFolder))
            continue;
        showMessage({Message::Severity::Warning,
                     killed.report,
                     {},
                     {{tr("Open it to resume"), [this, killed] { open(killed.runFolder); }}}});
    }
}

MainWindow::~MainWindow()
{
    delete centralWidget(); // The pages refer to the members, so they are destroyed first.
}

void MainWindow::open(const QString& given)
{
    const QString path = fromWindowsPath(given);
    if (isRunFolder(path)) {
        m_session.controller.open(absolutePath(path));
    } else if (Sweep::isAt(path)) {
        m_session.sweep.open(absolutePath(path));
        m_workspace->goTo(Page::Sweep);
    } else if (PipelineConfig::recognizes(path) ||
               ((path.endsWith(".yaml") || path.endsWith(".yml")) && !describesDataset(path))) {
        loadSettings(path);
    } else if (isMediaFile(path) && m_session.controller.recipe() && m_workspace->page() != Page::Label) {
        m_workspace->predictFor(absolutePath(path));
    } else if (isMediaFile(path)) {
        label({absolutePath(path)});
    } else {
        m_session.project.openData(path);
        // Apart from Model, the other pages would go on showing the last run.
        if (isLabelProject(path))
            m_workspace->goTo(Page::Label);
        else if (m_workspace->page() != Page::Model)
            m_workspace->goTo(Page::Data);
    }
}

void MainWindow::label(const QStringList& sources)
{
    if (m_workspace->page() == Page::Label && m_session.labels.editor() != nullptr)
        m_session.labels.addSources(sources);
    else
        m_labelling.label(sources);
}

void MainWindow::capture()
{
    const std::optional<CameraAddress> camera = CameraAddress::parse(askForCamera(this));
    if (!camera)
        return;
    const Settings& settings = m_session.project.settings();
    auto* const dialog = new CaptureDialog(*camera, {settings.data, settings.val}, this);
    connect(dialog, &CaptureDialog::datasetCaptured, this, [this](const QString& folder) {
        open(folder);
        m_workspace->goTo(Page::Data);
    });
    connect(dialog, &CaptureDialog::stillsCaptured, this, [this](const QString& folder) { label({folder}); });
    dialog->open();
}

void MainWindow::pauseAndClose()
{
    m_prompts.closeWithoutAsking();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    Appearance::saveGeometry(*this);
    event->setAccepted(m_prompts.mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const bool mayOpen = !m_session.controller.isBusy() || m_workspace->page() == Page::Results;
    if (mayOpen && !droppedPath(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the original.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // The Results page predicts for a dropped folder or HDF5 file. Other pages open it as a dataset.
    const QString path = droppedPath(*event->mimeData());
    QStringList all;
    for (const QUrl& url : event->mimeData()->urls())
        all.append(fromWindowsPath(url.toLocalFile()));
    const bool areMedia = std::ranges::all_of(all, isMediaFile);
    const bool isLabelling = m_workspace->page() == Page::Label && m_session.labels.editor() != nullptr;
    if (isLabelling ? areMedia || (QFileInfo(path).isDir() && !isLabelProject(path) && !isRunFolder(path))
                    : areMedia && !m_session.controller.recipe())
        label(all);
    else if (m_workspace->page() == Page::Results && m_session.controller.recipe() && !isRunFolder(path) &&
             (QFileInfo(path).isDir() || path.endsWith(".h5")))
        m_workspace->predictFor(path);
    else if (!m_session.controller.isBusy() || isMediaFile(path))
        open(path);
}

void MainWindow::build(Page page)
{
    delete centralWidget();
    qDeleteAll(menuBar()->findChildren<QMenu*>(QString(), Qt::FindDirectChildrenOnly));
    delete m_idleOnlyActions;
    m_idleOnlyActions = new QActionGroup(this);
    m_idleOnlyActions->setExclusive(false);
    m_idleOnlyActions->setEnabled(!m_session.controller.isBusy());
    addFileMenu();
    setCentralWidget(m_workspace = new Workspace(m_session, m_recent, addEditMenu()));
    menuBar()->actions().last()->menu()->addActions(m_workspace->labelHistoryActions());
    menuBar()->addMenu(tr("&Run"))->addActions(m_workspace->runActions());
    addViewMenu();
    addHelpMenu();
    m_toasts = new ToastStack(m_workspace->pageArea());
    connect(&m_session.feedback, &Feedback::withdrawn, m_toasts, &ToastStack::withdraw);
    Appearance::restoreDividers(*m_workspace);
    connect(m_workspace, &Workspace::browseRequested, this, &MainWindow::browse);
    connect(m_workspace, &Workspace::captureRequested, this, &MainWindow::capture);
    connect(m_workspace, &Workspace::imagesToLabelRequested, this,
            [this] { m_labelling.browse(m_session.labels.editor() != nullptr); });
    connect(m_workspace, &Workspace::editRequested, this, [this](const std::optional<EditRequest>& image) {
        const std::optional<Recipe>& run = m_session.controller.recipe();
        const Settings settings =
            m_workspace->page() == Page::Results && run ? run->settings : m_session.project.settings();
        if (settings.data.isEmpty() && image) // Tracks can be looked at without a dataset.
            m_labelling.label({image->path});
        else
            m_labelling.edit(settings, image);
    });
    connect(m_workspace, &Workspace::openRequested, this, &MainWindow::open);
    connect(m_workspace, &Workspace::sampleRequested, this, &MainWindow::openSample);
    connect(m_workspace, &Workspace::adviceChosen, this, &MainWindow::applyAdvice);
    m_workspace->goTo(page);
}

void MainWindow::chooseLanguage(const QString& language)
{
    const bool mayEnd = m_prompts.mayEndActivities();
    if (!mayEnd)
        return;
    for (Activity* const activity : QList(m_session.feedback.activities())) {
        if (activity->kind() == Activity::Kind::Lasting)
            activity->cancel();
    }
    Appearance::setLanguage(language);
    build(m_workspace->page());
    m_session.project.replay(m_session.controller.isBusy() ? Project::Texts::Keep : Project::Texts::Renew);
    m_session.forecaster.replay();
    m_session.controller.replay();
}

void MainWindow::connectProject()
{
    connect(&m_opening, &Activity::failed, this,
            [this](const QString& message) { m_session.feedback.fail(message, Topic::Dataset); });
    connect(&m_session.project, &Project::settingsChanged, this,
            [this] { m_session.feedback.withdraw(Topic::Settings); });
    connect(&m_session.project, &Project::datasetChanged, this, [this] {
        if (m_session.project.isScanning())
            m_session.feedback.withdraw(Topic::Dataset);
        if (m_session.project.dataset())
            m_recent.add(m_session.project.settings().data, m_session.project.dataset());
        else if (m_session.labels.editor() != nullptr)
            m_recent.add(m_session.labels.folder(), nullptr);
        setWindowFilePath(m_session.project.settings().data);
    });
    connect(&m_session.forecaster, &Forecaster::changed, this, [this, hasWarned = false]() mutable {
        const std::optional<Forecast>& forecast = m_session.forecaster.forecast();
        if (hasWarned || !forecast || forecast->deviceProfile.fallbackReason.isEmpty())
            return;
        hasWarned = true;
        showMessage({Message::Severity::Warning, forecast->deviceProfile.fallbackReason});
    });
}

void MainWindow::connectRun()
{
    connect(&m_session.controller, &RunController::failed, this,
            [this](const QString& message) { m_session.feedback.fail(message, Topic::Run); });
    connect(&m_session.controller, &RunController::adopted, this, [this](const OpenedRun& found) {
        m_session.feedback.withdraw(Topic::Run);
        m_recent.add(found.run.folder, nullptr);
        if (!found.errorMessage.isEmpty())
            m_session.feedback.fail(found.errorMessage, Topic::Run);
        m_workspace->goTo(Page::Train);
    });
    const auto planOnlyWhileIdle = [this] {
        m_session.forecaster.setSuspended(m_session.controller.isTraining() ||
                                          m_session.controller.isFindingRate());
    };
    connect(&m_session.controller, &RunController::competingWorkChanged, this, planOnlyWhileIdle);
    connect(&m_session.controller, &RunController::stateChanged, this, planOnlyWhileIdle);
    connect(&m_session.controller, &RunController::stateChanged, this, [this] {
        m_idleOnlyActions->setEnabled(!m_session.controller.isBusy());
        if (m_session.controller.state() == RunController::State::Running) {
            m_session.feedback.withdraw(Topic::Run);
            m_workspace->goTo(Page::Train);
        }
    });
    connect(&m_session.controller, &RunController::ended, this, [this](const Outcome& outcome) {
        if (!outcome.folder.isEmpty())
            m_recent.add(outcome.folder, m_session.project.dataset());
    });
    connect(&m_session.controller, &RunController::eventReceived, this, [this](const TrainingEvent& event) {
        if (const auto* const notice = std::get_if<Notice>(&event); notice && notice->isWarning())
            m_session.feedback.post(*notice, Topic::Run);
        if (const auto* const change = std::get_if<Replanned>(&event))
            m_session.forecaster.showPlanInForce(change->plan);
    });
}

/// A setting that the message proposes becomes a button, unless a run has the settings in use.
void MainWindow::showMessage(Message message)
{
    if (!m_session.controller.isBusy() && (message.topic == Topic::Dataset || message.actions.empty())) {
        for (const Changes::value_type& change :
             changesProposedBy(message.text, m_session.project.settings())) {
            message.actions.push_back({describeChange(change.first, change.second), [this, change] {
                                           m_session.project.replace(
                                               withChanges(m_session.project.settings(), {change}),
                                               tr("take advice"));
                                       }});
        }
    }
    m_toasts->add(std::move(message));
}

void MainWindow::browse()
{
    if (const QString path = askForFolder(this, tr("Open a dataset or run"), DialogFor::Dataset);
        !path.isEmpty())
        open(path);
}

void MainWindow::browseForLabels()
{
    const QString filter =
        tr("Labels (*.slp *.csv *.tsv *.txt *.json *.xml *.yaml *.mat *.h5 *.record *.tfrecord *.zip)");
    if (const QString path = askForFile(this, tr("Open a label file"), DialogFor::Dataset, filter);
        !path.isEmpty())
        open(path);
}

void MainWindow::openSample(const SampleProject& sample)
{
    m_opening.start(sample.title, [this, sample](const ProgressMonitor&, const Warn&) {
        return [this, settings = sample.prepare()] {
            m_session.project.replace(settings, tr("open a sample"));
            m_workspace->goTo(Page::Data);
        };
    });
}

void MainWindow::loadSettings(const QString& path)
{
    try {
        auto [settings, unmatched] = importSettings(path);
        if (settings.data.isEmpty())
            settings.data = m_session.project.settings().data;
        m_session.project.replace(settings, tr("load settings"));
        m_workspace->goTo(Page::Model);
        if (unmatched.isEmpty())
            return;
        const auto list = [this, fields = unmatched.join('\n')] {
            showText(this, tr("Fields without an equivalent"), fields);
        };
        showMessage(
            {Message::Severity::Warning,
             tr("The configuration is imported. %Ln of its fields have no equivalent, and are left out.",
                nullptr, static_cast<int>(unmatched.size())),
             {},
             {{tr("List them…"), list}}});
    } catch (const Error& error) {
        m_session.feedback.fail(messageOf(error), Topic::Settings);
    }
}

void MainWindow::saveSettings()
{
    const QString path = askWhereToSave(this, tr("Save settings"), DialogFor::Settings, "settings.yaml",
                                        tr("Settings (*.yaml *.yml)"));
    try {
        if (!path.isEmpty())
            writeSettings(path, m_session.project.settings());
    } catch (const Error& error) {
        m_session.feedback.fail(messageOf(error), Topic::Settings);
    }
}

void MainWindow::applyAdvice(const Advice& advice)
{
    m_session.feedback.withdraw(Topic::Run);
    m_session.project.replace(withChanges(m_session.project.settings(), advice.changes), tr("take advice"));
    if (advice.leavesDesktop)
        saveSettings();
    if (!advice.programToClose)
        return;
    const QString name = QString::fromStdString(advice.programToClose->name);
    QMessageBox question(QMessageBox::Warning, tr("Close a program"),
                         fill(tr("Close %1? Work that is not saved in it may be lost."), name),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    const int button = question.exec();
    if (button == QMessageBox::Yes) {
        const bool isSignalled = requestTermination(*advice.programToClose);
        if (!isSignalled)
            m_session.feedback.fail(fill(tr("%1 has ended already, or belongs to another user."), name));
    }
    QTimer::singleShot(std::chrono::seconds(2), &m_session.forecaster, &Forecaster::refresh);
}

} // namespace headroom
