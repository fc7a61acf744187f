#pragma once

#include "core/review/review.h"
#include "widgets/feedback/activity.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;
class QTabWidget;

namespace headroom {

class CaseList;
class CaseViewer;
class ConfusionMatrix;
class CountPlot;
class CurvePlot;
class EmptyState;
class ModelBar;
class Note;
class ScoreCards;
class ScoreTable;
class SourceChooser;
class ThresholdSlider;

/// Shows where the chosen checkpoint is right and wrong. It evaluates only once it is visible.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const ModelBar& model, Feedback& feedback);

    /// Shows the best validation's scores until there is a review, as while the run trains.
    void showValidation(const std::optional<Validation>& best, const Recipe& recipe);

signals:
    /// The user has set the thresholds of outlined objects, which predictions and exports are to follow.
    void thresholdsMoved(const QStringList& assignments);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectActivities();
    QWidget* createScores();
    QWidget* createSamples();
    void restart();
    void clear();
    void evaluate();
    void showReview(const std::shared_ptr<const Review>& review);
    void showCaveats(const Notices& caveats);
    void followControls();
    void applyThreshold();
    void showScores(const Metrics& metrics, const Recipe& recipe);
    void listCases();
    void saveReport();

    const ModelBar& m_model;
    Feedback& m_feedback;
    bool m_isStale = true;
    std::shared_ptr<const Review> m_review;
    std::shared_ptr<const Confusion> m_confusion;
    std::optional<Confusion::Place> m_filter;

    SourceChooser* m_source;

    QPushButton* m_save;
    QLabel* m_about;
    Note* m_caveats;
    ScoreCards* m_scores;
    QTabWidget* m_details;
    ScoreTable* m_table;
    ConfusionMatrix* m_matrix;
    CurvePlot* m_curves;
    CountPlot* m_counts;
    ThresholdSlider* m_threshold;
    QSpinBox* m_minArea;
    QStackedWidget* m_samples;
    EmptyState* m_guidance;
    QPushButton* m_evaluate;
    QLabel* m_listTitle;
    QPushButton* m_showAll;
    CaseList* m_cases;
    CaseViewer* m_viewer;
    BackgroundJob m_counting;
    Activity m_evaluating;
    Activity m_saving;
};

} // namespace headroom
