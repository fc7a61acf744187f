#include "widgets/runs/checkpoint_list.h"

#include "core/base/text.h"
#include "core/tasks/metric_text.h"
#include "widgets/common/controls.h"

#include <QHeaderView>

namespace headroom {

namespace {

enum CheckpointColumn : std::uint8_t { Step, Epoch, StepScore, Pinned };

std::int64_t stepOf(const QTreeWidgetItem* row)
{
    return row->data(Step, Qt::UserRole).toLongLong();
}

} // namespace

CheckpointList::CheckpointList()
{
    setAccessibleName(tr("Checkpoints"));
    setHeaderLabels({tr("Checkpoint"), tr("Epoch"), tr("Score"), tr("Pinned")});
    headerItem()->setToolTip(Pinned, tr("A pinned checkpoint is never deleted."));
    setRootIsDecorated(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, &CheckpointList::pin);
}

void CheckpointList::setRun(const RunSummary& run)
{
    const std::optional<std::int64_t> chosen = m_folder == run.folder ? chosenStep() : std::nullopt;
    m_folder = run.folder;
    const QSignalBlocker blocker(this);
    clear();
    for (const Checkpoint& checkpoint : run.checkpoints) {
        const Progress& progress = checkpoint.progress;
        auto* const row = new QTreeWidgetItem({fill(tr("step %1"), formatCount(progress.step))});
        row->setData(Step, Qt::UserRole, qint64{progress.step});
        if (run.recipe)
            row->setText(Epoch, formatCount(run.recipe->epochOf(progress.step)));
        if (progress.latest && progress.isValidated()) {
            const QString score =
                formatMetric(run.recipe ? run.recipe->score.key : QString(), progress.latest->score);
            const bool isBest = run.progress.best && run.progress.best->step == progress.step;
            row->setText(StepScore, isBest ? fill(tr("%1 (best)"), score) : score);
        }
        row->setCheckState(Pinned, run.pinnedSteps.contains(progress.step) ? Qt::Checked : Qt::Unchecked);
        insertTopLevelItem(0, row);
        if (!chosen || progress.step <= *chosen || currentItem() == nullptr)
            setCurrentItem(row);
    }
    doItemsLayout();
}

std::optional<std::int64_t> CheckpointList::chosenStep() const
{
    return currentItem() ? std::optional(stepOf(currentItem())) : std::nullopt;
}

void CheckpointList::pin(QTreeWidgetItem* row)
{
    const bool shouldBePinned = row->checkState(Pinned) == Qt::Checked;
    try {
        CheckpointStore(m_folder).read(stepOf(row)).setPinned(shouldBePinned);
    } catch (const Error& error) {
        const QSignalBlocker blocker(this);
        row->setCheckState(Pinned, shouldBePinned ? Qt::Unchecked : Qt::Checked);
        emit failed(messageOf(error));
    }
}

} // namespace headroom
