#include "app/appearance.h"
#include "app/main_window.h"
#include "core/base/text.h"
#include "core/samples/sample_projects.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/dataset/export_dataset_dialog.h"
#include "widgets/dataset/frame_cache_dialog.h"
#include "widgets/parameters/cheat_sheet_dialog.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
namespace headroom {

namespace {

QAction* add(QMenu* menu, const QString& title, const QKeySequence& shortcut,
             const std::function<void()>& perform)
{
    QAction* const action = menu->addAction(title, menu, perform);
    action->setShortcut(shortcut);
    return action;
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu* const file = menuBar()->addMenu(tr("&File"));
    m_idleOnlyActions->addAction(
        add(file, tr("&Open a dataset or run…"), QKeySequence::Open, [this] { browse(); }));
    m_idleOnlyActions->addAction(add(file, tr("Open a la&bel file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                                     [this] { browseForLabels(); }));
    QMenu* const recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : RecentWork::paths())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty() && m_idleOnlyActions->isEnabled());
    });
    QMenu* const samples = file->addMenu(tr("Open a sa&mple"));
    for (const SampleProject& sample : sampleProjects())
        samples->addAction(sample.title, this, [this, sample] { openSample(sample); });
    m_idleOnlyActions->addAction(samples->menuAction());
    m_idleOnlyActions->addAction(add(file, tr("Cap&ture from a camera…"), {}, [this] { capture(); }));
    m_idleOnlyActions->addAction(
        add(file, tr("&New label project…"), QKeySequence::New, [this] { m_labelling.browse(false); }));
    QAction* const exportDataset = add(file, tr("&Export dataset…"), {}, [this] {
        (new ExportDatasetDialog(m_session.project.settings(), this))->open();
    });
    exportDataset->setObjectName("exportDataset");
    exportDataset->setEnabled(false);
    connect(&m_session.project, &Project::datasetChanged, exportDataset,
            [this, exportDataset] { exportDataset->setEnabled(m_session.project.dataset() != nullptr); });

    file->addSeparator();
    m_idleOnlyActions->addAction(add(file, tr("&Load settings…"), Qt::CTRL | Qt::Key_L, [this] {
        if (const QString path = askForFile(this, tr("Load settings"), DialogFor::Settings,
                                            tr("Settings (*.yaml *.yml *.config)"));
            !path.isEmpty())
            loadSettings(path);
    }));
    add(file, tr("&Save settings…"), QKeySequence::Save, [this] { saveSettings(); });
    add(file, tr("&Folder for new runs…"), {}, [this] {
        if (const QString path = askForOutputFolder(this, tr("Folder for new runs")); !path.isEmpty())
            RunController::setRunsFolder(path);
        m_workspace->refreshRuns();
    });
    add(file, tr("&Cached video frames…"), {}, [this] { FrameCacheDialog(this).exec(); });
    file->addSeparator();
    add(file, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

QList<QAction*> MainWindow::addEditMenu()
{
    QMenu* const edit = menuBar()->addMenu(tr("&Edit"));
    QAction* const undo =
        m_idleOnlyActions->addAction(m_session.project.undoStack().createUndoAction(edit, tr("&Undo")));
    QAction* const redo =
        m_idleOnlyActions->addAction(m_session.project.undoStack().createRedoAction(edit, tr("&Redo")));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut(QKeySequence::Redo);
    undo->setIcon(iconNamed("undo-2"));
    redo->setIcon(iconNamed("redo-2"));
    edit->addActions({undo, redo});
    return {undo, redo};
}

void MainWindow::addViewMenu()
{
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    add(view, tr("&Data"), Qt::CTRL | Qt::Key_1, [this] { m_workspace->goTo(Page::Data); });
    add(view, tr("&Model"), Qt::CTRL | Qt::Key_2, [this] { m_workspace->goTo(Page::Model); });
    add(view, tr("&Train"), Qt::CTRL | Qt::Key_3, [this] { m_workspace->goTo(Page::Train); });
    add(view, tr("R&esults"), Qt::CTRL | Qt::Key_4, [this] { m_workspace->goTo(Page::Results); });
    add(view, tr("&Runs"), Qt::CTRL | Qt::Key_5, [this] { m_workspace->goTo(Page::Runs); });
    add(view, tr("&Queue"), Qt::CTRL | Qt::Key_6, [this] { m_workspace->goTo(Page::Queue); });
    add(view, tr("&Sweep"), Qt::CTRL | Qt::Key_7, [this] { m_workspace->goTo(Page::Sweep); });
    add(view, tr("La&bel"), Qt::CTRL | Qt::Key_8, [this] { m_workspace->goTo(Page::Label); });
    view->addSeparator();
    // The switch deletes the menu that it was chosen from, so it waits until that has closed.
    Appearance::addMenus(*view, [this](const QString& language) {
        QTimer::singleShot(0, this, [this, language] { chooseLanguage(language); });
    });
}

void MainWindow::addHelpMenu()
{
    QMenu* const help = menuBar()->addMenu(tr("&Help"));
    add(help, tr("&Manual"), Qt::SHIFT | Qt::Key_F1, [this] {
        (new ManualDialog(this))->show();
    })->setObjectName("manual");
    add(help, tr("&Parameter cheat sheet"), QKeySequence::HelpContents,
        [this] { (new CheatSheetDialog(this))->show(); });
    add(help, tr("&About Headroom"), {}, [this] {
        QMessageBox::about(this, tr("About Headroom"),
                           fill(tr("Headroom %1 trains vision models within the memory that you have.\n\nIt "
                                   "is free software under the GNU GPL, version 3 or later. Its German and "
                                   "Chinese texts are model-translated."),
                                HEADROOM_VERSION) +
                               ' ' + tr("Its icons are Lucide's, under the ISC licence."));
    });
}

} // namespace headroom
