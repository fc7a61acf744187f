#include "core/export/model_card.h"

#include "core/tasks/parameters/parameter_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace headroom {
namespace {

template <typename Json>
QString textOf(const Json& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

template <typename T>
QJsonArray listOf(const std::vector<T>& values)
{
    QJsonArray list;
    for (const T value : values)
        list.append(static_cast<double>(value));
    return list;
}

QJsonObject resizingOf(const Framing& framing)
{
    QJsonObject rule{{"tile", framing.tile}, {"shrink_with", "area"}, {"enlarge_with", "linear"}};
    if (framing.stretches || framing.resolution.kind == Resolution::Kind::Exact) {
        const cv::Size size = framing.scaledSize({});
        rule["mode"] = "stretch";
        rule["width"] = size.width;
        rule["height"] = size.height;
    } else if (framing.resolution.kind == Resolution::Kind::ShorterSide) {
        rule["mode"] = "shorter_side";
        rule["shorter_side"] = framing.resolution.width;
        rule["max_side"] = framing.maxSide;
    } else if (framing.resolution.kind == Resolution::Kind::Scale) {
        rule["mode"] = "scale";
        rule["scale"] = framing.resolution.percent / 100.0;
    } else {
        rule["mode"] = "native";
    }
    return rule;
}

QJsonObject pixelsOf(const DataProfile& profile)
{
    const PixelFormat& format = profile.pixels;
    QJsonObject pixels{{"mean", listOf(profile.mean)}, {"deviation", listOf(profile.deviation)}};
    QJsonArray sources;
    QJsonArray ranges;
    for (int channel = 0; channel < format.channels; ++channel) {
        sources.append(format.sourceOf(channel));
        ranges.append(QJsonArray{format.levelsOf(channel).black, format.levelsOf(channel).white});
    }
    if (format.isGreyOrRgb()) {
        pixels["channels"] = format.channels == 1 ? "grey" : "rgb";
    } else {
        pixels["channels"] = "numbered";
        pixels["source_channels"] = sources;
    }
    if (format.isHighBitDepth && format.isGreyOrRgb())
        pixels["range"] = ranges.first();
    else if (format.isHighBitDepth)
        pixels["ranges"] = ranges;
    if (format.usesMetadata && format.chosen.empty())
        pixels["ground"] = PixelFormat::backgroundGrey;
    return pixels;
}

} // namespace

ModelCard modelCardOf(const Recipe& recipe, std::int64_t step)
{
    const DataProfile& profile = recipe.profile;
    ModelCard card{
        {"task", recipe.task().name()},
        {"model", parameter("model").text(recipe.settings)},
        {"step", QString::number(step)},
        {"classes", textOf(QJsonArray::fromStringList(profile.classes))},
        {"resize", textOf(resizingOf(recipe.framing))},
        {"training_size", textOf(QJsonArray{recipe.framing.canvas.width, recipe.framing.canvas.height})},
        {"pixels", textOf(pixelsOf(profile))}};
    if (!profile.classIds.empty())
        card["class_ids"] = textOf(listOf(profile.classIds));
    if (recipe.labels().classesAreKeypoints) {
        QJsonArray edges;
        for (const auto& [from, to] : profile.skeleton.edges)
            edges.append(QJsonArray{from, to});
        card["skeleton"] = textOf(edges);
    }
    return card;
}

} // namespace headroom
