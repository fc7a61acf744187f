#include "core/projects/records.h"

#include "core/annotations/region.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/media/mask_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace headroom {
namespace {

constexpr int tileSide = 256;
constexpr std::array recordKindNames{"schema", "state", "object", "tile", "imported", "conflict"};
constexpr std::array labelKindNames{"tags", "mask", "boxes", "keypoints", "regions"};
constexpr std::array roleNames{"object", "difficult", "crowd"};

template <typename Enum>
Enum named(const auto& names, const QString& name)
{
    const auto found = std::ranges::find(names, name, [](const char* each) { return QString(each); });
    checkRecord(found != names.end());
    return static_cast<Enum>(found - names.begin());
}

QByteArray textOf(const QJsonObject& json)
{
    return json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject parsed(const QByteArray& record)
{
    const QJsonDocument document = QJsonDocument::fromJson(record);
    checkRecord(document.isObject() || record.isEmpty());
    return document.object();
}

template <typename Values, typename Convert>
QJsonArray arrayOf(const Values& values, Convert convert)
{
    QJsonArray array;
    for (const auto& value : values)
        array.append(convert(value));
    return array;
}

template <typename Convert>
auto vectorOf(const QJsonValue& array, Convert convert)
{
    std::vector<std::invoke_result_t<Convert, QJsonValue>> values;
    for (const QJsonValue value : array.toArray())
        values.push_back(convert(value));
    return values;
}

/// Coordinates are kept to a thousandth of a pixel, so that the text stays short.
QJsonValue coordinate(float value)
{
    return std::round(1000.0 * value) / 1000;
}

float coordinateFrom(const QJsonValue& json)
{
    checkRecord(json.isDouble() && std::abs(json.toDouble()) < unbounded.width);
    return static_cast<float>(json.toDouble());
}

QJsonValue jsonOfBounds(const Bounds& box)
{
    return arrayOf(std::array{box.left, box.top, box.right, box.bottom}, coordinate);
}

Bounds boundsFrom(const QJsonValue& json)
{
    return {coordinateFrom(json[0]), coordinateFrom(json[1]), coordinateFrom(json[2]),
            coordinateFrom(json[3])};
}

QJsonValue jsonOfArea(const cv::Rect& area)
{
    return jsonOfBounds(boundsOf(area));
}

cv::Rect areaFrom(const QJsonValue& json)
{
    const Bounds box = boundsFrom(json);
    return {cv::Point(cvRound(box.left), cvRound(box.top)),
            cv::Point(cvRound(box.right), cvRound(box.bottom))};
}

QJsonValue jsonOfPair(const KeypointPair& pair)
{
    return QJsonArray{pair.first, pair.second};
}

int indexFrom(const QJsonValue& json, const ProjectSchema& schema)
{
    checkRecord(json.toInt(-1) >= 0 && json.toInt() < schema.classes.size());
    return json.toInt();
}

QJsonValue jsonOfPoint(const Keypoint& point)
{
    if (!point.isPlaced())
        return {};
    QJsonObject json{{"x", coordinate(point.x)}, {"y", coordinate(point.y)}};
    if (point.isHidden)
        json["hidden"] = true;
    if (point.score != 1)
        json["score"] = coordinate(point.score);
    return json;
}

Keypoint pointFrom(const QJsonValue& json)
{
    return json.isNull() ? Keypoint()
                         : Keypoint{coordinateFrom(json["x"]), coordinateFrom(json["y"]),
                                    static_cast<float>(json["score"].toDouble(1)), json["hidden"].toBool()};
}

/// One polygon keeps its corners, which can be dragged. Any other region becomes its pixels.
void addRegion(QJsonObject& json, const Shapes& region)
{
    if (const auto* const polygon = std::get_if<Shape::Polygon>(&region.front().form);
        polygon != nullptr && region.size() == 1) {
        json["polygon"] = arrayOf(polygon->corners, [](cv::Point2f corner) {
            return QJsonArray{coordinate(corner.x), coordinate(corner.y)};
        });
        return;
    }
    const auto runs = std::get<Shape::Runs>(objectOf(bitmapOf(region, unbounded)).region().front().form);
    json["area"] = jsonOfArea(runs.area);
    json["runs"] = arrayOf(runs.lengths, [](std::uint32_t length) { return qint64{length}; });
}

Shape shapeFrom(const QJsonObject& json)
{
    if (json.contains("polygon"))
        return {Shape::Polygon{vectorOf(json["polygon"], [](const QJsonValue& corner) {
            return cv::Point2f(coordinateFrom(corner[0]), coordinateFrom(corner[1]));
        })}};
    const Shape::Runs runs{areaFrom(json["area"]), false,
                           vectorOf(json["runs"], [](const QJsonValue& length) {
                               return static_cast<std::uint32_t>(length.toInteger());
                           })};
    checkRecord(std::accumulate(runs.lengths.begin(), runs.lengths.end(), std::int64_t{0}) ==
                pixelCount(runs.area.size()));
    return {runs};
}

Instance objectFrom(const QByteArray& record, std::int64_t number, const ProjectSchema& schema)
{
    const QJsonObject json = parsed(record);
    Instance object;
    Instance::Parts& parts = object.edit();
    parts.id = number;
    object.score = static_cast<float>(json["score"].toDouble(1));
    if (schema.traits().classesAreKeypoints) {
        parts.keypoints = vectorOf(json["keypoints"], pointFrom);
        checkRecord(std::ssize(parts.keypoints) <= schema.classes.size());
        parts.keypoints.resize(schema.classes.size());
        return object;
    }
    object.classIndex = indexFrom(json["class"], schema);
    object.role = named<Box::Role>(roleNames, json["role"].toString("object"));
    object.bounds = boundsFrom(json["box"]);
    if (json.contains("polygon") || json.contains("runs"))
        parts.region = {shapeFrom(json)};
    return object;
}

void applyState(ImageLabels& labels, const QByteArray& record, const ProjectSchema& schema)
{
    const QJsonObject json = parsed(record);
    labels.annotations.tags.clear();
    if (json.contains("tag"))
        labels.annotations.tags.push_back(indexFrom(json["tag"], schema));
    labels.isComplete = json["complete"].toBool();
    labels.completeAreas = vectorOf(json["complete_areas"], areaFrom);
    labels.dismissed = vectorOf(json["dismissed"], boundsFrom);
    labels.dismissedModel = json["dismissed_model"].toInt(-1);
    labels.isEdited = json["edited"].toBool();
}

/// Tiles are numbered row by row.
cv::Rect areaOfTile(std::int64_t number, cv::Size image)
{
    const int columns = divideUp(image.width, tileSide);
    checkRecord(number >= 0 && number < std::int64_t{columns} * divideUp(image.height, tileSide));
    const cv::Point place(static_cast<int>(number % columns), static_cast<int>(number / columns));
    return cv::Rect(place * tileSide, cv::Size(tileSide, tileSide)) & cv::Rect({}, image);
}

void applyTile(cv::Mat& mask, const QByteArray& record, std::int64_t number, const ProjectSchema& schema)
{
    cv::Mat tile = mask(areaOfTile(number, mask.size()));
    if (record.isEmpty()) {
        tile = ignoredPixel;
        return;
    }
    const cv::Mat stored = decodeStored(record, nameOf(RecordKind::Tile));
    checkRecord(stored.type() == CV_8U && stored.size() == tile.size() &&
                cv::countNonZero((stored >= static_cast<double>(schema.classes.size())) &
                                 (stored != ignoredPixel)) == 0);
    stored.copyTo(tile);
}

} // namespace

void checkRecord(bool isValid)
{
    if (!isValid)
        throw InputError(Tr::tr("A record of the label project is damaged. Every run that was trained on the "
                                "project has a copy of its labels."));
}

QString nameOf(RecordKind kind)
{
    return recordKindNames.at(static_cast<std::size_t>(kind));
}

RecordKind recordKindNamed(const QString& name)
{
    return named<RecordKind>(recordKindNames, name);
}

QByteArray recordOf(const ProjectSchema& schema)
{
    QJsonObject formerNames;
    for (const auto& [former, present] : schema.formerNames)
        formerNames[former] = present;
    QJsonObject json{{"labels", labelKindNames.at(static_cast<std::size_t>(schema.kind))},
                     {"classes", QJsonArray::fromStringList(schema.classes)},
                     {"edges", arrayOf(schema.skeleton.edges, jsonOfPair)},
                     {"former_names", formerNames}};
    if (schema.skeleton.flipPairs)
        json["flip_pairs"] = arrayOf(*schema.skeleton.flipPairs, jsonOfPair);
    return textOf(json);
}

ProjectSchema schemaFrom(const QByteArray& record)
{
    const QJsonObject json = parsed(record);
    ProjectSchema schema{named<LabelKind>(labelKindNames, json["labels"].toString()),
                         json["classes"].toVariant().toStringList()};
    checkRecord(!schema.traits().isPerPixel ||
                (!schema.classes.isEmpty() && schema.classes.size() <= ignoredPixel));
    const auto pairFrom = [&](const QJsonValue& pair) {
        return KeypointPair(indexFrom(pair[0], schema), indexFrom(pair[1], schema));
    };
    schema.skeleton.edges = vectorOf(json["edges"], pairFrom);
    if (json.contains("flip_pairs"))
        schema.skeleton.flipPairs = vectorOf(json["flip_pairs"], pairFrom);
    const QJsonObject formerNames = json["former_names"].toObject();
    for (const QString& former : formerNames.keys())
        schema.formerNames[former] = formerNames[former].toString();
    return schema;
}

QByteArray recordOf(const Instance& object)
{
    QJsonObject json;
    if (object.hasBox())
        json = {{"class", object.classIndex}, {"box", jsonOfBounds(object.bounds)}};
    else
        json["keypoints"] = arrayOf(object.keypoints(), jsonOfPoint);
    if (!object.region().empty())
        addRegion(json, object.region());
    if (object.role != Box::Role::Object)
        json["role"] = roleNames.at(static_cast<std::size_t>(object.role));
    if (object.score != 1)
        json["score"] = coordinate(object.score);
    return textOf(json);
}

QByteArray stateRecordOf(const ImageLabels& labels)
{
    QJsonObject json;
    const auto addIf = [&](bool isNeeded, const char* key, const QJsonValue& value) {
        if (isNeeded)
            json[key] = value;
    };
    addIf(!labels.annotations.tags.empty(), "tag", labels.annotations.tag());
    addIf(labels.isComplete, "complete", true);
    addIf(!labels.completeAreas.empty(), "complete_areas", arrayOf(labels.completeAreas, jsonOfArea));
    addIf(!labels.dismissed.empty(), "dismissed", arrayOf(labels.dismissed, jsonOfBounds));
    addIf(labels.dismissedModel >= 0, "dismissed_model", labels.dismissedModel);
    addIf(labels.isEdited, "edited", true);
    return textOf(json);
}

Records tilesOf(ImageId image, const cv::Mat& mask, cv::Rect area)
{
    Records tiles;
    for (int number = 0; number < divideUp(mask.cols, tileSide) * divideUp(mask.rows, tileSide); ++number) {
        if (const cv::Rect tile = areaOfTile(number, mask.size()); !(tile & area).empty())
            tiles[{image, RecordKind::Tile, number}] =
                cv::countNonZero(mask(tile) != ignoredPixel) > 0 ? encodePng(mask(tile)) : QByteArray();
    }
    return tiles;
}

Records recordsOf(ImageId image, const ImageLabels& labels)
{
    const Annotations& annotations = labels.annotations;
    Records records = tilesOf(image, annotations.mask, {{}, annotations.mask.size()});
    records[{image, RecordKind::State}] = stateRecordOf(labels);
    for (std::int64_t number = 0; const Instance& object : annotations.instances)
        records[{image, RecordKind::Object, number++}] = recordOf(object);
    std::erase_if(records, [](const auto& record) { return record.second.isEmpty(); });
    return records;
}

Records replacing(const Records& present, ImageId image, const ImageLabels& labels)
{
    Records changes = recordsOf(image, labels);
    for (const auto& [key, value] : present) {
        if (key.image == image && key.kind != RecordKind::Imported && key.kind != RecordKind::Conflict)
            changes.try_emplace(key);
    }
    return changes;
}

void applyRecords(ImageLabels& labels, const Records& records, const ProjectSchema& schema, cv::Size image)
{
    cv::Mat& mask = labels.annotations.mask;
    if (schema.traits().isPerPixel && mask.empty() && !image.empty())
        mask = cv::Mat(image, CV_8U, ignoredPixel);
    std::vector<Instance>& objects = labels.annotations.instances;
    const auto idOf = [](const Instance& object) { return object.parts().id; };
    for (const auto& [key, value] : records) {
        if (key.kind == RecordKind::State) {
            applyState(labels, value, schema);
        } else if (key.kind == RecordKind::Tile) {
            checkRecord(!mask.empty());
            applyTile(mask, value, key.number, schema);
        } else if (key.kind == RecordKind::Object) {
            const auto earlier = std::ranges::equal_range(objects, key.number, {}, idOf);
            const auto place = objects.erase(earlier.begin(), earlier.end());
            if (!value.isEmpty())
                objects.insert(place, objectFrom(value, key.number, schema));
        }
    }
}

ImageLabels labelsFrom(const Records& records, const ProjectSchema& schema, cv::Size image)
{
    ImageLabels labels;
    applyRecords(labels, records, schema, image);
    return labels;
}

} // namespace headroom
