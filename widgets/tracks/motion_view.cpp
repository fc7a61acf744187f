#include "widgets/tracks/motion_view.h"

#include "core/base/text.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace headroom {

MotionView::MotionView() : m_plots(new Canvas(2)), m_table(new QTreeWidget)
{
    m_plots->addTool(lineLabel(tr("Left: the paths. Right: the time in each place, from violet to yellow."),
                               Type::Caption, Role::Hint),
                     1);
    m_table->setObjectName("motionTable");
    m_table->setAccessibleName(tr("Figures for each track"));
    m_table->setRootIsDecorated(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plots, 3);
    layout->addWidget(m_table, 1);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setMinimumHeight(5 * fontMetrics().height());
}

void MotionView::showMotion(const VideoMotion& motion)
{
    m_plots->setLayers({QImage(motion.folder + "/paths.png")}, {}, 0);
    m_plots->setLayers({QImage(motion.folder + "/occupancy.png")}, {}, 1);

    const auto figure = [](double value) {
        return std::isfinite(value) ? QLocale().toString(value, 'f', 2) : QString();
    };
    QStringList titles;
    m_table->clear();
    for (const auto& [track, each] : motion.tracks) {
        titles = {tr("Track"), tr("Seen (s)"), fill(Tr::tr("Distance (%1)"), motion.unit),
                  fill(Tr::tr("Mean speed (%1/s)"), motion.unit), tr("Filled frames")};
        QStringList cells{each.name, figure(each.seconds), figure(each.distance), figure(each.meanSpeed()),
                          formatCount(each.filledFrames)};
        for (const TrackSummary::Stay& stay : each.stays) {
            titles << fill(tr("In %1 (s)"), stay.zone) << fill(tr("Entries to %1"), stay.zone);
            cells << figure(stay.seconds) << formatCount(stay.entries);
        }
        m_table->addTopLevelItem(new QTreeWidgetItem(cells));
    }
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHeaderLabels(titles);
}

} // namespace headroom
