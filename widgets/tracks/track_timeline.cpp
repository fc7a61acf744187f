#include "widgets/tracks/track_timeline.h"

#include "core/datasets/drawing.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace headroom {

TrackTimeline::TrackTimeline()
{
    setObjectName("trackTimeline");
    setAccessibleName(tr("Tracks over time"));
    setToolTip(tr("Click a track's name to choose it, and a second one to swap or join them. A paler bar is "
                  "less sure. The marks are contacts, jumps and gaps."));
    setFont(fontOf(Type::Caption));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void TrackTimeline::showTracks(std::shared_ptr<const Proofreading> proofreading)
{
    m_proofreading = std::move(proofreading);
    m_tracks.clear();
    for (const auto& [track, sightings] : m_proofreading->tracks())
        m_tracks.append(track);
    fitScrollBar();
    updateGeometry();
    setChosen(m_chosen);
}

void TrackTimeline::setRow(int row)
{
    m_row = row;
    viewport()->update();
}

void TrackTimeline::choose(int track)
{
    setChosen(m_chosen.value(0, noTrack) == track ? QList{track} : QList{track, m_chosen.value(0, noTrack)});
}

void TrackTimeline::setChosen(QList<int> tracks)
{
    tracks.removeIf([this](int track) { return !m_tracks.contains(track); });
    m_chosen = std::move(tracks);
    if (!m_chosen.isEmpty()) {
        const int top = static_cast<int>(m_tracks.indexOf(m_chosen.first())) * lineHeight();
        verticalScrollBar()->setValue(
            std::min(std::max(verticalScrollBar()->value(), top + lineHeight() - viewport()->height()), top));
    }
    viewport()->update();
    emit chosenChanged();
}

QSize TrackTimeline::sizeHint() const
{
    return {2 * namesWidth(),
            std::clamp(static_cast<int>(m_tracks.size()), 2, 6) * lineHeight() + 2 * frameWidth()};
}

int TrackTimeline::rowAt(double x) const
{
    const int rows = m_proofreading->rowCount();
    return std::clamp(static_cast<int>(std::floor((x - xOf(0)) / (xOf(rows) - xOf(0)) * rows)), 0, rows - 1);
}

double TrackTimeline::xOf(double row) const
{
    return namesWidth() + row * std::max(viewport()->width() - namesWidth() - spacing::tight, 1) /
                              m_proofreading->rowCount();
}

void TrackTimeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colourOf(Role::Surface));
    if (!m_proofreading)
        return;
    const int scrolled = verticalScrollBar()->value();
    std::map<int, QRect> lines; // those in view, by track
    for (int index = scrolled / lineHeight();
         index < m_tracks.size() && index * lineHeight() - scrolled < height(); ++index) {
        const QRect line(0, index * lineHeight() - scrolled, viewport()->width(), lineHeight());
        paintTrack(painter, m_tracks[index], lines[m_tracks[index]] = line);
    }
    for (const Doubt& doubt : m_proofreading->doubts()) {
        for (const int track : {doubt.track, doubt.kind == Doubt::Kind::Contact ? doubt.other : noTrack}) {
            if (const auto line = lines.find(track); line != lines.end())
                painter.fillRect(qRound(xOf(doubt.row + 0.5)) - 1, line->second.top() + 1, 3,
                                 lineHeight() - 2, colourOf(Role::Error));
        }
    }
    painter.fillRect(qRound(xOf(m_row + 0.5)), 0, 1, height(), colourOf(Role::Text));
}

void TrackTimeline::paintTrack(QPainter& painter, int track, QRect line) const
{
    if (m_chosen.contains(track))
        painter.fillRect(line, colourOf(Role::Selection));
    const QRect name(spacing::tight, line.top(), namesWidth() - spacing::normal, line.height());
    QFont nameFont = font();
    nameFont.setBold(m_chosen.value(0, noTrack) == track);
    painter.setFont(nameFont);
    painter.setPen(colourOf(Role::Text));
    painter.drawText(
        name, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(m_proofreading->nameOf(track), Qt::ElideRight, name.width()));

    // A column shows its first sighting, so a long video is painted as quickly as a short one.
    const std::vector<Sighting>& sightings = m_proofreading->tracks().at(track);
    for (int x = namesWidth(); x < xOf(m_proofreading->rowCount()); ++x) {
        const auto first = std::ranges::lower_bound(sightings, rowAt(x), {}, &Sighting::row);
        if (first != sightings.end() && first->row <= rowAt(x + 0.999))
            painter.fillRect(x, line.top() + spacing::tight, 1, line.height() - 2 * spacing::tight,
                             mix(colourOf(Role::Surface), classColour(track),
                                 0.2F + 0.8F * std::clamp(first->score, 0.0F, 1.0F)));
    }
}

void TrackTimeline::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBar();
}

void TrackTimeline::fitScrollBar()
{
    verticalScrollBar()->setRange(
        0, std::max(static_cast<int>(m_tracks.size()) * lineHeight() - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(lineHeight());
}

void TrackTimeline::mousePressEvent(QMouseEvent* event)
{
    if (const int index = (event->pos().y() + verticalScrollBar()->value()) / lineHeight();
        event->pos().x() < namesWidth() && index < m_tracks.size())
        choose(m_tracks[index]);
    mouseMoveEvent(event);
}

void TrackTimeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_proofreading && event->pos().x() >= namesWidth())
        emit rowRequested(rowAt(event->pos().x()));
}

/// Up and down choose a track, and with Shift the second one.
void TrackTimeline::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        emit rowRequested(m_row + (key == Qt::Key_Left ? -1 : 1));
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_tracks.isEmpty()) {
        const int latest = m_chosen.value(0, noTrack);
        const int next = m_tracks.value(m_tracks.indexOf(latest) + (key == Qt::Key_Up ? -1 : 1), latest);
        const int anchor = m_chosen.value(1, latest);
        setChosen(event->modifiers().testFlag(Qt::ShiftModifier) && anchor != next ? QList{next, anchor}
                                                                                   : QList{next});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace headroom
