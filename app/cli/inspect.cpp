#include "app/cli/replies.h"
#include "core/annotations/box_json.h"
#include "core/annotations/pose_text.h"
#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/io/files.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/tasks/registry.h"

namespace headroom {

namespace {

QJsonObject sampleJson(const Sample& sample, const QStringList& classes)
{
    QJsonObject json{{"path", sample.image.location()},
                     {"split", nameOf(sample.split)},
                     {"width", sample.image.size.width},
                     {"height", sample.image.size.height}};
    if (sample.image.frame >= 0)
        json["frame"] = sample.image.frame;
    for (const int tag : sample.annotations.tags)
        json["class"] = classes[tag];
    if (sample.mask) {
        QJsonObject pixels;
        for (int index = 0; index < std::ssize(sample.mask->classPixels); ++index) {
            if (sample.shows(index))
                pixels[classes[index]] = jsonInteger(sample.mask->classPixels[index]);
        }
        json["pixels"] = pixels;
    }
    return json;
}

Reply inspect(const Invocation& invocation)
{
    Settings settings;
    settings.data = absolutePath(invocation.arguments.paths({"DATASET"}).first());
    for (const QString& assignment : invocation.arguments.assignments())
        applyOverride(settings, assignment);
    const Dataset dataset = openDataset(
        dataSourceOf(settings), invocation.console.monitor(Tr::tr("Reading images:"), invocation.stop));
    for (const Problem& problem : dataset.problems)
        invocation.console.record(noticeOf(problem));
    const LabelKind labelKind = dataset.profile.labelKind;
    const Task& task = taskFor(settings, labelKind);
    const QStringList& classes = dataset.profile.classes;

    QJsonObject splitsJson;
    QList<QStringList> splitRows;
    for (const Split split : allSplits) {
        if (const auto count = std::ssize(dataset.indicesIn(split)); count > 0) {
            splitsJson[nameOf(split)] = jsonInteger(count);
            splitRows.append({nameOf(split), formatCount(count)});
        }
    }
    if (!dataset.excluded.empty())
        splitRows.append({Tr::tr("excluded"), formatCount(std::ssize(dataset.excluded))});
    QJsonArray classesJson;
    QList<QStringList> classRows;
    for (const std::int64_t count : dataset.classCounts()) {
        classesJson.append(QJsonObject{{"name", classes[classRows.size()]}, {"count", jsonInteger(count)}});
        classRows.append({oneLine(classes[classRows.size()]), formatCount(count)});
    }

    Reply reply{
        {{"task", task.name()},
         {"format", dataset.format},
         {"images", jsonInteger(std::ssize(dataset.samples))},
         {"excluded", jsonInteger(std::ssize(dataset.excluded))},
         {"channels", dataset.profile.pixels.channels},
         {"splits", splitsJson},
         {"classes", classesJson},
         {"keypoints",
          QJsonArray::fromStringList(task.labels().classesAreKeypoints ? classes : QStringList())},
         {"problems", jsonOf(dataset.problems)}},
        fill(Tr::tr("%Ln images for the task “%1”, in the format “%2”:", nullptr,
                    static_cast<int>(dataset.samples.size())),
             task.name(), dataset.format) +
            '\n' + tabulate(splitRows) + fill(Tr::tr("Channels: %1"), dataset.profile.pixels.channels) +
            '\n' +
            fill(task.labels().classesAreKeypoints ? Tr::tr("%1 by keypoint:") : Tr::tr("%1 by class:"),
                 countTitleOf(labelKind)) +
            '\n' + tabulate(classRows) + textOf(dataset.problems)};
    if (invocation.arguments.has("samples")) {
        QJsonArray samples;
        for (const Sample& sample : dataset.samples) {
            QJsonObject json = sampleJson(sample, classes);
            QString labels =
                classes.value(sample.annotations.tag(), sample.mask ? sample.mask->path : QString());
            if (labelKind == LabelKind::Boxes) {
                json["boxes"] = boxesToJson(sample.annotations, classes);
                labels = fill(Tr::tr("boxes: %1"), sample.annotations.instances.size());
            } else if (task.labels().hasRegions) {
                json["objects"] = boxesToJson(sample.annotations, classes);
                labels = fill(Tr::tr("objects: %1"), sample.annotations.instances.size());
            } else if (task.labels().classesAreKeypoints) {
                json["points"] = keypointsToJson(sample.annotations);
                labels = fill(Tr::tr("animals: %1"), countAnimals(sample.annotations.poses()));
            }
            samples.append(json);
            reply.text += fill("%1  %2  %3x%4  %5\n", oneLine(sample.image.location()), nameOf(sample.split),
                               sample.image.size.width, sample.image.size.height, oneLine(labels));
        }
        reply.json["samples"] = samples;
    }
    return reply;
}

} // namespace

Command inspectCommand()
{
    return {.name = "inspect",
            .usage = "DATASET [key=value ...] [--samples]",
            .summary = Tr::tr("Shows a dataset's classes, splits and problems."),
            .flags = {"samples"},
            .run = inspect};
}

} // namespace headroom
