#include "core/review/svg_chart.h"

#include "core/base/text.h"

#include <QLocale>
#include <QTransform>

#include <cmath>

namespace headroom {
namespace {

constexpr QRectF plotArea(52, 10, 350, 200);

/// Returns 1, 2 or 5 times a power of ten, so that the axis has about five ticks.
double tickStep(double maximum)
{
    const double power = std::pow(10, std::floor(std::log10(maximum / 5)));
    const double leading = maximum / 5 / power;
    for (const int round : {1, 2, 5}) {
        if (leading <= round)
            return round * power;
    }
    return 10 * power;
}

/// Averages consecutive points in bins, since a run may have a million steps.
QPolygonF downsampled(QPolygonF points)
{
    constexpr qsizetype maxPoints = 400;
    points.removeIf([](QPointF point) { return !std::isfinite(point.x() + point.y()); });
    const qsizetype binSize = divideUp(points.size(), maxPoints);
    QPolygonF means;
    for (qsizetype first = 0; first < points.size(); first += binSize) {
        const QList<QPointF> bin = points.mid(first, binSize);
        means.append(std::reduce(bin.begin(), bin.end()) / static_cast<double>(bin.size()));
    }
    return means;
}

QString gridOf(QSizeF range, const QTransform& toPlot)
{
    QString svg;
    const auto addTicks = [&](double maximum, bool isXAxis) {
        const double step = tickStep(maximum);
        for (int tick = 0; tick * step <= maximum * 1.001; ++tick) {
            const double value = tick * step;
            const QLineF line = toPlot.map(isXAxis ? QLineF(value, 0, value, range.height())
                                                   : QLineF(0, value, range.width(), value));
            const QPointF label = line.p1() + (isXAxis ? QPointF(0, 16) : QPointF(-6, 4));
            svg += fill(
                R"(<path stroke="grey" stroke-opacity=".3" d="M%1 %2L%3 %4"/><text x="%5" y="%6" text-anchor="%7">%8</text>)",
                line.x1(), line.y1(), line.x2(), line.y2(), label.x(), label.y(), isXAxis ? "middle" : "end",
                QLocale().toString(value, 'g', 7));
        }
    };
    addTicks(range.width(), true);
    addTicks(range.height(), false);
    return svg;
}

} // namespace

QString legendEntry(const QColor& colour, const QString& text)
{
    return fill(R"(<span class="key"><i style="background:%1"></i>%2</span> )", colour.name(),
                text.toHtmlEscaped());
}

QString SvgChart::toHtml() const
{
    std::vector<Line> drawn;
    QSizeF range(1, 1e-6);
    for (const Line& line : lines) {
        if (const QPolygonF points = downsampled(line.points); !points.isEmpty()) {
            drawn.push_back({line.title, line.colour, line.isJoined ? points : line.points, line.isJoined});
            range = range.expandedTo({points.boundingRect().right(), 1.05 * points.boundingRect().bottom()});
        }
    }
    if (drawn.empty())
        return {};
    range = showsFractions ? QSizeF(1, 1) : range;
    const QTransform toPlot =
        QTransform::fromTranslate(plotArea.left(), plotArea.bottom())
            .scale(plotArea.width() / range.width(), -plotArea.height() / range.height());

    QString svg = gridOf(range, toPlot) + fill(R"(<text x="%1" y="244" text-anchor="middle">%2</text>)",
                                               plotArea.center().x(), xLabel.toHtmlEscaped());
    QString legend;
    for (const Line& line : drawn) {
        QStringList points;
        // The last point is repeated, so that a line of one point shows as a dot.
        for (const QPointF point : toPlot.map(QPolygonF(line.points) << line.points.last()))
            points.append(
                fill("%1,%2", QString::number(point.x(), 'f', 1), QString::number(point.y(), 'f', 1)));
        legend += legendEntry(line.colour, line.title);
        if (!line.isJoined) {
            svg += fill(R"(<path stroke-width="6" stroke-linecap="round" stroke="%1" d="M%2h0"/>)",
                        line.colour.name(), points.join("h0M"));
            continue;
        }
        svg += fill(
            R"(<polyline fill="none" stroke-width="2" stroke-linecap="round" stroke="%1" points="%2"><title>%3</title></polyline>)",
            line.colour.name(), points.join(' '), line.title.toHtmlEscaped());
    }
    return fill(
        R"(<figure><h3>%1</h3><svg viewBox="0 0 425 250" role="img" font-size="11" fill="currentColor">%2</svg><figcaption>%3</figcaption></figure>)",
        title.toHtmlEscaped(), svg, legend);
}

} // namespace headroom
