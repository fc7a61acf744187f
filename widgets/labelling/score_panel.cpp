#include "widgets/labelling/score_panel.h"

#include "core/labelling/rounds.h"
#include "core/tasks/metric_text.h"
#include "widgets/charts/plot.h"
#include "widgets/common/controls.h"

namespace headroom {

ScorePanel::ScorePanel(const LabelController& labels)
    : m_labels(labels), m_verdict(textLabel()), m_plot(new Plot)
{
    m_verdict->setObjectName("labelVerdict");
    m_plot->setAccessibleName(tr("Score against labels"));
    const QSharedPointer<CountTicker> ticker(new CountTicker);
    ticker->setTickCount(3);
    m_plot->xAxis->setTicker(ticker);
    QCPGraph* const graph = m_plot->addGraph();
    graph->setObjectName("scoreByLabels");
    graph->setPen(QPen(ink::blue, 2));
    graph->setScatterStyle({QCPScatterStyle::ssDisc, ink::blue, 7});
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, spacing::normal, 0, 0);
    layout->addWidget(m_verdict);
    layout->addWidget(m_plot, 1);
    for (const auto signal : {&LabelController::projectChanged, &LabelController::learningChanged,
                              &LabelController::suggestionsChanged})
        connect(&labels, signal, this, &ScorePanel::showRounds);
    showRounds();
}

void ScorePanel::showRounds()
try {
    const LabelEditor* const editor = m_labels.editor();
    if (editor == nullptr)
        return;
    const std::vector<Round> rounds = roundsOf(editor->project());
    m_verdict->setText(verdictOn(rounds));
    QCPGraph& graph = *m_plot->graph();
    graph.data()->clear();
    double mostLabels = 10;
    double highest = 1;
    for (const Round& round : rounds) {
        if (!round.score || round.metric != rounds.back().metric)
            continue;
        graph.addData(static_cast<double>(round.labels), *round.score);
        mostLabels = std::max(mostLabels, static_cast<double>(round.labels));
        highest = std::max(highest, *round.score);
    }
    m_plot->xAxis->setLabel(editor->schema().traits().isPerPixel ? tr("Labelled pixels") : tr("Labels"));
    m_plot->yAxis->setLabel(rounds.empty() ? tr("Score") : titleOfMetric(rounds.back().metric));
    m_plot->xAxis->setRange(0, 1.1 * mostLabels);
    m_plot->yAxis->setRange(0, 1.05 * highest);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
} catch (const Error& error) {
    m_verdict->setText(messageOf(error));
}

} // namespace headroom
