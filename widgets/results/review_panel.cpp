#include "widgets/results/review_panel.h"

#include "core/base/text.h"
#include "core/review/report.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/feedback/note.h"
#include "widgets/results/case_list.h"
#include "widgets/results/case_viewer.h"
#include "widgets/results/confusion_matrix.h"
#include "widgets/results/count_plot.h"
#include "widgets/results/curve_plot.h"
#include "widgets/results/model_bar.h"
#include "widgets/results/score_cards.h"
#include "widgets/results/score_table.h"
#include "widgets/results/source_chooser.h"
#include "widgets/results/threshold_slider.h"

#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace headroom {

ReviewPanel::ReviewPanel(const ModelBar& model, Feedback& feedback)
    : m_model(model), m_feedback(feedback), m_source(new SourceChooser),
      m_save(new QPushButton(iconNamed("file-text"), tr("Save a report…"))),
      m_about(lineLabel({}, Type::Caption, Role::Hint)), m_caveats(new Note), m_scores(new ScoreCards),
      m_details(new QTabWidget), m_table(new ScoreTable), m_matrix(new ConfusionMatrix),
      m_curves(new CurvePlot), m_counts(new CountPlot), m_threshold(new ThresholdSlider),
      m_minArea(new QSpinBox), m_samples(new QStackedWidget), m_guidance(new EmptyState("target", {})),
      m_evaluate(m_guidance->addButton(tr("Evaluate"))), m_listTitle(lineLabel({}, Type::Strong)),
      m_showAll(new QPushButton(tr("Show all"))), m_cases(new CaseList), m_viewer(new CaseViewer),
      m_evaluating(feedback, Activity::Kind::Repeatable, Message::Topic::Results),
      m_saving(feedback, Activity::Kind::Lasting)
{
    setObjectName("review");
    m_evaluate->setObjectName("evaluate");
    m_caveats->setObjectName("caveats");
    auto* const body = new QSplitter;
    body->setObjectName("reviewColumns");
    body->addWidget(createScores());
    body->addWidget(createSamples());
    body->setChildrenCollapsible(false);
    body->setSizes({3400, 7600});
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->addWidget(m_scores);
    layout->addWidget(m_caveats);
    layout->addWidget(body, 1);

    connect(&model, &ModelBar::changed, this, &ReviewPanel::restart);
    connect(m_source, &SourceChooser::changed, this, &ReviewPanel::restart);
    connect(m_evaluate, &QPushButton::clicked, this, &ReviewPanel::restart);
    connect(m_save, &QPushButton::clicked, this, &ReviewPanel::saveReport);
    connect(m_threshold, &ThresholdSlider::changed, this, &ReviewPanel::followControls);
    connect(m_minArea, &QSpinBox::valueChanged, this, &ReviewPanel::followControls);
    connect(m_counts, &CountPlot::chosen, this, [this](int index) {
        m_showAll->click();
        m_cases->choose(index);
    });
    connect(m_cases, &CaseList::chosen, this, [this](int index) { m_viewer->showCase(m_review, index); });
    connect(m_matrix, &ConfusionMatrix::chosen, this, [this](Confusion::Place place) {
        m_filter = place;
        listCases();
    });
    connect(m_showAll, &QPushButton::clicked, this, [this] {
        m_filter.reset();
        m_matrix->clearSelection();
        listCases();
    });
    connectActivities();
    restart();
}

void ReviewPanel::connectActivities()
{
    const auto offerAgain = [this](const QString& title, const QString& text) {
        m_guidance->setText(title, inWindowWords(text));
        m_evaluate->show();
    };
    connect(&m_evaluating, &Activity::cancelled, this,
            [offerAgain] { offerAgain(tr("The evaluation is cancelled"), {}); });
    connect(&m_evaluating, &Activity::failed, this,
            [offerAgain](const QString& message) { offerAgain(tr("The evaluation has failed"), message); });
    connect(&m_saving, &Activity::failed, this, [this](const QString& message) { m_feedback.fail(message); });
    connect(&m_saving, &Activity::runningChanged, this,
            [this] { m_save->setEnabled(!m_saving.isRunning() && m_review); });
}

