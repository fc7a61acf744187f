#include "widgets/sweep/trial_table.h"

#include "core/base/text.h"
#include "core/tasks/metric_text.h"
#include "widgets/common/controls.h"

#include <QHeaderView>

namespace headroom {
namespace {

QString standingOf(const SweepTrial& trial, const Sweep& sweep)
{
    using Status = SweepTrial::Status;
    if (trial.status == Status::Paused && trial.steps > 0)
        return fill(TrialTable::tr("Paused at %1%"), 100 * trial.step / trial.steps);
    if (trial.status != Status::Finished)
        return titleOf(trial.status);
    if (!trial.repeats.isEmpty())
        return TrialTable::tr("Another seed");
    if (&trial == sweep.best())
        return TrialTable::tr("Best");
    return sweep.isWithinNoise(trial) ? TrialTable::tr("Within noise") : titleOf(trial.status);
}

QStringList cellsOf(const SweepTrial& trial, const Sweep& sweep)
{
    QStringList cells{trial.name, standingOf(trial, sweep),
                      trial.scores.empty() ? QString()
                                           : formatMetric(sweep.score.key, trial.scores.back().score)};
    for (const Variation& variation : sweep.variations)
        cells.append(trial.changes.at(variation.parameter->key));
    return cells << (trial.predictionBytes > 0 ? formatBytes(trial.predictionBytes) : QString())
                 << (trial.predictionSeconds > 0 ? formatMilliseconds(trial.predictionSeconds) : QString());
}

} // namespace

TrialTable::TrialTable()
{
    setObjectName("trials");
    setAccessibleName(tr("Trials"));
    setRootIsDecorated(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QTreeWidgetItem* const row = selectedItems().value(0))
            emit trialChosen(row->text(0));
    });
}

void TrialTable::showTrials(const Sweep& sweep, const TrialLook& look)
{
    QStringList titles{tr("Trial"), tr("Status"), titleOfMetric(sweep.score.key)};
    for (const Variation& variation : sweep.variations)
        titles.append(variation.parameter->label.translated());
    titles << tr("Memory to predict") << tr("Prediction time");
    setColumnCount(static_cast<int>(titles.size()));
    setHeaderLabels(titles);

    std::vector<const SweepTrial*> trials = sweep.ranking();
    for (const SweepTrial& trial : sweep.trials) {
        if (std::ranges::count(trials, &trial) == 0)
            trials.push_back(&trial);
    }
    std::erase_if(trials, [&](const SweepTrial* trial) { return look.filteredOut.contains(trial->name); });

    // The rows stay and get new texts, so that the table keeps its place and its focus.
    const QSignalBlocker blocker(this);
    while (topLevelItemCount() > std::ssize(trials))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 0; const SweepTrial* const trial : trials) {
        QTreeWidgetItem* const row =
            index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        for (int column = 0; const QString& cell : cellsOf(*trial, sweep))
            row->setText(column++, cell);
        row->setToolTip(1, trial->reason.isEmpty() ? QString() : plainToolTip(inWindowWords(trial->reason)));
        if (trial->name != look.selected)
            row->setSelected(false);
        else if (!row->isSelected())
            setCurrentItem(row, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        ++index;
    }
}

} // namespace headroom
