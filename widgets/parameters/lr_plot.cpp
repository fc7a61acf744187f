#include "widgets/parameters/lr_plot.h"

#include "core/base/text.h"
#include "widgets/theme/theme.h"

namespace headroom {
namespace {

/// Ticks at the powers of ten, written as the learning rate's field shows them.
class RateTicker final : public QCPAxisTickerLog {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return QString::number(tick);
    }
};

void fillGraph(QCPGraph& graph, const std::vector<LrCurve::Point>& points)
{
    graph.data()->clear();
    for (const auto& [learningRate, loss] : points)
        graph.addData(learningRate, loss);
}

} // namespace

LrPlot::LrPlot()
    : m_losses(addGraph()), m_smoothed(addGraph()), m_suggestion(new QCPItemTracer(this)),
      m_current(new QCPItemStraightLine(this))
{
    setAccessibleName(tr("Loss against learning rate"));
    setFixedHeight(9 * fontMetrics().height());
    setCursor(Qt::CrossCursor);
    xAxis->setScaleType(QCPAxis::stLogarithmic);
    xAxis->setTicker(QSharedPointer<RateTicker>::create());
    yAxis->setLabel(tr("Loss"));
    yAxis->ticker()->setTickCount(3);

    QColor faint = ink::blue;
    faint.setAlphaF(0.3F);
    m_losses->setPen(faint);
    m_smoothed->setPen(QPen(ink::blue, 2));
    m_smoothed->setObjectName("rateCurve");
    m_suggestion->setStyle(QCPItemTracer::tsCircle);
    m_suggestion->setSize(10);
    m_suggestion->setPen(QPen(ink::green, 2));
    m_suggestion->setInterpolating(true);
    m_current->setPen(QPen(ink::grey, 1, Qt::DashLine));

    const auto rateAt = [this](const QMouseEvent* event) {
        const QCPRange range = xAxis->range();
        return roundedRate(std::clamp(xAxis->pixelToCoord(event->position().x()), range.lower, range.upper));
    };
    connect(this, &QCustomPlot::mouseMove, this, [this, rateAt](const QMouseEvent* event) {
        setToolTip(fill(tr("Click to set %1"), rateAt(event)));
    });
    connect(this, &QCustomPlot::mousePress, this, [this, rateAt](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            emit rateChosen(rateAt(event));
    });
}

void LrPlot::showCurve(const LrCurve& curve)
{
    const std::vector<LrCurve::Point> smoothed = curve.smoothed();
    fillGraph(*m_losses, curve.points());
    fillGraph(*m_smoothed, smoothed);
    if (!smoothed.empty()) {
        // The rates keep their places while the curve grows, and a loss that explodes does not flatten the
        // rest.
        const auto [firstRate, firstLoss] = smoothed.front();
        const auto [lowest, highest] = std::ranges::minmax(curve.points(), {}, &LrCurve::Point::loss);
        xAxis->setRange(firstRate, rangeTestSpan * firstRate);
        yAxis->setRange(0.9 * lowest.loss, std::min(1.05 * highest.loss, 1.5 * firstLoss));
    }
    replot(rpQueuedReplot);
}

void LrPlot::showSuggestion(std::optional<double> learningRate)
{
    m_suggestion->setVisible(learningRate.has_value());
    m_suggestion->setGraphKey(learningRate.value_or(1));
    m_suggestion->setGraph(learningRate ? m_smoothed : nullptr);
    replot(rpQueuedReplot);
}

void LrPlot::showCurrent(double learningRate)
{
    m_current->point1->setCoords(learningRate, 0);
    m_current->point2->setCoords(learningRate, 1);
    replot(rpQueuedReplot);
}

} // namespace headroom
