#include "widgets/results/score_cards.h"

#include "core/tasks/metric_text.h"

#include <QBoxLayout>
namespace headroom {

ScoreCards::ScoreCards()
{
    (new QHBoxLayout(this))
        ->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    showScores({}, {});
}

void ScoreCards::showScores(const Metrics& metrics, const QString& headline)
{
    auto scores = headlineFirst(metrics.overall);
    std::ranges::stable_partition(scores, [&](const auto& score) { return score.first == headline; });
    constexpr std::size_t maxCards = 6;
    scores.resize(std::min(scores.size(), maxCards));
    while (m_figures.size() < std::max<std::size_t>(scores.size(), 1)) {
        Figure* const figure =
            m_figures.emplace_back(new Figure({}, m_figures.empty() ? Type::Figure : Type::Title));
        figure->setObjectName(m_figures.size() == 1 ? "headlineScore" : "score");
        qobject_cast<QBoxLayout*>(layout())->addWidget(figure, m_figures.size() == 1 ? 5 : 4);
    }
    m_figures.front()->setTitle(titleOfMetric(headline));
    m_figures.front()->setValue({});
    for (std::size_t index = 0; index < m_figures.size(); ++index) {
        m_figures[index]->setVisible(index == 0 || index < scores.size());
        if (index < scores.size()) {
            const auto& [key, value] = scores[index];
            m_figures[index]->setTitle(titleOfMetric(key));
            m_figures[index]->setValue(formatMetric(key, value), readingOf(key));
        }
    }
}

QString readingOf(const QString& metric)
{
    if (isDistance(metric))
        return ScoreCards::tr("pixels, lower is better");
    if (metric == "miscount")
        return ScoreCards::tr("share, lower is better");
    return isLowerBetter(metric) ? ScoreCards::tr("0 to 1, lower is better")
                                 : ScoreCards::tr("0 to 1, higher is better");
}

} // namespace headroom
