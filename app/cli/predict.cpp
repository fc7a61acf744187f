#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/inference/inference.h"
#include "core/io/files.h"

namespace headroom {
namespace {

std::set<OutputFormat> formatsIn(const Arguments& arguments)
{
    const std::vector<OutputTraits> known = outputFormats();
    QStringList names;
    std::ranges::transform(known, std::back_inserter(names), &OutputTraits::name);
    std::set<OutputFormat> formats;
    for (const QString& name : arguments.values("write")) {
        if (!names.contains(name))
            throw InputError(
                fill(Tr::tr("--write has no format “%1”. The choices are: %2."), name, names.join(", ")));
        formats.insert(known[names.indexOf(name)].format);
    }
    return formats;
}

std::optional<PredictionRequest::Live> liveSourceIn(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const std::optional<CameraAddress> camera = arguments.cameraAt(1);
    const std::int64_t frames = arguments.value("frames").toLongLong();
    if (arguments.has("frames") && (!camera || frames < 1))
        throw InputError(Tr::tr("--frames is for a camera, and takes a number from 1."));
    if (!camera)
        return std::nullopt;
    const auto show = [&console = invocation.console, frames,
                       done = std::int64_t{0}](const LiveRate& rate, const QString& answer) mutable {
        console.showProgress(++done, frames, [&] { return rate.text() + "  " + oneLine(answer); });
    };
    return {{*camera, frames > 0 ? std::optional(frames) : std::nullopt, show}};
}

Reply predictWithRun(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QStringList paths = arguments.paths({"RUN", "IMAGE|FOLDER|VIDEO|CAMERA"});
    const std::optional<PredictionRequest::Live> live = liveSourceIn(invocation);
    const PredictionRequest request{paths[1],
                                    live && !arguments.has("write") ? arguments.value("out")
                                                                    : arguments.required("out"),
                                    arguments.fraction("min-score"),
                                    formatsIn(arguments),
                                    live,
                                    arguments.pixelSize()};
    const PredictionSummary summary =
        predict(invocation.model(paths[0]), request,
                live ? ProgressMonitor{invocation.stop}
                     : invocation.console.monitor(Tr::tr("Predicted:"), invocation.stop));
    if (!summary.problems.empty())
        invocation.console.printLine(textOf(summary.problems).trimmed());
    for (const Problem& problem : summary.problems)
        invocation.console.record(noticeOf(problem));

    Reply reply{{{"file", summary.file.isEmpty() ? QJsonValue() : summary.file},
                 {"videos", QJsonArray::fromStringList(summary.videos)},
                 {"predictions", jsonInteger(summary.predictions)},
                 {"problems", jsonOf(summary.problems)}},
                fill(Tr::tr("Predictions: %1, in %2"), formatCount(summary.predictions),
                     summary.videos.isEmpty() ? summary.file : request.outputFolder) +
                    '\n'};
    if (const std::optional<LiveRate> rate = summary.liveRate) {
        reply.json["frames_per_second"] = rate->framesPerSecond;
        reply.json["latency_seconds"] = rate->latency;
        reply.json["dropped_frames"] = jsonInteger(rate->dropped);
        reply.text = (summary.file.isEmpty() ? QString() : reply.text) + rate->text() + '\n';
    }
    for (const auto& [format, path] : summary.written) {
        reply.json[traitsOf(format).name] = path;
        reply.text += fill("%1: %2\n", traitsOf(format).title, path);
    }
    return reply;
}

} // namespace

Command predictCommand()
{
    return {.name = "predict",
            .usage = "RUN IMAGE|FOLDER|VIDEO|CAMERA --out DIR [--write coco,yolo,voc,masks,rois,csv,drawn] "
                     "[--min-score S] [--scale 0.65um] [--frames N] [--checkpoint best|last|STEP]",
            .summary =
                Tr::tr("Writes a model's predictions to DIR/predictions.jsonl, and in other tools' formats."),
            .valueOptions = {"out", "checkpoint", "frames", "min-score", "scale", "write"},
            .run = predictWithRun};
}

} // namespace headroom
