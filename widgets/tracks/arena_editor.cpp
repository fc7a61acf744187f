#include "widgets/tracks/arena_editor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/tracks/track_viewer.h"

#include <QInputDialog>
#include <QKeyEvent>

namespace headroom {

ArenaEditor::ArenaEditor(TrackViewer& viewer) : QMenu(&viewer), m_viewer(viewer)
{
    setObjectName("arenaMenu");
    viewer.view().installEventFilter(this);
    viewer.view().viewport()->installEventFilter(this);
    viewer.view().viewport()->setMouseTracking(true);
    connect(this, &QMenu::aboutToShow, this, &ArenaEditor::fillMenu);
}

void ArenaEditor::open(const QString& folder, const QString& root)
{
    m_folder = folder;
    m_root = root;
    m_viewer.layer().edit().zones = (m_arena = Arena::ofFolder(folder, root)).zones;
    choose(Tool::None);
}

QString ArenaEditor::status() const
{
    switch (m_tool) {
    case Tool::Scale:
        return tr("Click both ends of something whose length you know. Esc cancels.");
    case Tool::Polygon:
        return tr("Click each corner, and double-click the last. Esc cancels.");
    case Tool::Circle:
        return tr("Click the centre, and then the edge. Esc cancels.");
    case Tool::None:
        break;
    }
    return m_arena.pixelSize
               ? fill(tr("A pixel is %1 %2."), QLocale().toString(m_arena.pixelSize->length, 'g', 4),
                      m_arena.pixelSize->unit)
               : tr("No scale is set.");
}

void ArenaEditor::fillMenu()
{
    clear();
    addAction(tr("Set the scale with a line"), this, [this] {
        choose(Tool::Scale);
    })->setObjectName("drawScale");
    addAction(tr("Draw a zone"), this, [this] { choose(Tool::Polygon); })->setObjectName("drawZone");
    addAction(tr("Draw a round zone"), this, [this] { choose(Tool::Circle); })->setObjectName("drawCircle");
    addSeparator();
    for (const Zone& zone : m_arena.zones) {
        addAction(fill(tr("Remove the zone “%1”"), QString(zone.name).replace('&', "&&")), this,
                  [this, name = zone.name] {
                      Arena fewer = m_arena;
                      std::erase_if(fewer.zones, [&](const Zone& each) { return each.name == name; });
                      save(fewer, m_folder);
                  });
    }
    if (m_root != m_folder)
        addAction(tr("Use for all videos that have no arena of their own"), this,
                  [this] { save(m_arena, m_root); });
}

void ArenaEditor::choose(Tool tool)
{
    m_tool = tool;
    m_corners.clear();
    m_viewer.layer().edit().sketch.clear();
    m_viewer.view().setDragMode(tool == Tool::None ? QGraphicsView::ScrollHandDrag : QGraphicsView::NoDrag);
    if (tool != Tool::None) {
        m_viewer.view().viewport()->setCursor(Qt::CrossCursor);
        m_viewer.view().setFocus();
    }
    emit changed();
}

bool ArenaEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (m_tool == Tool::None)
        return QMenu::eventFilter(watched, event);
    const auto place = [&] {
        return m_viewer.view().viewportTransform().inverted().map(
            static_cast<QMouseEvent*>(event)->position());
    };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return true;
    case QEvent::MouseButtonRelease: // A dialog that opened on the press would leave the button held down.
        addCorner(place());
        return true;
    case QEvent::MouseMove:
        sketchTo(place());
        return false;
    case QEvent::MouseButtonDblClick:
        if (m_corners.size() >= 3)
            complete();
        return true;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            choose(Tool::None);
        return m_tool == Tool::None;
    default:
        return false;
    }
}

void ArenaEditor::addCorner(QPointF place)
{
    if (!m_corners.contains(place))
        m_corners.append(place);
    sketchTo(place);
    if (m_tool != Tool::Polygon && m_corners.size() == 2)
        complete();
}

void ArenaEditor::sketchTo(QPointF place)
{
    m_viewer.layer().edit().sketch =
        m_tool == Tool::Circle && !m_corners.isEmpty()
            ? Zone::circle(m_corners.first(), QLineF(m_corners.first(), place).length())
            : QPolygonF(m_corners) << place;
}

void ArenaEditor::complete()
{
    const double length = QLineF(m_corners.first(), m_corners.last()).length();
    const Tool tool = std::exchange(m_tool, Tool::None);
    if (tool == Tool::Scale)
        askForScale(length);
    else
        askForZone(tool == Tool::Circle ? Zone::circle(m_corners.first(), length) : m_corners);
    choose(Tool::None);
}

void ArenaEditor::askForScale(double pixels)
try {
    const QString text = QInputDialog::getText(&m_viewer, tr("Set the scale"),
                                               tr("How long is this line? For example: 50 mm"));
    if (text.isEmpty())
        return;
    const PixelSize line = PixelSize::parse(text);
    save({PixelSize{line.length / pixels, line.unit}, m_arena.zones}, m_folder);
} catch (const InputError& error) {
    emit failed(messageOf(error));
}

void ArenaEditor::askForZone(const QPolygonF& outline)
{
    QString name;
    do {
        name = QInputDialog::getText(&m_viewer, tr("New zone"),
                                     name.isEmpty() ? tr("Name:") : tr("Another zone has that name. Name:"))
                   .trimmed();
    } while (std::ranges::count(m_arena.zones, name, &Zone::name) > 0);
    if (name.isEmpty())
        return;
    Arena more = m_arena;
    more.zones.push_back({name, outline});
    save(more, m_folder);
}

void ArenaEditor::save(const Arena& arena, const QString& folder)
try {
    arena.save(folder);
    open(m_folder, m_root);
} catch (const Error& error) {
    emit failed(messageOf(error));
}

} // namespace headroom
