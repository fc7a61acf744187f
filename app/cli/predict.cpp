#include "app/cli/replies.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/inference/inference.h"

namespace headroom {

namespace {

Reply predictWithRun(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QStringList paths = arguments.paths({"RUN", "IMAGE|FOLDER|VIDEO"});
    // It filters boxes, so classes and masks pass whatever it is.
    bool isNumber = false;
    const double minScore = arguments.value("min-score").toDouble(&isNumber);
    const bool isScore = isNumber && minScore >= 0 && minScore <= 1;
    if (arguments.has("min-score") && !isScore)
        throw InputError(Tr::tr("--min-score takes a number from 0 to 1."));

    const ModelChoice model{paths[0], arguments.checkpoint(CheckpointChoice::Kind::Best),
                            arguments.assignments(),
                            [&](const QString& text) { invocation.console.warn(text); }, minScore};
    const PredictionSummary summary = predict(model, paths[1], arguments.required("out"),
                                              invocation.console.monitor(Tr::tr("Images:"), invocation.stop));
    if (!summary.problems.empty())
        invocation.console.say(textOf(summary.problems).trimmed());
    Reply reply{{{"file", summary.file},
                 {"predictions", jsonInteger(summary.predictions)},
                 {"problems", jsonOf(summary.problems)}},
                fill(Tr::tr("Predictions: %1, in %2"), formatCount(summary.predictions), summary.file) +
                    '\n'};
    if (!summary.table.isEmpty()) {
        reply.json["csv"] = summary.table;
        reply.text += fill(Tr::tr("As a table for DeepLabCut's tools: %1"), summary.table) + '\n';
    }
    return reply;
}

} // namespace

Command predictCommand()
{
    return {.name = "predict",
            .usage = "RUN IMAGE|FOLDER|VIDEO --out DIR [--min-score S] [--checkpoint best|last|STEP]",
            .summary = Tr::tr("Writes a model's answers to DIR/predictions.jsonl."),
            .valueOptions = {"out", "checkpoint", "min-score"},
            .run = predictWithRun};
}

} // namespace headroom