QWidget* ReviewPanel::createScores()
{
    m_save->setObjectName("saveReport");
    m_about->setObjectName("reviewed");
    m_source->setAccessibleName(tr("Images to review"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* const confusion = new QWidget;
    auto* const withHint = new QVBoxLayout(confusion);
    withHint->setContentsMargins(0, spacing::tight, 0, 0);
    withHint->addWidget(
        hintLabel(tr("Rows are labels, and columns predictions. A cell opens its samples."), Type::Caption));
    withHint->addWidget(m_matrix, 1);
    m_details->setObjectName("reviewDetails");
    m_details->setDocumentMode(true);
    m_details->setElideMode(Qt::ElideRight);
    m_details->addTab(m_table, tr("By class"));
    m_details->addTab(confusion, tr("Confusion"));
    m_details->addTab(m_curves, tr("PR curves"));
    m_details->addTab(m_counts, tr("Counts"));
    m_details->setTabToolTip(2, tr("Precision and recall"));
    m_details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* const scores = new QWidget;
    auto* const layout = new QVBoxLayout(scores);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_source);
    layout->addWidget(m_about);
    layout->addWidget(m_details, 1);
    layout->addWidget(m_save);
    return scores;
}

QWidget* ReviewPanel::createSamples()
{
    m_showAll->setObjectName("showAllCases");
    keepPlaceWhenHidden(m_showAll);
    m_viewer->canvas().addTool(m_threshold, 3);
    m_viewer->canvas().addTool(new QWidget, 2);
    m_minArea->setObjectName("minArea");
    m_minArea->setAccessibleName(tr("Smallest area"));
    m_minArea->setPrefix(tr("Area from "));
    m_minArea->setSuffix(tr(" px"));
    m_minArea->setRange(0, 999'999);
    m_minArea->setKeyboardTracking(false);
    m_cases->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* const heading = new QHBoxLayout;
    heading->addWidget(m_listTitle, 1);
    heading->addWidget(m_showAll);
    heading->addWidget(m_minArea);
    auto* const samples = new QWidget;
    auto* const layout = new QVBoxLayout(samples);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_viewer, 9);
    layout->addLayout(heading);
    layout->addWidget(m_cases, 2);
    m_samples->addWidget(m_guidance);
    m_samples->addWidget(samples);
    return m_samples;
}

void ReviewPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        evaluate();
}

void ReviewPanel::restart()
{
    clear();
    m_isStale = true;
    if (isVisible())
        evaluate();
}

void ReviewPanel::clear()
{
    if (m_review) {
        m_scores->showScores({}, m_review->run.recipe.score.key);
        m_review.reset();
        m_about->clear();
        m_table->clear();
    }
    m_feedback.withdraw(Message::Topic::Results);
    m_evaluate->hide();
    m_save->setEnabled(false);
    m_caveats->hide();
    m_confusion.reset();
    m_filter.reset();
    m_counting.cancel();
    m_evaluating.stop();
    m_cases->showCases(nullptr, {}, 0);
    m_guidance->setText(tr("A review shows where a checkpoint is wrong"), m_model.obstacle());
    m_samples->setCurrentWidget(m_guidance);
    m_source->setEnabled(m_model.chosen().has_value());
    m_threshold->setEnabled(false);
    for (const int tab : {1, 2})
        m_details->widget(tab)->setEnabled(false);
    m_matrix->showConfusion(std::make_shared<Confusion>(), {});
    m_curves->showCurves({});
    m_curves->replot();
    m_counts->showCounts(nullptr, 0);
    m_details->setTabVisible(m_details->indexOf(m_counts), false);
}

void ReviewPanel::evaluate()
{
    std::optional<ModelBar::Chosen> chosen = m_model.chosen();
    if (!chosen)
        return;
    m_isStale = false;
    const SourceChooser::Source& source = m_source->source();
    if (!source.data.isEmpty())
        chosen->model.overrides.append("data=" + source.data);
    m_guidance->setText(tr("Evaluating…"));
    m_evaluating.start(tr("Evaluating"), [this, model = chosen->model, subset = source.subset](
                                             const ProgressMonitor& monitor, const Warn& warn) {
        // The caveats are shown beside the scores, so only the other warnings become toasts.
        Notices notices;
        const auto result = std::make_shared<const Review>(review(
            warningTo([&](const Notice& notice) { notices.push_back(notice); }, model), subset, monitor));
        for (const Notice& notice : notices) {
            if (std::ranges::count(result->evaluation.caveats, notice) == 0)
                warn(notice);
        }
        return [this, result] { showReview(result); };
    });
}

void ReviewPanel::showReview(const std::shared_ptr<const Review>& review)
{
    m_threshold->setValue(review->defaultThreshold());
    const bool hasRegions = review->run.recipe.labels().hasRegions;
    m_minArea->setValue(review->minArea);
    m_minArea->setVisible(hasRegions);
    m_details->setTabVisible(m_details->indexOf(m_counts), hasRegions);
    m_review = review;
    const Evaluation& evaluation = review->evaluation;
    m_about->setText(evaluation.trainedOn == 0 ? tr("%Ln images that the model has not trained on", nullptr,
                                                    static_cast<int>(evaluation.images))
                                               : fill(tr("%Ln images, of which the model has trained on %1",
                                                         nullptr, static_cast<int>(evaluation.images)),
                                                      formatCount(evaluation.trainedOn)));
    showCaveats(evaluation.caveats);

    m_save->setEnabled(true);
    m_threshold->setEnabled(true);
    for (const int tab : {1, 2})
        m_details->widget(tab)->setEnabled(true);
    m_curves->showCurves(*review);
    m_samples->setCurrentIndex(1);
    applyThreshold();
}

