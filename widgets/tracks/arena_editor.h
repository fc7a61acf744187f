#pragma once

#include "core/tracking/motion/arena.h"

#include <QMenu>

namespace headroom {

class TrackViewer;

/// The menu that sets the scale and the zones, and the drawing on the video that it starts. Each change is
/// saved.
class ArenaEditor : public QMenu {
    Q_OBJECT

public:
    explicit ArenaEditor(TrackViewer& viewer);

    /// `root` is the folder of all videos, or `folder` itself. Throws InputError.
    void open(const QString& folder, const QString& root);
    bool isDrawing() const { return m_tool != Tool::None; }
    /// What to do next while something is drawn, and otherwise the scale.
    QString status() const;

signals:
    void changed();
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Tool : std::uint8_t { None, Scale, Polygon, Circle };

    void fillMenu();
    void choose(Tool tool);
    void addCorner(QPointF place);
    void sketchTo(QPointF place);
    void complete();
    void askForScale(double pixels);
    void askForZone(const QPolygonF& outline);
    void save(const Arena& arena, const QString& folder);

    TrackViewer& m_viewer;
    QString m_folder;
    QString m_root;
    Arena m_arena;
    Tool m_tool = Tool::None;
    QPolygonF m_corners;
};

} // namespace headroom
