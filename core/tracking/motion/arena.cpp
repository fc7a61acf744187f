#include "core/tracking/motion/arena.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QFile>
#include <QJsonArray>

#include <cmath>
#include <numbers>

namespace headroom {
namespace {

constexpr const char* fileName = "/arena.json";
constexpr int formatVersion = 1;
constexpr const char* example =
    R"({"zones": [{"name": "left", "polygon": [[0, 0], [50, 0], [50, 80], [0, 80]]}]})";

/// Returns nothing unless `json` is a list of so many numbers.
std::vector<double> numbersIn(const QJsonValue& json, std::size_t count)
{
    std::vector<double> numbers;
    for (const QJsonValue each : json.toArray()) {
        if (!each.isDouble())
            return {};
        numbers.push_back(each.toDouble());
    }
    return numbers.size() == count ? numbers : std::vector<double>();
}

/// It is empty if the zone has no valid shape.
QPolygonF outlineOf(const QJsonValue& zone)
{
    if (const std::vector<double> circle = numbersIn(zone["circle"], 3); !circle.empty() && circle[2] > 0)
        return Zone::circle({circle[0], circle[1]}, circle[2]);
    if (const std::vector<double> edges = numbersIn(zone["rectangle"], 4);
        !edges.empty() && edges[2] > edges[0] && edges[3] > edges[1])
        return QRectF(QPointF(edges[0], edges[1]), QPointF(edges[2], edges[3]));
    QPolygonF outline;
    for (const QJsonValue corner : zone["polygon"].toArray()) {
        const std::vector<double> place = numbersIn(corner, 2);
        if (place.empty())
            return {};
        outline.append({place[0], place[1]});
    }
    return outline;
}

} // namespace

QPolygonF Zone::circle(QPointF centre, double radius)
{
    constexpr int corners = 360;
    QPolygonF outline;
    for (int index = 0; index < corners; ++index) {
        const double angle = 2 * std::numbers::pi * index / corners;
        outline.append(centre + radius * QPointF(std::cos(angle), std::sin(angle)));
    }
    return outline;
}

Arena Arena::read(const QString& path)
{
    const QJsonDocument json = readJsonDocument(path);
    if (json["format_version"].toInt() > formatVersion)
        throw InputError(fill(Tr::tr("%1: was written by a later Headroom. Update this one."), path));
    const QJsonValue zones = json.isArray() ? QJsonValue(json.array()) : json["zones"];
    if (!zones.isArray())
        throw InputError(fill(Tr::tr("%1: has no list of zones. Write it like this: %2"), path, example));
    Arena arena;
    if (json["scale"].isString())
        arena.pixelSize = PixelSize::parse(json["scale"].toString());
    for (const QJsonValue each : zones.toArray()) {
        const Zone zone{each["name"].toString().trimmed(), outlineOf(each)};
        if (zone.name.isEmpty() || zone.outline.size() < 3 ||
            std::ranges::count(arena.zones, zone.name, &Zone::name) > 0)
            throw InputError(fill(Tr::tr("%1: zone %2 needs a name of its own, and a polygon, a rectangle or "
                                         "a circle. Write it like this: %3"),
                                  path, arena.zones.size() + 1, example));
        arena.zones.push_back(zone);
    }
    return arena;
}

Arena Arena::ofFolder(const QString& folder, const QString& root)
{
    for (const QString& place : {folder, root}) {
        if (QFile::exists(place + fileName))
            return read(place + fileName);
    }
    return {};
}

void Arena::save(const QString& folder) const
{
    QJsonArray list;
    for (const Zone& zone : zones) {
        QJsonArray corners;
        for (const QPointF corner : zone.outline)
            corners.append(QJsonArray{corner.x(), corner.y()});
        list.append(QJsonObject{{"name", zone.name}, {"polygon", corners}});
    }
    QJsonObject json{{"format_version", formatVersion}, {"zones", list}};
    if (pixelSize)
        json["scale"] =
            QString::number(pixelSize->length, 'f', QLocale::FloatingPointShortest) + ' ' + pixelSize->unit;
    writeJsonFile(folder + fileName, json);
}

} // namespace headroom
