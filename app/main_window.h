#pragma once

#include "app/label_starter.h"
#include "app/run_prompts.h"
#include "app/workspace.h"
#include "widgets/feedback/activity.h"
#include "widgets/shell/recent_work.h"

#include <QMainWindow>
namespace headroom {

class ToastStack;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a dataset, a label project, a run, a sweep or a settings file. An image or a video is shown with
    /// the run's predictions, or without a run is offered for labelling.
    void open(const QString& given);
    /// Closes the window without asking. A run that trains in this process is paused and saved first.
    void pauseAndClose();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Builds the menus and the workspace in the current language, in place of any earlier ones.
    void build(Page page);
    void chooseLanguage(const QString& language);
    void connectProject();
    void connectRun();
    void showMessage(Message message);

    // main_window_menus.cpp has the next four.
    void addFileMenu();
    /// Returns the Undo and Redo actions.
    QList<QAction*> addEditMenu();
    void addViewMenu();
    void addHelpMenu();

    void browse();
    void capture();
    /// Adds them to the project on the Label page, or else starts one.
    void label(const QStringList& sources);
    void browseForLabels();
    void openSample(const SampleProject& sample);
    void loadSettings(const QString& path);
    void saveSettings();
    void applyAdvice(const Advice& advice);

    Session m_session;
    RecentWork m_recent;
    Activity m_opening{m_session.feedback, Activity::Kind::Repeatable};
    RunPrompts m_prompts;
    LabelStarter m_labelling;
    Workspace* m_workspace = nullptr;
    ToastStack* m_toasts = nullptr;
    QActionGroup* m_idleOnlyActions = nullptr; // They are disabled while the run controller is busy.
};

} // namespace headroom
