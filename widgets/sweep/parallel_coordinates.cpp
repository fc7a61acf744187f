#include "widgets/sweep/parallel_coordinates.h"

#include "core/tasks/metric_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace headroom {
namespace {

constexpr double reach = 12; // How near the pointer must come, in pixels.

/// The worst and the best of the trials' latest scores.
std::pair<double, double> scoreEndsOf(const Sweep& sweep)
{
    const std::vector<const SweepTrial*> ranked = sweep.ranking();
    if (ranked.empty())
        return {0, 1};
    const auto [worst, best] =
        std::ranges::minmax(ranked, {}, [](const SweepTrial* trial) { return trial->scores.back().merit(); });
    return {worst->scores.back().score, best->scores.back().score};
}

/// A place on each axis, but on that of the score only if the trial has one.
std::vector<double> placesOf(const SweepTrial& trial, const Sweep& sweep, std::pair<double, double> scoreEnds)
{
    std::vector<double> places;
    for (const Variation& variation : sweep.variations)
        places.push_back(variation.placeOf(trial.changes.at(variation.parameter->key)));
    if (const auto [worst, best] = scoreEnds; !trial.scores.empty())
        places.push_back(best == worst ? 1 : (trial.scores.back().score - worst) / (best - worst));
    return places;
}

} // namespace

ParallelCoordinates::ParallelCoordinates()
{
    setAccessibleName(tr("Settings and scores of the trials"));
    setToolTip(tr("Drag along an axis to filter the trials, and click it to show all again."));
    setMinimumHeight(8 * fontMetrics().height());
}

void ParallelCoordinates::showTrials(const Sweep& sweep, const TrialLook& look)
{
    if (m_folder != sweep.folder)
        m_brushes.clear();
    m_folder = sweep.folder;
    const auto ends = scoreEndsOf(sweep);
    m_axes.clear();
    for (const Variation& variation : sweep.variations)
        m_axes.push_back({variation.parameter->label.translated(), variation.values});
    m_axes.push_back(
        {titleOfMetric(sweep.score.key),
         {formatMetric(sweep.score.key, ends.first), formatMetric(sweep.score.key, ends.second)}});
    m_lines.clear();
    for (const SweepTrial* const trial : look.paintOrderOf(sweep))
        m_lines.push_back({trial->name, placesOf(*trial, sweep, ends), look.penOf(sweep, *trial)});
    update();
}

std::set<QString> ParallelCoordinates::filteredOut(const Sweep& sweep) const
{
    std::set<QString> names;
    const auto ends = scoreEndsOf(sweep);
    for (const SweepTrial& trial : sweep.trials) {
        const std::vector<double> places = placesOf(trial, sweep, ends);
        const auto misses = [&](const auto& brushed) {
            const auto [low, high] = std::minmax(brushed.second.start, brushed.second.end);
            return brushed.first >= places.size() || places[brushed.first] < low ||
                   places[brushed.first] > high;
        };
        if (sweep.folder == m_folder && std::ranges::any_of(m_brushes, misses))
            names.insert(trial.name);
    }
    return names;
}

QRectF ParallelCoordinates::plotArea() const
{
    const double margin = width() / (2.0 * static_cast<double>(std::max<std::size_t>(m_axes.size(), 1)));
    return QRectF(rect()).adjusted(margin, 2 * fontMetrics().height() + spacing::tight, -margin,
                                   -spacing::wide - spacing::tight);
}

QPointF ParallelCoordinates::pointOf(std::size_t axis, double place) const
{
    const QRectF area = plotArea();
    return {std::lerp(area.left(), area.right(),
                      static_cast<double>(axis) / static_cast<double>(m_axes.size() - 1)),
            std::lerp(area.bottom(), area.top(), place)};
}

double ParallelCoordinates::placeAt(double y) const
{
    return (plotArea().bottom() - y) / plotArea().height();
}

void ParallelCoordinates::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : m_lines) {
        QPolygonF points;
        for (const double place : line.places)
            points.append(pointOf(points.size(), place));
        painter.setPen(line.pen);
        painter.drawPolyline(points);
    }
    painter.setFont(fontOf(Type::Caption));
    for (std::size_t index = 0; index < m_axes.size(); ++index)
        paintAxis(painter, index);
}

void ParallelCoordinates::paintAxis(QPainter& painter, std::size_t index) const
{
    const Axis& axis = m_axes[index];
    const QFontMetricsF metrics(painter.font());
    const QPointF top = pointOf(index, 1);
    painter.setPen(colourOf(Role::Outline));
    painter.drawLine(pointOf(index, 0), top);
    if (const auto brush = m_brushes.find(index); brush != m_brushes.end()) {
        QColor tint = colourOf(Role::Accent);
        tint.setAlphaF(0.35F);
        painter.setPen(QPen(tint, reach, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(pointOf(index, brush->second.start), pointOf(index, brush->second.end));
    }
    const double room = 2 * plotArea().left();
    painter.setPen(colourOf(Role::Text));
    painter.drawText(QRectF(top.x() - room / 2, spacing::normal, room, metrics.height()), Qt::AlignCenter,
                     metrics.elidedText(axis.title, Qt::ElideRight, room - spacing::tight));
    for (qsizetype tick = 0; tick < axis.ticks.size(); ++tick) {
        const QString text = metrics.elidedText(axis.ticks[tick], Qt::ElideMiddle, room - spacing::normal);
        QRectF box(0, 0, metrics.horizontalAdvance(text) + spacing::tight, metrics.height());
        box.moveCenter(
            pointOf(index, static_cast<double>(tick) / static_cast<double>(axis.ticks.size() - 1)));
        const bool isScore = index + 1 == m_axes.size();
        if (isScore)
            box.moveLeft(top.x() + spacing::tight);
        painter.fillRect(box, colourOf(Role::Surface));
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

void ParallelCoordinates::mousePressEvent(QMouseEvent* event)
{
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        if (std::abs(event->position().x() - pointOf(axis, 0).x()) <= reach) {
            const double place = placeAt(event->position().y());
            m_dragged = axis;
            m_brushes[axis] = {place, place};
            return;
        }
    }
    chooseLineNear(event->position());
}

void ParallelCoordinates::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragged)
        return;
    m_brushes[*m_dragged].end = placeAt(event->position().y());
    emit brushed();
}

void ParallelCoordinates::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const std::optional<std::size_t> axis = std::exchange(m_dragged, std::nullopt);
    if (axis && std::abs(m_brushes[*axis].end - m_brushes[*axis].start) * plotArea().height() < reach / 3) {
        m_brushes.erase(*axis);
        emit brushed();
    }
}

void ParallelCoordinates::chooseLineNear(QPointF point)
{
    const double across =
        (point.x() - plotArea().left()) / plotArea().width() * static_cast<double>(m_axes.size() - 1);
    QString nearest;
    double smallest = reach;
    for (const Line& line : m_lines) {
        if (across < 0 || across + 1 >= static_cast<double>(line.places.size()))
            continue;
        const auto left = static_cast<std::size_t>(across);
        const double place = std::lerp(line.places[left], line.places[left + 1], across - std::floor(across));
        if (const double distance = std::abs(pointOf(left, place).y() - point.y()); distance <= smallest) {
            smallest = distance;
            nearest = line.trial;
        }
    }
    if (!nearest.isEmpty())
        emit trialChosen(nearest);
}

} // namespace headroom
