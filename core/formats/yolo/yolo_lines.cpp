#include "core/formats/yolo/yolo_lines.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/yolo/yolo_description.h"
#include "core/io/files.h"

#include <QRegularExpression>

namespace headroom {

namespace {

using Numbers = std::vector<float>;

/// A comma is a decimal mark if something else separates the fields.
QStringList fieldsOf(const QString& line)
{
    static const QRegularExpression separator(R"(\s*;\s*|\s*,\s+|\s+,?)");
    const QStringList fields = line.split(separator, Qt::SkipEmptyParts);
    return fields.size() > 1 ? fields : line.split(',', Qt::SkipEmptyParts);
}

Numbers numbersIn(const QString& line)
{
    Numbers numbers;
    for (const QString& field : fieldsOf(line)) {
        numbers.push_back(numberIn(field));
        if (std::isnan(numbers.back()))
            throw InputError(fill(Tr::tr("“%1” is no number"), field.left(40)));
    }
    return numbers;
}

/// An InputError from `take` gives only the cause. It is rethrown as a LineError with the path and the line.
void forEachLine(const QString& path, const std::function<void(const Numbers&, int line)>& take)
{
    for (int number = 0; const QString& line : readTextFile(path).split('\n')) {
        ++number;
        try {
            if (const QString content = line.section('#', 0, 0).simplified(); !content.isEmpty())
                take(numbersIn(content), number);
        } catch (const InputError& error) {
            throw LineError(path, number, messageOf(error));
        }
    }
}

Box boxIn(const Numbers& numbers, bool isOutline)
{
    if (numbers.size() < 5 || (isOutline && numbers.size() % 2 == 0))
        throw InputError(Tr::tr("there are %Ln numbers, where a box has a class and four more", nullptr,
                                static_cast<int>(numbers.size())));
    if (numbers[0] < 0 || numbers[0] >= maxYoloClasses || numbers[0] != std::floor(numbers[0]))
        throw InputError(fill(Tr::tr("%1 is no class id"), numbers[0]));

    const std::span coordinates = std::span(numbers).subspan(1, isOutline ? numbers.size() - 1 : 4);
    if (std::ranges::max(coordinates) > 1.5F)
        throw InputError(isOutline ? fill(Tr::tr("%1 is not a normalized coordinate, from 0 to 1. If the "
                                                 "line has keypoints, set task=%2"),
                                          std::ranges::max(coordinates), taskNameOf(LabelKind::Keypoints))
                                   : fill(Tr::tr("%1 is not a normalized coordinate, from 0 to 1"),
                                          std::ranges::max(coordinates)));
    Bounds bounds = Bounds::around(coordinates[0], coordinates[1],
                                   isOutline ? Extent() : Extent{coordinates[2], coordinates[3]});
    for (std::size_t index = 2; isOutline && index < coordinates.size(); index += 2)
        bounds = bounds.joined(Bounds::around(coordinates[index], coordinates[index + 1], {}));
    return {bounds, static_cast<int>(numbers[0])};
}

Shape::Polygon polygonIn(const Numbers& numbers)
{
    Shape::Polygon polygon;
    for (std::size_t index = 1; index < numbers.size(); index += 2)
        polygon.corners.emplace_back(numbers[index], numbers[index + 1]);
    return polygon;
}

KeypointShape shapeOf(std::span<const float> numbers)
{
    bool hasVisibility = numbers.size() % 3 == 0;
    for (std::size_t index = 2; index < numbers.size(); index += 3)
        hasVisibility = hasVisibility && numbers[index] == std::floor(numbers[index]);
    const int dimensions = hasVisibility ? 3 : 2;
    return {std::min(static_cast<int>(numbers.size()) / dimensions, maxKeypoints), dimensions};
}

Pose poseIn(std::span<const float> numbers, KeypointShape shape)
{
    if (std::cmp_not_equal(numbers.size(), shape.count * shape.dimensions))
        throw InputError(fill(Tr::tr("%Ln numbers follow the box, where %1 keypoints have %2", nullptr,
                                     static_cast<int>(numbers.size())),
                              shape.count, shape.count * shape.dimensions));
    Pose pose;
    for (; !numbers.empty(); numbers = numbers.subspan(shape.dimensions)) {
        const float x = numbers[0];
        const float y = numbers[1];
        // In files without visibility flags, an unlabelled point is at the origin.
        const float impliedVisibility = x > 0 || y > 0 ? 2 : 0;
        pose.push_back(flaggedPoint(x, y, shape.dimensions == 3 ? numbers[2] : impliedVisibility));
        if (pose.back().isPlaced() && std::max(x, y) > 2)
            throw InputError(fill(Tr::tr("%1 is not a normalized coordinate, from 0 to 1"), std::max(x, y)));
    }
    return pose;
}

} // namespace

bool looksLikeYolo(const QString& path)
{
    static const QRegularExpression line(
        R"((^|[\r\n])\W*(\d+(\.0*)?([ \t,;]+-?[01]?[.,]?\d[-\d.,eE]*){4}|\w+( 0\.\d+){4}))");
    return QString::fromUtf8(peekEnds(path)).contains(line);
}

void YoloLines::read(ImageAnnotations& annotated, const QString& path)
{
    constexpr std::size_t classAndBox = 5;
    bool mayHaveAngles = false;
    bool isOutlined = false;
    forEachLine(path, [&](const Numbers& numbers, int line) {
        const bool isLong = numbers.size() > classAndBox + 1; // A box may have a score.
        const bool isOutline = isLong && !hasKeypoints;
        Instance instance = wantsBoxes ? Instance(boxIn(numbers, isOutline)) : Instance();
        if (isOutline && wantsOutlines)
            instance.edit().region.push_back({.form = polygonIn(numbers), .line = line});
        if (isLong && wantsKeypoints) {
            const std::span rest = std::span(numbers).subspan(classAndBox);
            keypointShape = keypointShape.count == 0 ? shapeOf(rest) : keypointShape;
            instance.edit().keypoints = poseIn(rest, keypointShape);
        }
        if (wantsBoxes || isLong)
            annotated.add(std::move(instance), line);
        isOutlined |= isOutline;
        mayHaveAngles |= numbers.size() == classAndBox + 1 && (numbers.back() < 0 || numbers.back() > 1);
    });
    hasOutlines |= isOutlined;
    if (mayHaveAngles && wantsBoxes)
        fileWithAngles = annotated.file;
}

} // namespace headroom
