#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/training/lr_finder.h"

namespace headroom {
namespace {

/// Every fifth smoothed loss with a bar of its size.
QString curveText(const LrCurve& curve)
{
    constexpr std::size_t stride = 5;
    constexpr double longestBar = 40;
    const std::vector<LrCurve::Point> points = curve.smoothed();
    QList<QStringList> rows{{Tr::tr("Learning rate"), Tr::tr("Loss"), {}}};
    for (std::size_t index = 0; index < points.size(); index += stride) {
        const auto [learningRate, loss] = points[index];
        const double fraction = std::min(loss / points.front().loss / 1.5, 1.0);
        rows.append({QString::number(learningRate, 'e', 1), QString::number(loss, 'f', 4),
                     QString(fraction > 0 ? qRound(longestBar * fraction) : 0, '#')});
    }
    return tabulate(rows);
}

Reply lrFind(const Invocation& invocation)
{
    Console& console = invocation.console;
    const EventSink printer = eventPrinter(console);
    const ProgressMonitor steps = console.monitor(Tr::tr("Trying learning rates:"), {});
    const LrCurve curve = findLearningRate(invocation.arguments.settings(console.warningHandler()),
                                           invocation.arguments.settingsBeforeOverrides(), invocation.stop,
                                           [&](const TrainingEvent& event) {
                                               if (const auto* const done = std::get_if<StepDone>(&event))
                                                   steps.report(done->record.step, rangeTestSteps);
                                               else
                                                   printer(event);
                                           });

    QJsonArray points;
    for (const auto& [learningRate, loss] : curve.points())
        points.append(QJsonArray{learningRate, loss});
    Reply reply{{{"curve", points}, {"suggestion", QJsonValue()}}, curveText(curve)};
    if (const std::optional<double> suggestion = curve.suggestion()) {
        reply.json["suggestion"] = *suggestion;
        reply.text += fill(Tr::tr("Suggested: lr=%1"), *suggestion) + '\n';
    } else {
        console.report(noSuggestionNotice());
    }
    return reply;
}

} // namespace

Command lrFindCommand()
{
    return {.name = "lr-find",
            .usage = "[CONFIG.yaml] [key=value ...]",
            .summary =
                Tr::tr("Tries learning rates for a hundred steps, and suggests one. It writes nothing."),
            .run = lrFind};
}

} // namespace headroom
