#include "widgets/sweep/trial_plot.h"

#include "core/tasks/metric_text.h"

namespace headroom {
namespace {

double costOf(TrialPlot::Against against, const SweepTrial& trial)
{
    if (against == TrialPlot::Against::PredictionTime)
        return 1000 * trial.predictionSeconds;
    const bool isTraining = against == TrialPlot::Against::TrainingMemory;
    return static_cast<double>(isTraining ? trial.trainingBytes : trial.predictionBytes) / MiB;
}

} // namespace

TrialPlot::TrialPlot()
{
    setAccessibleName(tr("Scores of the trials"));
    setSelectionTolerance(spacing::wide);
    yAxis->ticker()->setTickCount(4);
    connect(this, &QCustomPlot::plottableClick, this,
            [this](const QCPAbstractPlottable* clicked) { emit trialChosen(clicked->name()); });
}

void TrialPlot::showTrials(const SweepController::Snapshot& snapshot, const TrialLook& look, Against against)
{
    clearPlottables();
    yAxis->setLabel(titleOfMetric(snapshot.sweep.score.key));
    if (against == Against::Steps)
        addCurves(snapshot, look);
    else
        addCosts(snapshot.sweep, look, std::bind_front(costOf, against));
    rescaleAxes();
    xAxis->setRange(0, 1.05 * xAxis->range().upper);
    yAxis->scaleRange(1.15);
    replot(rpQueuedReplot);
}

void TrialPlot::addCurves(const SweepController::Snapshot& snapshot, const TrialLook& look)
{
    for (const SweepTrial* const trial : look.paintOrderOf(snapshot.sweep)) {
        QCPGraph* const curve = addGraphOf(*trial, look.penOf(snapshot.sweep, *trial));
        curve->setScatterStyle({QCPScatterStyle::ssDisc, 4});
        for (const Validation& each : snapshot.curves.at(trial->name))
            curve->addData(static_cast<double>(each.step), each.score);
    }
}

void TrialPlot::addCosts(const Sweep& sweep, const TrialLook& look,
                         const std::function<double(const SweepTrial&)>& cost)
{
    QCPGraph* const front = addGraph();
    front->setName("paretoFront");
    front->setSelectable(QCP::stNone);
    front->setPen(QPen(ink::green, 1.5, Qt::DashLine));
    front->setLineStyle(QCPGraph::lsStepLeft);
    for (const SweepTrial* const trial : sweep.paretoFront(cost))
        front->addData(cost(*trial), trial->scores.back().score);
    for (const SweepTrial* const trial : look.paintOrderOf(sweep)) {
        if (trial->scores.empty())
            continue;
        // The score of a paused trial is no final one, so it gets only a ring.
        const bool isFinished = trial->status == SweepTrial::Status::Finished;
        QCPGraph* const point = addGraphOf(*trial, {look.penOf(sweep, *trial).color(), 1.5});
        point->setScatterStyle(
            {isFinished ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssCircle, isFinished ? 9.0 : 6.0});
        point->addData(cost(*trial), trial->scores.back().score);
    }
}

QCPGraph* TrialPlot::addGraphOf(const SweepTrial& trial, const QPen& pen)
{
    QCPGraph* const graph = addGraph();
    graph->setName(trial.name);
    graph->setPen(pen);
    return graph;
}

} // namespace headroom
