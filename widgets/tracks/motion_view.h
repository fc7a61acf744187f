#pragma once

#include "core/tracking/motion/motion.h"

#include <QWidget>

class QTreeWidget;

namespace headroom {

class Canvas;

/// What the animals of one video did: their paths, where they stayed, and a row of figures for each.
class MotionView : public QWidget {
    Q_OBJECT

public:
    MotionView();

    /// Its plots must have been written.
    void showMotion(const VideoMotion& motion);

private:
    Canvas* m_plots;
    QTreeWidget* m_table;
};

} // namespace headroom