/// Shows one caveat of each kind, since the scores need the space. The tooltip has them all.
void ReviewPanel::showCaveats(const Notices& caveats)
{
    QList<Notice::Kind> kinds;
    QStringList lines;
    QStringList all;
    for (const Notice& caveat : caveats) {
        all.append(caveat.text);
        if (!kinds.contains(caveat.kind))
            lines.append(caveat.text.section('\n', 0, 1).replace('\n', ' '));
        kinds.append(caveat.kind);
    }
    m_caveats->setMessage({Message::Severity::Warning, lines.join('\n')});
    m_caveats->setToolTip(plainToolTip(inWindowWords(all.join('\n'))));
    m_caveats->setVisible(!caveats.empty());
}

void ReviewPanel::followControls()
{
    if (!m_review)
        return;
    applyThreshold();
    if (m_review->run.recipe.labels().hasRegions)
        emit thresholdsMoved(
            {fill("min_score=%1", m_threshold->value() / 100.0), fill("min_area=%1", m_minArea->value())});
}

void ReviewPanel::applyThreshold()
{
    const int threshold = m_threshold->value();
    m_viewer->setThreshold(threshold);
    m_curves->showThreshold(*m_review, threshold);
    m_counting.start([this, earlier = m_review, threshold,
                      minArea = m_minArea->value()](const BackgroundJob::Context& job) {
        const auto review = earlier->minArea == minArea
                                ? earlier
                                : std::make_shared<const Review>(earlier->withMinArea(minArea));
        const auto confusion = std::make_shared<const Confusion>(review->confusionAt(threshold));
        job.post([this, review, confusion, metrics = review->metricsWith(*confusion)] {
            if (std::exchange(m_review, review) != review) {
                m_curves->showCurves(*review);
                m_curves->showThreshold(*review, confusion->threshold);
            }
            if (review->run.recipe.labels().hasRegions)
                m_counts->showCounts(review.get(), confusion->threshold);
            m_confusion = confusion;
            m_matrix->showConfusion(confusion, m_review->profile().classes);
            showScores(metrics, m_review->run.recipe);
            listCases();
        });
    });
}

void ReviewPanel::showValidation(const std::optional<Validation>& best, const Recipe& recipe)
{
    if (m_review)
        return;
    m_about->setText(best ? fill(tr("The best validation so far, at step %1"), formatCount(best->step))
                          : tr("Scores appear after the first validation."));
    showScores(best ? best->metrics : Metrics(), recipe);
}

void ReviewPanel::showScores(const Metrics& metrics, const Recipe& recipe)
{
    m_scores->showScores(metrics, recipe.score.key);
    m_details->setTabText(0, recipe.labels().classesAreKeypoints ? tr("By keypoint") : tr("By class"));
    m_table->showScores(metrics, recipe);
}

void ReviewPanel::listCases()
{
    std::vector<int> cases;
    if (!m_filter) {
        cases.resize(m_review->cases.size());
        std::iota(cases.begin(), cases.end(), 0);
    } else if (const auto cell = m_confusion->cells.find(*m_filter); cell != m_confusion->cells.end()) {
        cases = cell->second.cases;
    }
    m_listTitle->setText(fill(tr("%1 (%2), the worst first"),
                              m_filter ? m_matrix->titleOf(*m_filter) : tr("All samples"),
                              formatCount(std::ssize(cases))));
    m_showAll->setVisible(m_filter.has_value());
    m_cases->showCases(m_review, std::move(cases), m_threshold->value());
}

void ReviewPanel::saveReport()
{
    const QString path = askWhereToSave(this, tr("Save a report"), DialogFor::Output,
                                        m_model.suggestedName("html"), tr("Web pages (*.html)"));
    if (path.isEmpty() || !m_review)
        return;
    m_saving.start(tr("Writing the report"), [this, review = m_review, threshold = m_threshold->value(),
                                              path](const ProgressMonitor& monitor, const Warn&) {
        writeReport(*review, threshold, path, monitor.stop);
        return [this, path] { m_feedback.succeed(fill(tr("The report is in %1."), path)); };
    });
}

} // namespace headroom
