#pragma once

#include "widgets/shell/sidebar.h"

class QStackedWidget;
namespace headroom {

class DataPage;
class EmptyState;
class LabelPage;
class ModelPage;
class RecentWork;
class ResultsPage;
class RunStrip;
class RunsPage;
struct SampleProject;

/// What the window works on. It outlives the widgets, which are built anew when the language changes.
struct Session {
    Feedback feedback;
    Project project;
    Forecaster forecaster{project};
    RunController controller{project};
    QueueController queue{project, controller, feedback};
    SweepController sweep{project, forecaster, controller, feedback};
    LabelController labels{project, feedback};
};

/// All of the window below its menus: the sidebar, the pages and the run's strip.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `editorTools` become buttons on the Model page.
    Workspace(Session& session, const RecentWork& recent, const QList<QAction*>& editorTools);

    Page page() const { return m_sidebar->page(); }
    void goTo(Page page) { m_sidebar->setPage(page); }
    /// The area of the pages, over which toasts are shown.
    QWidget& pageArea() const { return *m_pageArea; }
    QList<QAction*> runActions() const;
    QList<QAction*> labelHistoryActions() const;
    void predictFor(const QString& path);
    void refreshRuns();

signals:
    void browseRequested();
    void captureRequested();
    void imagesToLabelRequested();
    /// Asks for the label editor on the data of the page, at `image` if there is one.
    void editRequested(const std::optional<headroom::EditRequest>& image);
    void openRequested(const QString& path);
    void sampleRequested(const headroom::SampleProject& sample);
    void adviceChosen(const headroom::Advice& advice);

private:
    void createPages(const RecentWork& recent, const QList<QAction*>& editorTools);
    void showPage();
    void followLabels();
    void lockWhileBusy();

    Session& m_session;
    Sidebar* m_sidebar;
    QWidget* m_pageArea = nullptr;
    QStackedWidget* m_pages = nullptr;
    RunStrip* m_strip;
    DataPage* m_data = nullptr;
    LabelPage* m_label = nullptr;
    ModelPage* m_model = nullptr;
    ResultsPage* m_results = nullptr;
    RunsPage* m_runs = nullptr;
    QList<QAction*> m_settingsHistory;
    // These four stand in for the pages that need a dataset.
    QWidget* m_welcome = nullptr;
    QWidget* m_scanning = nullptr;
    QWidget* m_reading = nullptr;
    EmptyState* m_unlabelled = nullptr;
};

} // namespace headroom
