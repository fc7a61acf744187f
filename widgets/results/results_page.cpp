#include "widgets/results/results_page.h"

#include "core/base/text.h"
#include "widgets/common/cards.h"
#include "widgets/measure/measure_panel.h"
#include "widgets/results/model_bar.h"
#include "widgets/results/predict_panel.h"
#include "widgets/results/review_panel.h"
#include "widgets/tracks/tracks_panel.h"

#include <QDir>
#include <QGridLayout>
#include <QTabWidget>
namespace headroom {

ResultsPage::ResultsPage(const Project& project, RunController& controller, Feedback& feedback)
    : m_tabs(new QTabWidget)
{
    auto* const guidance = new EmptyState(
        "target", tr("No results yet"),
        tr("Train a model, or open a run, to see where it is wrong, try it on new images and export it."));
    addWidget(guidance);

    auto* const model = new ModelBar(project, controller, feedback);
    auto* const review = new ReviewPanel(*model, feedback);
    connect(review, &ReviewPanel::thresholdsMoved, model, &ModelBar::setThresholds);
    m_predict = new PredictPanel(*model, feedback);
    m_tabs->setObjectName("resultsTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(review, tr("Review"));
    m_tabs->addTab(m_predict, tr("Predict"));
    auto* const measure = new MeasurePanel(feedback);
    m_tabs->setTabVisible(m_tabs->addTab(measure, tr("Measure")), false);
    auto* const tracks = new TracksPanel(feedback);
    m_tabs->addTab(tracks, tr("Tracks"));
    connect(m_predict, &PredictPanel::predicted, this,
            [this, measure, tracks](const QString& folder, bool hasTracks) {
                if (m_tabs->isTabVisible(m_tabs->indexOf(measure))) {
                    measure->open(folder);
                    m_tabs->setCurrentWidget(measure);
                }
                if (hasTracks) {
                    tracks->open(folder);
                    m_tabs->setCurrentWidget(tracks);
                }
            });
    // Tracks that exist need no model.
    QPushButton* const showTracks = guidance->addButton(tr("Work on tracks"));
    showTracks->setObjectName("showTracks");
    connect(showTracks, &QPushButton::clicked, this, [this, tracks] {
        m_tabs->setCurrentWidget(tracks);
        setCurrentIndex(1);
    });

    QLabel* const title = lineLabel({}, Type::Title);
    QLabel* const origin = lineLabel({}, Type::Body, Role::Hint);
    title->setObjectName("resultsOf");
    origin->setObjectName("resultsOrigin");
    auto* const header = new QHBoxLayout;
    header->setSpacing(spacing::normal);
    header->addWidget(title);
    header->addWidget(origin, 1);
    header->addWidget(model);
    auto* const view = new QWidget;
    auto* const layout = new QVBoxLayout(view);
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_tabs, 1);
    addWidget(view);

    connect(m_predict, &PredictPanel::predictingChanged, &controller, &RunController::setPredicting);
    connect(&controller, &RunController::titleChanged, title,
            [title, &controller] { title->setText(controller.title()); });
    const auto showBest = [this, review, measure, tracks, title, origin,
                           &controller](const std::optional<Validation>& best, const Recipe& recipe) {
        // What Measure and Tracks hold came from the earlier model, and would pass for this one's.
        if (const QString earlier = std::exchange(m_folder, controller.folder());
            !earlier.isEmpty() && earlier != m_folder && m_tabs->currentWidget() != m_predict)
            m_tabs->setCurrentWidget(review);
        title->setText(controller.title());
        title->setToolTip(plainToolTip(controller.folder()));
        // The run stays when another dataset is opened, so the window's title may name other data.
        origin->setText(fill(tr("%1, trained on %2"), QString::fromUtf8(recipe.model().name),
                             QDir(recipe.settings.data).dirName()));
        review->showValidation(best, recipe);
        measure->setProfile(recipe.profile);
        m_tabs->setTabVisible(m_tabs->indexOf(measure), recipe.labels().hasRegions);
        m_tabs->setTabVisible(m_tabs->indexOf(tracks), recipe.labels().hasInstances);
        setCurrentIndex(1);
    };
    connect(&controller, &RunController::opened, this, [showBest](const OpenedRun& openedRun) {
        showBest(openedRun.progress.best, openedRun.run.recipe);
    });
    connect(&controller, &RunController::eventReceived, this,
            [showBest, &controller](const TrainingEvent& event) {
                const std::optional<Recipe>& recipe = controller.recipe();
                if (const auto* const started = std::get_if<RunStarted>(&event))
                    showBest(started->progress.best, started->recipe);
                else if (const auto* const result = std::get_if<Validated>(&event);
                         result && result->isBest && recipe)
                    showBest(result->validation, *recipe);
            });
}

void ResultsPage::predictFor(const QString& path)
{
    m_predict->open(path);
    m_tabs->setCurrentWidget(m_predict);
}

} // namespace headroom
