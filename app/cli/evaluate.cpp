#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/review/report.h"
#include "core/review/review_json.h"
#include "core/runs/output_paths.h"

namespace headroom {
namespace {

Subset subsetIn(const Arguments& arguments)
{
    if (!arguments.has("split") || arguments.value("split") == "all")
        return {.isAll = arguments.has("split")};
    const auto* const split =
        std::ranges::find(allSplits, arguments.value("split"), [](Split each) { return nameOf(each); });
    if (split == allSplits.end())
        throw InputError(Tr::tr("--split takes train, val, test or all."));
    return {*split};
}

Reply replyFor(const Evaluation& evaluation, Console& console)
{
    std::ranges::for_each(evaluation.caveats, console.warningHandler());
    const Validation& result = evaluation.validation;
    return {{{"metrics", result.metrics.toJson()},
             {"loss", result.loss},
             {"step", jsonInteger(result.step)},
             {"images", jsonInteger(evaluation.images)},
             {"trained_on", jsonInteger(evaluation.trainedOn)}},
            fill(Tr::tr("The checkpoint of step %1, on %Ln images, of which it was trained on %2:", nullptr,
                        static_cast<int>(evaluation.images)),
                 result.step, formatCount(evaluation.trainedOn)) +
                '\n' + textOf(result.metrics)};
}

Reply evaluateRun(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const ModelChoice model = invocation.model(arguments.paths({"RUN"}).first());
    const ProgressMonitor monitor = invocation.console.monitor(Tr::tr("Images:"), invocation.stop);
    const std::optional<double> scoreThreshold = arguments.fraction("threshold");
    if (!arguments.has("report") && !arguments.has("details"))
        return replyFor(evaluate(model, monitor, subsetIn(arguments)), invocation.console);

    const QString report = arguments.has("report") ? absolutePath(arguments.required("report")) : QString();
    if (!report.isEmpty()) // A bad path should fail before the long evaluation.
        checkOutputFile(report, "html", Run::open(model.runFolder, ignoreWarning));
    const auto shared = std::make_shared<const Review>(review(model, subsetIn(arguments), monitor));
    const Review& reviewed = *shared;
    const int threshold = scoreThreshold ? qRound(100 * *scoreThreshold) : reviewed.defaultThreshold();
    Reply reply = replyFor(reviewed.evaluation, invocation.console);
    if (arguments.has("details")) {
        reply.json["metrics"] = reviewed.metricsWith(reviewed.confusionAt(threshold)).toJson();
        reply.writeLargeFields = [shared, threshold](QFileDevice& output) {
            writeDetails(*shared, threshold, output);
        };
        reply.text += Tr::tr("The worst samples:") + '\n';
        for (int index = 0; index < std::min<std::int64_t>(std::ssize(reviewed.cases), 10); ++index)
            reply.text += fill("  %1: %2\n", reviewed.sampleOf(index).image.location(),
                               reviewed.describe(index, threshold));
    }
    if (!report.isEmpty()) {
        writeReport(reviewed, threshold, report, invocation.stop);
        reply.json["report"] = report;
        reply.text += fill(Tr::tr("The report is in %1"), report) + '\n';
    }
    return reply;
}

} // namespace

Command evaluateCommand()
{
    return {.name = "evaluate",
            .usage = "RUN [data=DATASET] [--split train|val|test|all] [--report FILE.html] [--details] "
                     "[--threshold S] [--checkpoint best|last|STEP]",
            .summary = Tr::tr("Scores a model on its validation images, or on other labelled ones."),
            .flags = {"details"},
            .valueOptions = {"checkpoint", "split", "report", "threshold"},
            .run = evaluateRun};
}

} // namespace headroom
