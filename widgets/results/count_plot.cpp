#include "widgets/results/count_plot.h"

#include "widgets/theme/theme.h"

namespace headroom {

CountPlot::CountPlot() : m_dots(new QCPCurve(xAxis, yAxis))
{
    setObjectName("counts");
    setAccessibleName(tr("Predicted against labelled objects"));
    for (const auto& [axis, title] :
         {std::pair{xAxis, tr("Labelled objects")}, {yAxis, tr("Predicted objects")}}) {
        axis->setLabel(title);
        axis->setTicker(QSharedPointer<CountTicker>::create());
    }
    auto* const exact = new QCPItemStraightLine(this);
    exact->point2->setCoords(1, 1);
    exact->setPen(QPen(ink::grey, 1, Qt::DashLine));
    m_dots->setLineStyle(QCPCurve::lsNone);
    m_dots->setScatterStyle({QCPScatterStyle::ssDisc, ink::blue, 7});
    connect(this, &QCustomPlot::plottableClick, this, [this](const QCPAbstractPlottable*, int dot) {
        emit chosen(qRound(m_dots->data()->at(dot)->t));
    });
}

void CountPlot::showCounts(const Review* review, int threshold)
{
    m_dots->data()->clear();
    int most = 5;
    for (int index = 0; review != nullptr && index < std::ssize(review->cases); ++index) {
        const auto [labelled, predicted] = review->countsOf(index, threshold);
        m_dots->addData(index, labelled, predicted);
        most = std::max({most, labelled, predicted});
    }
    for (QCPAxis* const axis : {xAxis, yAxis})
        axis->setRange(0, 1.05 * most);
    replot(rpQueuedReplot);
}

} // namespace headroom
