#include "widgets/results/results_page.h"

#include "core/base/text.h"
#include "widgets/common/style.h"
#include "widgets/results/score_table.h"
#include "widgets/results/video_panel.h"

#include <QGridLayout>
#include <QLabel>

namespace headroom {

ResultsPage::ResultsPage(const RunController& controller)
    : m_checkpoint(hintLabel()), m_metricTitles(textLabel()), m_metricValues(textLabel()),
      m_table(new ScoreTable), m_video(new VideoPanel(controller))
{
    QLabel* const guidance = hintLabel(
        tr("No results yet.\nTrain a model, or open a run, to see its scores and try it on a video."));
    guidance->setAlignment(Qt::AlignCenter);
    addWidget(guidance);

    m_metricValues->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* const scores = new QGridLayout;
    scores->addWidget(headingLabel(tr("Scores")), 0, 0, 1, 2);
    scores->addWidget(m_checkpoint, 1, 0, 1, 2);
    scores->addWidget(m_metricTitles, 2, 0);
    scores->addWidget(m_metricValues, 2, 1);
    scores->addWidget(m_table, 3, 0, 1, 2);
    auto* const view = new QWidget;
    auto* const layout = new QHBoxLayout(view);
    layout->setSpacing(14);
    layout->addLayout(scores, 3);
    layout->addWidget(m_video, 7);
    addWidget(view);

    connect(m_video, &VideoPanel::said, this, &ResultsPage::said);
    connect(&controller, &RunController::opened, this,
            [this](const OpenedRun& found) { showBest(found.progress.best, found.run.recipe); });
    connect(&controller, &RunController::happened, this, [this, &controller](const TrainingEvent& event) {
        const std::optional<Recipe>& recipe = controller.recipe();
        if (const auto* const started = std::get_if<RunStarted>(&event))
            showBest(started->progress.best, started->recipe);
        else if (const auto* const result = std::get_if<Validated>(&event);
                 result && result->isBest && recipe)
            showBest(result->validation, *recipe);
    });
}

void ResultsPage::openVideo(const QString& path)
{
    m_video->openVideo(path);
}

void ResultsPage::showBest(const std::optional<Validation>& best, const Recipe& recipe)
{
    const Metrics metrics = best ? best->metrics : Metrics();
    QStringList titles;
    QStringList values;
    for (const auto& [key, value] : metrics.overall) {
        titles.append(titleOfMetric(key));
        values.append(QLocale().toString(value, 'f', recipe.traits().score.isError ? 2 : 3));
    }
    m_checkpoint->setText(best ? fill(tr("Of the best checkpoint, at step %1, on the validation images."),
                                      formatCount(best->step))
                               : tr("They appear after the first validation."));
    m_metricTitles->setText(titles.join('\n'));
    m_metricValues->setText(values.join('\n'));
    m_table->showScores(metrics, recipe);
    setCurrentIndex(1);
}

} // namespace headroom
