// Writes Ultralytics' layout: data.yaml, images/<split> and labels/<split>. All lines of a dataset must be of
// one kind, so they hold keypoints if there are any, or else outlines if there are any, or else boxes.

#include "core/annotations/region.h"
#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/common/derived_labels.h"
#include "core/formats/common/output_files.h"
#include "core/formats/common/output_text.h"
#include "core/formats/project/project_reader.h"
#include "core/formats/yolo/yolo_text.h"

namespace headroom {
namespace {

/// A line holds one polygon within the image, so any other region is traced.
std::vector<cv::Point2f> polygonOf(const Instance& object, cv::Size image)
{
    const Shapes& region = object.region();
    const auto* const own = region.size() == 1 ? std::get_if<Shape::Polygon>(&region.front().form) : nullptr;
    if (own != nullptr && own->corners.size() >= 3 &&
        region.front().bounds().fractionWithin(Bounds::of(extentOf(image))) == 1)
        return own->corners;
    const std::vector<cv::Point2f> traced = outlineOf(bitmapOf(region, image));
    return traced.empty() ? Shape::rectangle(object.bounds).corners : traced;
}

QByteArray numbersOf(const Instance& object, cv::Size image, const WriteRequest& request)
{
    const Extent extent = extentOf(image);
    if (request.counts.has(Content::Keypoints)) {
        Pose pose = object.keypoints();
        pose.resize(request.schema.keypoints.size());
        return yoloBox(object.bounds, extent) + yoloKeypoints(pose, extent);
    }
    const bool hasOutlines = request.counts.has(Content::Regions) || !request.counts.hasObjects();
    return hasOutlines ? yoloPolygon(polygonOf(object, image), extent) : yoloBox(object.bounds, extent);
}

/// Ultralytics flips no image without "flip_idx", which suits a skeleton whose pairs are unknown.
QByteArray keypointKeys(const LabelSchema& schema, qsizetype classes)
{
    QByteArray yaml = "kpt_shape: [" + QByteArray::number(schema.keypoints.size()) + ", 3]\nkpt_names:\n";
    for (qsizetype index = 0; index < classes; ++index)
        yaml += "  " + QByteArray::number(index) + ": " + yamlList(schema.keypoints) + '\n';
    if (const auto& pairs = schema.skeleton.flipPairs) {
        QByteArrayList partners;
        while (partners.size() < schema.keypoints.size())
            partners.append(QByteArray::number(partners.size()));
        for (const auto& [one, other] : *pairs)
            partners.swapItemsAt(one, other);
        yaml += "flip_idx: [" + partners.join(", ") + "]\n";
    }
    QStringList edges;
    for (const auto& [from, to] : schema.skeleton.edges)
        edges.append(fill("[%1, %2]", from, to));
    return yaml + "skeleton: [" + edges.join(", ").toUtf8() + "]\n";
}

/// In a label project, crowds cover what has yet to be labelled.
void checkComplete(const Dataset& dataset)
{
    QStringList partial;
    for (const Sample& sample : dataset.samples) {
        if (std::ranges::count(sample.annotations.instances, Box::Role::Crowd,
                               [](const Instance& each) { return each.role; }) > 0)
            partial.append(dataset.keyOf(sample));
    }
    if (!partial.isEmpty())
        throw InputError(fill(
            Tr::tr("%1: YOLO has no areas to ignore, so it would take all that is not labelled in %2 for "
                   "background. Complete such images, leave them out with exclude=, or convert to COCO."),
            dataset.root, firstFewOf(partial)));
}

std::int64_t write(const WriteRequest& request)
{
    if (request.dataset.format == projectFormatName)
        checkComplete(request.dataset);
    const OutputObjects objects(request);
    const std::int64_t count = saveImages(request, {imageFolderBySplit}, [&](const SavedImage& image) {
        QByteArray lines;
        for (const Instance& object : objects.of(image.sample)) {
            if (object.role != Box::Role::Crowd)
                lines += QByteArray::number(object.classIndex) +
                         numbersOf(object, image.sample.image.size, request) + '\n';
        }
        writeDraft(fill("%1/labels/%2/%3.txt", request.folder, nameOf(image.sample.split), image.stem),
                   lines);
    });

    QByteArray
        yaml; // Without "path", the folders are relative to this file. "val" is required, but may be empty.
    for (const Split split : allSplits)
        yaml += fill(request.dataset.indicesIn(split).empty() ? "%1:\n" : "%1: images/%1\n", nameOf(split))
                    .toUtf8();
    yaml += "names: " + yamlList(objects.classes()) + '\n';
    if (request.counts.has(Content::Keypoints))
        yaml += keypointKeys(request.schema, objects.classes().size());
    writeDraft(request.folder + "/data.yaml", yaml);
    return count;
}

Treatment treatment(const LabelCounts& counts)
{
    using enum Content;
    Treatment own{{Keypoints, {}},
                  {HiddenKeypoints, {}},
                  {Edges, {}},
                  {FlipPairs, {}},
                  {ClassIds, Tr::tr("Classes are numbered from 0, which changes their ids (%1).")},
                  {Crowds, Tr::tr("Crowds (%1) are left out, so their areas count as background.")},
                  {OutsideKeypoints, Tr::tr("Keypoints outside their image (%1) become unlabelled.")}};
    if (counts.has(Regions) && !counts.has(Keypoints))
        own.insert(
            {{Regions, {}},
             {WithoutBox, {}},
             {LooseBoxes, Tr::tr("Boxes that differ from their outline (%1) become the box around it.")},
             {WithoutRegion, Tr::tr("Objects without an outline (%1) get their box as one.")}});
    return OutputObjects::treatmentWith(counts, own);
}

} // namespace

FormatWriter yoloWriter()
{
    return {.name = "yolo",
            .title = "YOLO (Ultralytics)",
            .summary = Tr::tr("Boxes, outlines or keypoints, in a text file for each image."),
            .needs = {Content::Boxes, Content::Regions, Content::Keypoints, Content::Masks},
            .treatment = treatment,
            .write = write};
}

} // namespace headroom
