#include "widgets/runs/run_table.h"

#include "core/base/text.h"
#include "core/tasks/metric_text.h"
#include "widgets/common/controls.h"
#include "widgets/feedback/message.h"

#include <QHeaderView>
#include <QScrollBar>

namespace headroom {

namespace {

enum Column : std::uint8_t { Name, State, Model, Steps, Score, Duration, Changed, Memory, Disk, Modified };

constexpr int orderRole = Qt::UserRole;

QIcon iconOf(RunSummary::Status status)
{
    switch (status) {
    case RunSummary::Status::Training:
        return iconNamed("play", Role::Accent);
    case RunSummary::Status::Finished:
        return iconNamed("circle-check", Role::Good);
    case RunSummary::Status::Paused:
        return iconNamed("pause", Role::Hint);
    default:
        return iconNamed("circle-x", Role::Error);
    }
}

class Row final : public QTreeWidgetItem {
public:
    explicit Row(const RunSummary& run) : m_run(run)
    {
        setText(Name, run.title());
        setToolTip(Name, plainToolTip((run.folder + '\n' + run.notes.note).trimmed()));
        if (!run.notes.note.isEmpty())
            setIcon(Name, iconNamed("file-text", Role::Hint));
        setText(State, titleOf(run.status));
        if (!run.reason.isEmpty())
            setToolTip(State, plainToolTip(inWindowWords(run.reason)));
        setIcon(State, iconOf(run.status));
        setNumber(Disk, formatBytes(run.diskBytes), run.diskBytes);
        setNumber(Modified, run.modified.toString("yyyy-MM-dd HH:mm"), run.modified.toSecsSinceEpoch());
        if (!run.recipe)
            return;
        setText(Model, QString::fromUtf8((*run.recipe->settings.model)->name));
        setNumber(Steps,
                  fill(RunTable::tr("%1 of %2"), formatCount(run.progress.step),
                       formatCount(run.recipe->totalSteps())),
                  run.progress.step);
        if (const std::optional<Validation>& best = run.progress.best)
            setScore(run.recipe->score.key, *best);
        setNumber(Duration, formatDuration(std::chrono::duration<double>(run.progress.seconds)),
                  run.progress.seconds);
        QStringList changes;
        for (const Mark& change : run.changes)
            changes.append(
                fill(RunTable::tr("Step %1: %2"), formatCount(change.step), describeChange(change.text)));
        setNumber(Changed, changes.isEmpty() ? QString() : formatCount(changes.size()), changes.size());
        setToolTip(Changed, changes.isEmpty() ? QString() : plainToolTip(changes.join('\n')));
        if (run.progress.peakBytes > 0)
            setNumber(Memory, formatBytes(run.progress.peakBytes), run.progress.peakBytes);
    }

    const RunSummary& run() const { return m_run; }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return column < Steps ? naturalLess(text(column), other.text(column))
                              : data(column, orderRole).toDouble() < other.data(column, orderRole).toDouble();
    }

private:
    void setScore(const QString& key, const Validation& best)
    {
        setNumber(Score,
                  fill("%1 %2 %3", formatMetric(key, best.score), QChar(isLowerBetter(key) ? u'↓' : u'↑'),
                       titleOfMetric(key)),
                  best.merit());
        setToolTip(Score,
                   isLowerBetter(key) ? RunTable::tr("Lower is better.") : RunTable::tr("Higher is better."));
    }

    void setNumber(Column column, const QString& text, auto value)
    {
        setText(column, text);
        setData(column, orderRole, static_cast<double>(value));
    }

    const RunSummary& m_run;
};

} // namespace

RunTable::RunTable()
{
    setAccessibleName(tr("Runs"));
    setHeaderLabels({tr("Run"), tr("Status"), tr("Model"), tr("Steps saved"), tr("Best score"),
                     tr("Duration"), tr("Changes"), tr("Peak memory"), tr("On disk"), tr("Last trained")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(Modified, Qt::DescendingOrder);

    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setStretchLastSection(true);
}

void RunTable::setRuns(std::vector<RunSummary> runs)
{
    QStringList selected;
    for (const RunSummary& run : chosen())
        selected.append(run.folder);
    {
        const QSignalBlocker blocker(this);
        const int scrolled = verticalScrollBar()->value();
        clear();
        m_runs = std::move(runs);
        for (const RunSummary& run : m_runs) {
            auto* const row = new Row(run);
            addTopLevelItem(row);
            if (selected.contains(run.folder))
                setCurrentItem(row, Name, QItemSelectionModel::Select | QItemSelectionModel::Rows);
        }
        if (selectedItems().isEmpty())
            setCurrentItem(topLevelItem(0));
        verticalScrollBar()->setValue(scrolled);
    }
    emit itemSelectionChanged();
}

std::vector<RunSummary> RunTable::chosen() const
{
    std::vector<RunSummary> chosen;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isSelected())
            chosen.push_back(static_cast<const Row*>(topLevelItem(index))->run());
    }
    return chosen;
}

} // namespace headroom
