// KITTI and DOTA: a text file for each image, with a line for each object that spells out its class.

#include "core/base/text.h"
#include "core/formats/common/annotation_collector.h"
#include "core/io/files.h"

#include <QRegularExpression>

namespace headroom {
namespace {

struct Object {
    QString name;
    Shape shape;
    bool isDifficult = false;
};

/// A parser returns nullopt if the line is not in its format.
using LineParser = std::optional<Object> (*)(const QStringList& words);

bool isNumber(const QString& word)
{
    return !std::isnan(numberIn(word));
}

/// A KITTI line is "class truncated occluded alpha left top right bottom", then seven numbers of the 3D box,
/// and perhaps a score.
std::optional<Object> kittiObject(const QStringList& words)
{
    const qsizetype first = std::ranges::find_if(words, isNumber) - words.begin();
    const QStringList numbers = words.mid(first);
    if (first == 0 || (numbers.size() != 14 && numbers.size() != 15) ||
        !std::ranges::all_of(numbers, isNumber))
        return std::nullopt;
    const auto coordinate = [&](int index) { return numberIn(numbers[3 + index]); };
    return Object{words.first(first).join(' '),
                  {.form = Shape::rectangle({coordinate(0), coordinate(1), coordinate(2), coordinate(3)}),
                   .isBox = true}};
}

/// A DOTA line has the x and y of four corners in pixels, then the class, and perhaps a difficult flag.
std::optional<Object> dotaObject(const QStringList& words)
{
    constexpr int coordinates = 8;
    if (words.size() <= coordinates || !std::ranges::all_of(words.first(coordinates), isNumber) ||
        isNumber(words[coordinates]))
        return std::nullopt;
    Shape::Polygon outline;
    for (int index = 0; index < coordinates; index += 2)
        outline.corners.emplace_back(numberIn(words[index]), numberIn(words[index + 1]));
    QStringList name = words.mid(coordinates);
    bool isDifficult = false;
    if (isNumber(name.last()))
        isDifficult = numberIn(name.takeLast()) > 0;
    return Object{name.join(' '), {.form = outline, .isBox = true}, isDifficult};
}

QStringList wordsIn(const QString& line)
{
    static const QRegularExpression dotaHeader("^(imagesource|gsd|acquisition dates?):");
    return line.contains(dotaHeader) ? QStringList() : line.simplified().split(' ', Qt::SkipEmptyParts);
}

/// Returns the folders whose text files `parse` accepts. File names alone do not tell, since the files in
/// KITTI's "calib" are named after the images too.
QSet<QString> foldersFor(LineParser parse, const Listing& listing, const QStringList& files)
{
    QSet<QString> folders;
    for (const QString& file : files) {
        if (folders.contains(parentOf(file)))
            continue;
        const QStringList lines = QString::fromUtf8(peekEnds(listing.absolute(file))).split('\n').mid(0, 5);
        if (std::ranges::any_of(lines, [&](const QString& line) { return parse(wordsIn(line)).has_value(); }))
            folders.insert(parentOf(file));
    }
    return folders;
}

void addAnnotations(AnnotationCollector& labels, const ReadRequest& request, const QString& file,
                    LineParser parse)
{
    const QString path = request.listing.absolute(file);
    // "label_2" belongs to the left camera's "image_2", and the right camera's images have the same names.
    const QString name = QString(file).replace("label_", "image_").chopped(4);
    const std::vector<int> images = labels.finder().find(name, file);
    const QStringList lines = readTextFile(path).split('\n');
    if (images.empty() &&
        std::ranges::none_of(lines, [&](const QString& line) { return parse(wordsIn(line)).has_value(); }))
        return; // The file is a note or a list beside the labels.

    ImageAnnotations annotated{.file = file,
                               .image = labels.finder().only(images, name.section('/', -1), file)};
    for (int number = 1; number <= lines.size(); ++number) {
        const QStringList words = wordsIn(lines[number - 1]);
        if (words.isEmpty())
            continue;
        std::optional<Object> object = parse(words);
        if (!object)
            throw LineError(path, number, Tr::tr("does not have the columns of its format"));
        object->shape.line = number;
        object->shape.classIndex =
            object->name == "DontCare" ? Shape::ignored : labels.classNamed(object->name);
        if (request.wantsAll && parse == dotaObject) // Its corners are an outline even if they are upright.
            object->shape.isBox = false;
        if (object->isDifficult && request.wants(LabelKind::Boxes) &&
            object->shape.classIndex != Shape::ignored) {
            annotated.add(Instance(Box{.bounds = object->shape.bounds(),
                                       .classIndex = object->shape.classIndex,
                                       .role = Box::Role::Difficult}),
                          number);
            if (!object->shape.isBox)
                annotated.instances.back().edit().region = {object->shape};
        } else {
            annotated.shapes.push_back(std::move(object->shape));
        }
    }
    labels.annotatedImages().push_back(std::move(annotated));
}

/// A "DontCare" area holds unlabelled objects of any class. As a crowd of each class, it is not learned as
/// background, and what is found in it is not scored.
void turnIgnoredAreasIntoCrowds(ImageAnnotations& annotated, int classes)
{
    const auto isIgnored = [](const Shape& shape) { return shape.classIndex == Shape::ignored; };
    for (const Shape& shape : annotated.shapes) {
        for (int index = 0; index < classes && isIgnored(shape); ++index)
            annotated.add(
                Instance(Box{.bounds = shape.bounds(), .classIndex = index, .role = Box::Role::Crowd}),
                shape.line);
    }
    std::erase_if(annotated.shapes, isIgnored);
}

template <LineParser Parse>
std::optional<Dataset> readObjectLines(const ReadRequest& request)
{
    QStringList files = request.listing.othersWithSuffix({"txt"});
    const QSet<QString> folders = foldersFor(Parse, request.listing, files);
    files.removeIf([&](const QString& file) { return !folders.contains(parentOf(file)); });
    AnnotationCollector labels(request);
    labels.readEach(files, [&](const QString& file) { addAnnotations(labels, request, file, Parse); });
    labels.sortClasses();
    if (request.wants(LabelKind::Boxes)) {
        for (ImageAnnotations& annotated : labels.annotatedImages())
            turnIgnoredAreasIntoCrowds(annotated, static_cast<int>(labels.dataset().profile.classes.size()));
    }

    // KITTI's unlabelled "testing" folder numbers its images from 0 again, and test.txt refers to those.
    std::vector<std::pair<QString, Split>> lists = labels.splitLists();
    if (!request.listing.images.filter("testing/").isEmpty())
        std::erase_if(lists, [](const auto& list) { return list.second == Split::Test; });
    labels.applySplits(lists);
    return std::move(labels).finish(request.kind);
}

template <LineParser Parse>
Probe probeObjectLines(const Listing& listing)
{
    return Probe::of(foldersFor(Parse, listing, sampleOfFiles(listing.othersWithSuffix({"txt"}))).values());
}

} // namespace

Format kittiFormat()
{
    return {.name = "kitti",
            .kinds = {LabelKind::Boxes},
            .probe = probeObjectLines<kittiObject>,
            .read = readObjectLines<kittiObject>};
}

Format dotaFormat()
{
    return {.name = "dota",
            .kinds = {LabelKind::Boxes},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions},
            .maskRank = 3,
            .probe = probeObjectLines<dotaObject>,
            .read = readObjectLines<dotaObject>};
}

} // namespace headroom
