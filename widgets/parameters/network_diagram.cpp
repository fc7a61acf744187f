#include "widgets/parameters/network_diagram.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/theme/flat_style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <bit>
namespace headroom {

namespace {

QString shapeOf(const Stage& stage)
{
    return stage.size.area() == 1 ? formatCount(stage.channels)
                                  : fill("%1×%2×%3", stage.size.width, stage.size.height, stage.channels);
}

} // namespace

NetworkDiagram::NetworkDiagram()
{
    setFont(fontOf(Type::Caption));
    setAccessibleName(tr("The network's stages and their memory"));
}

void NetworkDiagram::setStages(std::vector<Stage> stages)
{
    m_stages = std::move(stages);
    QStringList spoken;
    Bytes largest = MiB;
    for (const Stage& stage : m_stages) {
        largest = std::max(largest, stage.bytes());
        spoken.append(shapeOf(stage) + ": " + formatBytes(stage.bytes()));
    }
    // The scale moves in steps of four, so that the bars are seen to grow with a slider.
    m_fullBar = Bytes{1} << roundUp(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(largest))), 2);
    setAccessibleDescription(spoken.join(", "));
    updateGeometry();
    update();
}

QSize NetworkDiagram::sizeHint() const
{
    return {0, static_cast<int>(m_stages.size()) * (fontMetrics().height() + spacing::normal)};
}

bool NetworkDiagram::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_stages.empty())
        return QWidget::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    const Stage& stage =
        m_stages[std::min(static_cast<std::size_t>(help->y() / rowHeight()), m_stages.size() - 1)];
    QToolTip::showText(
        help->globalPos(),
        plainToolTip(fill(tr("Feature maps of %1×%2 with %Ln channels, and %3 parameters.\nActivations take "
                             "about %4, and the weights with their gradients and optimizer %5.",
                             nullptr, stage.channels),
                          stage.size.width, stage.size.height, formatCount(stage.parameters),
                          formatBytes(stage.activations), formatBytes(stage.weights))),
        this);
    return true;
}

void NetworkDiagram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Rows that are too low for text keep their shapes and bars, and the tooltip has their figures.
    const bool hasText = rowHeight() >= fontMetrics().ascent();
    const double column = width() / 16.0;
    for (double top = 0; const Stage& stage : m_stages) {
        const auto cell = [&](int first, int columns) {
            return QRectF(first * column, top, columns * column, rowHeight());
        };
        paintShape(painter, stage, cell(0, 3));
        paintMemory(painter, stage, cell(9, 4).adjusted(-column / 2, 0, 0, 0));
        if (hasText) {
            painter.setPen(colourOf(Role::Hint));
            painter.drawText(cell(3, 6).adjusted(spacing::normal, 0, 0, 0),
                             Qt::AlignVCenter | Qt::TextDontClip, shapeOf(stage));
            painter.setPen(colourOf(Role::Text));
            painter.drawText(cell(13, 3), Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip,
                             formatBytes(stage.bytes()));
        }
        top += rowHeight();
    }
}

double NetworkDiagram::rowHeight() const
{
    return std::min(height() / std::max(static_cast<double>(m_stages.size()), 1.0),
                    2.0 * fontMetrics().height());
}

/// A slab whose width shows the resolution and whose thickness the channels, both on a logarithmic scale.
void NetworkDiagram::paintShape(QPainter& painter, const Stage& stage, const QRectF& cell) const
{
    const double finest =
        std::ranges::max(m_stages, {}, [](const Stage& each) { return each.size.width; }).size.width;
    const double level = std::log2(finest / stage.size.width);
    QRectF slab(0, 0, std::max(cell.width() * std::pow(0.72, level), 4.0),
                cell.height() * std::clamp(std::log2(stage.channels + 1) / 12, 0.15, 0.9));
    slab.moveCenter(cell.center());
    painter.fillRect(QRectF(cell.center().x() - 0.5, cell.top(), 1, cell.height()), colourOf(Role::Outline));
    paintPanel(painter, slab, colourOf(Role::Hint), {}, 2);
}

void NetworkDiagram::paintMemory(QPainter& painter, const Stage& stage, QRectF cell) const
{
    const double pixelsPerByte = cell.width() / static_cast<double>(m_fullBar);
    cell.adjust(0, cell.height() / 4, 0, -cell.height() / 4);
    painter.fillRect(cell, colourOf(Role::Window));
    for (const auto& [part, bytes] :
         {std::pair{Part::Activations, stage.activations}, {Part::Weights, stage.weights}}) {
        cell.setWidth(pixelsPerByte * static_cast<double>(bytes));
        painter.fillRect(cell, colourOf(part));
        cell.moveLeft(cell.right());
    }
}

} // namespace headroom
