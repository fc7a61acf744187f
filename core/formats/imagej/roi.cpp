#include "core/formats/imagej/roi.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QPainterPath>
#include <QtEndian>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

// The layout is that of ij.io.RoiDecoder. All numbers are big-endian.
enum class Type : std::uint8_t { Polygon = 0, Rectangle = 1, Oval = 2, Freehand = 7, Traced = 8 };
constexpr qsizetype headerSize = 64;
constexpr qsizetype secondHeaderSize = 64;
constexpr int currentVersion = 228;
constexpr unsigned subPixelOption = 128;

namespace offset {
constexpr int version = 4;
constexpr int type = 6;
constexpr int top = 8;
constexpr int left = 10;
constexpr int bottom = 12;
constexpr int right = 14;
constexpr int count = 16;
constexpr int largeCount = 18;
constexpr int floatBounds = 18;
constexpr int pathLength = 36;
constexpr int options = 50;
constexpr int position = 56;
constexpr int secondHeader = 60;
constexpr int groupInSecondHeader = 30;
} // namespace offset

struct Fields {
    const QByteArray& bytes;
    const QString& name;

    [[noreturn]] void refuse() const
    {
        throw InputError(
            fill(Tr::tr("%1: is damaged, or no ROI of ImageJ. Save it again from the ROI Manager"), name));
    }

    template <typename Number>
    Number at(qsizetype position) const
    {
        if (position < 0 || position + qsizetype{sizeof(Number)} > bytes.size())
            refuse();
        return qFromBigEndian<Number>(bytes.constData() + position);
    }

    /// Numbers below -5000 stand for those past the signed range.
    float coordinate(qsizetype position) const
    {
        const auto value = at<qint16>(position);
        return value < -5000 ? static_cast<float>(at<quint16>(position)) : static_cast<float>(value);
    }

    bool hasSubPixels() const { return (at<quint16>(offset::options) & subPixelOption) != 0; }
};

/// A composite ROI is a list of path segments, whose parts and holes follow the even-odd rule.
Shape::Polygon pathIn(const Fields& fields, qsizetype length)
{
    QPainterPath path;
    qsizetype next = 0;
    const auto number = [&] {
        const auto value = fields.at<float>(headerSize + 4 * next++);
        if (!(std::abs(value) < 1e7F))
            fields.refuse();
        return value;
    };
    while (next < length) {
        enum Segment : std::uint8_t { MoveTo, LineTo, QuadTo, CubicTo, Close };
        const auto segment = static_cast<int>(number());
        std::array<QPointF, 3> points;
        for (int index = 0; segment < Close && index < std::max(segment, 1); ++index) {
            points.at(index).setX(number());
            points.at(index).setY(number());
        }
        if (segment == MoveTo)
            path.moveTo(points[0]);
        else if (segment == LineTo)
            path.lineTo(points[0]);
        else if (segment == QuadTo)
            path.quadTo(points[0], points[1]);
        else if (segment == CubicTo)
            path.cubicTo(points[0], points[1], points[2]);
        else if (segment == Close)
            path.closeSubpath();
        else
            fields.refuse();
    }
    Shape::Polygon polygon;
    for (const QPointF corner : path.toFillPolygon())
        polygon.corners.emplace_back(corner.x(), corner.y());
    return polygon;
}

Shape::Polygon polygonIn(const Fields& fields)
{
    qsizetype count = fields.at<quint16>(offset::count);
    count = count > 0 ? count : fields.at<qint32>(offset::largeCount);
    const qsizetype floats = headerSize + 4 * count;
    Shape::Polygon polygon;
    for (qsizetype index = 0; index < count; ++index) {
        if (fields.hasSubPixels())
            polygon.corners.emplace_back(fields.at<float>(floats + 4 * index),
                                         fields.at<float>(floats + 4 * (count + index)));
        else
            polygon.corners.emplace_back(
                fields.coordinate(offset::left) + fields.coordinate(headerSize + 2 * index),
                fields.coordinate(offset::top) + fields.coordinate(headerSize + 2 * (count + index)));
    }
    return polygon;
}

Bounds boundsIn(const Fields& fields)
{
    if (!fields.hasSubPixels())
        return {fields.coordinate(offset::left), fields.coordinate(offset::top),
                fields.coordinate(offset::right), fields.coordinate(offset::bottom)};
    const auto number = [&](int index) { return fields.at<float>(offset::floatBounds + 4 * index); };
    return Bounds::of({number(2), number(3)}).moved(number(0), number(1));
}

std::optional<Shape::Polygon> outlineIn(const Fields& fields)
{
    if (const auto length = fields.at<qint32>(offset::pathLength); length > 0)
        return pathIn(fields, length);
    switch (static_cast<Type>(fields.at<quint8>(offset::type))) {
    case Type::Rectangle:
        return Shape::rectangle(boundsIn(fields));
    case Type::Oval:
        return Shape::ellipse(boundsIn(fields));
    case Type::Polygon:
    case Type::Freehand:
    case Type::Traced:
        return polygonIn(fields);
    }
    return std::nullopt;
}

} // namespace

Roi Roi::parse(const QByteArray& bytes, const QString& name)
{
    const Fields fields{bytes, name};
    if (!bytes.startsWith("Iout"))
        fields.refuse();
    Roi roi{.outline = outlineIn(fields), .position = fields.at<qint32>(offset::position)};
    if (const qsizetype second = fields.at<qint32>(offset::secondHeader);
        second > 0 && second + secondHeaderSize <= bytes.size())
        roi.group = fields.at<quint8>(second + offset::groupInSecondHeader);
    return roi;
}

QByteArray Roi::encoded() const
{
    const std::vector<cv::Point2f> corners = outline.value_or(Shape::Polygon()).corners;
    const Bounds bounds = Shape{Shape::Polygon{corners}}.bounds();
    const qsizetype count = std::ssize(corners);
    // Whole numbers of 16 bits end at 60,535, and the floats that follow them do not.
    const qsizetype floats = headerSize + 4 * count;
    const qsizetype second = floats + 8 * count;
    QByteArray bytes = QByteArray("Iout").leftJustified(second + secondHeaderSize, 0);
    const auto put = [&](qsizetype position, auto value) { qToBigEndian(value, bytes.data() + position); };
    const auto putShort = [&](qsizetype position, auto value) {
        put(position, static_cast<quint16>(static_cast<int>(value)));
    };
    putShort(offset::version, currentVersion);
    put(offset::type, static_cast<quint8>(Type::Polygon));
    putShort(offset::top, bounds.top);
    putShort(offset::left, bounds.left);
    putShort(offset::bottom, bounds.bottom);
    putShort(offset::right, bounds.right);
    if (std::in_range<quint16>(count))
        putShort(offset::count, count);
    else
        put(offset::largeCount, static_cast<qint32>(count));
    putShort(offset::options, subPixelOption);
    put(offset::position, position);
    put(offset::secondHeader, static_cast<qint32>(second));
    for (qsizetype index = 0; index < count; ++index) {
        putShort(headerSize + 2 * index, corners[index].x - bounds.left);
        putShort(headerSize + 2 * (count + index), corners[index].y - bounds.top);
        put(floats + 4 * index, corners[index].x);
        put(floats + 4 * (count + index), corners[index].y);
    }
    put(second + offset::groupInSecondHeader, cv::saturate_cast<quint8>(group));
    return bytes;
}

} // namespace headroom
