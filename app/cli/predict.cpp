#include "app/cli/replies.h"
#include "app/cli/track_arguments.h"
#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/inference/inference.h"
#include "core/io/files.h"

namespace headroom {
namespace {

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
    ModelChoice model = invocation.model(paths[0]);
    const TrackingOptions tracking = takeTrackingOptions(model.overrides);
    const bool tracks = arguments.has("track") || tracking.animals;
    const PredictionRequest request{paths[1],
                                    live && !arguments.has("write") && !tracks ? arguments.value("out")
                                                                               : arguments.required("out"),
                                    arguments.fraction("min-score"),
                                    formatsIn(arguments, outputFormats()),
                                    live,
                                    arguments.pixelSize(),
                                    tracks ? std::optional(tracking) : std::nullopt};
    const PredictionSummary summary =
        predict(model, request,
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
    if (tracks || summary.tracks > 0) {
        reply.json["tracks"] = jsonInteger(summary.tracks);
        reply.text += fill(Tr::tr("Tracks: %1"), formatCount(summary.tracks)) + '\n';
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
            .usage = "RUN IMAGE|FOLDER|VIDEO|CAMERA --out DIR [--track [animals=N]] "
                     "[--write coco,yolo,voc,masks,rois,csv,drawn,slp,mot,trails] "
                     "[--min-score S] [--scale 0.65um] [--frames N] [--checkpoint best|last|STEP]",
            .summary =
                Tr::tr("Writes a model's predictions to DIR/predictions.jsonl, and in other tools' formats."),
            .flags = {"track"},
            .valueOptions = {"out", "checkpoint", "frames", "min-score", "scale", "write"},
            .run = predictWithRun};
}

} // namespace headroom
