#include "widgets/measure/value_histogram.h"

#include "widgets/theme/theme.h"

namespace headroom {

ValueHistogram::ValueHistogram() : m_bars(new QCPBars(xAxis, yAxis)), m_chosenBar(new QCPBars(xAxis, yAxis))
{
    setObjectName("valueHistogram");
    setAccessibleName(tr("Histogram of the measurement"));
    setToolTip(tr("Click a bar to list and outline only its objects."));
    yAxis->setLabel(tr("Objects"));
    yAxis->setTicker(QSharedPointer<CountTicker>::create());
    yAxis->ticker()->setTickCount(3);
    for (const auto& [bars, colour] : {std::pair{m_bars, ink::blue}, {m_chosenBar, ink::orange}}) {
        bars->setPen(Qt::NoPen);
        bars->setBrush(colour);
    }
    connect(this, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const std::optional<int> bin = binOf(xAxis->pixelToCoord(event->position().x()));
        choose(bin == m_chosen ? std::nullopt : bin);
        emit choiceChanged();
    });
}

void ValueHistogram::showValues(const std::vector<double>& values, const QString& title)
{
    std::vector<double> known;
    std::ranges::copy_if(values, std::back_inserter(known),
                         [](double value) { return std::isfinite(value); });
    const auto [lowest, highest] =
        known.empty() ? std::ranges::minmax({0.0, 1.0}) : std::ranges::minmax(known);
    const int bins = std::clamp(qRound(2 * std::cbrt(known.size())), 5, 60); // The Rice rule.
    m_start = lowest;
    m_width =
        (highest > lowest ? highest - lowest : 1) / bins * (1 + 1e-9); // The highest falls into the last bin.
    m_counts.assign(bins, 0);
    for (const double value : known)
        ++m_counts[binOf(value).value_or(0)];
    m_bars->data()->clear();
    for (int bin = 0; bin < bins; ++bin)
        m_bars->addData(m_start + (bin + 0.5) * m_width, m_counts[bin]);
    for (QCPBars* const bars : {m_bars, m_chosenBar})
        bars->setWidth(0.9 * m_width);
    xAxis->setLabel(title);
    xAxis->setRange(m_start - m_width / 2, m_start + (bins + 0.5) * m_width);
    yAxis->setRange(0, 1.05 * std::max(std::ranges::max(m_counts), 3));
    choose({});
}

std::optional<int> ValueHistogram::binOf(double value) const
{
    const double bin = (value - m_start) / m_width;
    return bin >= 0 && bin < static_cast<double>(m_counts.size()) ? std::optional(static_cast<int>(bin))
                                                                  : std::nullopt;
}

void ValueHistogram::choose(std::optional<int> bin)
{
    m_chosen = bin;
    m_chosenBar->data()->clear();
    if (bin)
        m_chosenBar->addData(m_start + (*bin + 0.5) * m_width, m_counts[*bin]);
    replot(rpQueuedReplot);
}

} // namespace headroom
