#include "core/formats/coco/coco_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/common/json_lists.h"
#include "core/formats/common/label_text.h"
#include "core/formats/common/pose_labels.h"
#include "core/formats/reader.h"
#include "core/io/files.h"

#include <charconv>
#include <simdjson.h>
#include <unordered_map>

namespace headroom {
namespace {

namespace json = simdjson::ondemand;

bool is(json::value& value, json::json_type type)
{
    return value.type().value() == type;
}

/// Returns NaN for anything but a number or a string that holds one, such as Python's bare NaN.
float numberOf(json::value value)
{
    if (value.raw_json_token().starts_with('"'))
        return numberIn(QString::fromUtf8(value.get_string().value()));
    double number = 0;
    const simdjson::error_code status = value.get_double().get(number);
    return status == simdjson::SUCCESS && std::abs(number) < 1e9 ? static_cast<float>(number)
                                                                 : std::numeric_limits<float>::quiet_NaN();
}

/// Returns a string's content, or a number's text without a trailing ".0".
std::string textOf(json::value value)
{
    if (is(value, json::json_type::string))
        return std::string(value.get_string().value());
    std::string_view token = value.raw_json_token();
    token = token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
    return std::string(token.ends_with(".0") ? token.substr(0, token.size() - 2) : token);
}

/// The result is empty if the value is not a list.
std::vector<float> numbersOf(json::value list)
{
    std::vector<float> numbers;
    if (is(list, json::json_type::array)) {
        for (auto number : list.get_array())
            numbers.push_back(numberOf(number.value()));
    }
    return numbers;
}

template <typename Visit>
void forEachField(json::value object, Visit visit)
{
    for (auto field : object.get_object()) {
        const std::string_view key = field.unescaped_key();
        visit(key, field.value().value());
    }
}

Shape::Runs rleOf(json::value object)
{
    Shape::Runs runs{.isColumnMajor = true};
    forEachField(object, [&](std::string_view key, json::value value) {
        if (key == "size") {
            if (const std::vector<float> size = numbersOf(value); size.size() == 2)
                runs.area = {{}, sizeFrom(size[1], size[0])};
        } else if (key == "counts" && is(value, json::json_type::string)) {
            runs.lengths = Shape::decodeRleCounts(value.get_string().value());
        } else if (key == "counts" && is(value, json::json_type::array)) {
            for (auto length : value.get_array())
                runs.lengths.push_back(std::max(indexFrom(length.get_double().value()), 0));
        }
    });
    return runs;
}

/// A segmentation is a list of polygons, or a run-length encoding (RLE), compressed or not. Some tools write
/// a single polygon without the outer list.
Shapes shapesOf(json::value segmentation)
{
    Shapes shapes;
    const auto addPolygon = [&](const std::vector<float>& numbers) {
        Shape::Polygon polygon;
        polygon.corners.reserve(numbers.size() / 2);
        for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
            polygon.corners.emplace_back(numbers[index], numbers[index + 1]);
        if (polygon.corners.size() >= 3)
            shapes.push_back({std::move(polygon)});
    };
    if (is(segmentation, json::json_type::object)) {
        if (Shape::Runs runs = rleOf(segmentation); !runs.lengths.empty() && !runs.area.empty())
            shapes.push_back({std::move(runs)});
    } else if (is(segmentation, json::json_type::array)) {
        std::vector<float> unwrapped;
        for (auto entry : segmentation.get_array()) {
            if (json::value part = entry.value(); is(part, json::json_type::array))
                addPolygon(numbersOf(part));
            else
                unwrapped.push_back(numberOf(part));
        }
        addPolygon(unwrapped);
    }
    return shapes;
}

/// The fields of one annotation, as they are written.
struct Annotation {
    std::string image;
    std::string category;
    std::vector<float> box;
    std::vector<float> keypoints;
    Shapes shapes;
    Box::Role role = Box::Role::Object;
    float degrees = 0;
    int track = -1;
    std::int64_t id = -1;

    /// CVAT writes a rotated box as the upright one, with "attributes": {"rotation": degrees clockwise}.
    void readAttribute(std::string_view key, json::value value)
    {
        if (key == "rotation") {
            const float number = numberOf(value);
            degrees = std::isnan(number) ? 0 : number;
        } else if (key == "track_id") {
            track = indexFrom(numberOf(value));
        }
    }
};

/// Looks up entries by id, and adds a blank one for a new id. The lists of a file come in any order, so an id
/// may be used before it is declared.
template <typename Entry>
class IdIndex {
public:
    explicit IdIndex(std::vector<Entry>& entries) : m_entries(entries) {}

    int indexOf(const std::string& id)
    {
        const auto [found, isNew] = m_indices.try_emplace(id, static_cast<int>(m_entries.size()));
        if (isNew)
            m_entries.emplace_back();
        return found->second;
    }
    Entry& operator[](const std::string& id) { return m_entries[indexOf(id)]; }

private:
    std::vector<Entry>& m_entries;
    std::unordered_map<std::string, int> m_indices;
};

class Parser {
public:
    Parser(CocoFile& file, LabelKind kind, bool wantsAll)
        : m_kind(kind), m_wantsAll(wantsAll), m_file(file), m_images(file.images),
          m_categories(file.categories)
    {
    }

    void readList(std::string_view name, std::string& batch)
    {
        static const std::map<std::string_view, void (Parser::*)(json::value)> readers{
            {"images", &Parser::readImage},
            {"categories", &Parser::readCategory},
            {"annotations", &Parser::readAnnotation}};
        if (!readers.contains(name))
            return;
        batch.reserve(batch.size() + simdjson::SIMDJSON_PADDING);
        json::document list = m_parser.iterate(batch.data(), batch.size(), batch.capacity());
        for (auto entry : list.get_array())
            std::invoke(readers.at(name), this, entry.value());
    }

private:
    void readImage(json::value entry)
    {
        std::string id;
        CocoFile::Image read;
        forEachField(entry, [&](std::string_view key, json::value value) {
            if (key == "id")
                id = textOf(value);
            else if (key == "file_name")
                read.name = QString::fromStdString(textOf(value));
            else if (key == "width" || key == "height")
                (key == "width" ? read.width : read.height) = cvRound(std::fmax(numberOf(value), 0));
        });
        read.id = QString::fromStdString(id);
        CocoFile::Image& image = m_images[id];
        if (!image.name.isEmpty() && image.name != read.name)
            m_file.repeatedImageId = QString::fromStdString(id);
        read.instances = std::move(image.instances);
        read.shapes = std::move(image.shapes);
        image = std::move(read);
    }

    void readCategory(json::value entry)
    {
        CocoFile::Category category;
        forEachField(entry, [&](std::string_view key, json::value value) {
            if (key == "id") {
                category.id = QString::fromStdString(textOf(value));
            } else if (key == "name" && !is(value, json::json_type::null)) {
                category.name = QString::fromStdString(textOf(value)).trimmed();
            } else if (key == "supercategory" && is(value, json::json_type::string)) {
                category.parent = QString::fromStdString(textOf(value));
            } else if (key == "keypoints" && is(value, json::json_type::array)) {
                for (auto name : value.get_array())
                    category.keypoints.append(QString::fromStdString(textOf(name.value())));
            } else if (key == "skeleton" && is(value, json::json_type::array)) {
                for (auto edge : value.get_array()) {
                    if (const std::vector<float> ends = numbersOf(edge.value()); ends.size() == 2)
                        category.edges.emplace_back(indexFrom(ends[0]), indexFrom(ends[1]));
                }
            }
        });
        m_file.hasKeypoints = m_file.hasKeypoints || !category.keypoints.isEmpty();
        m_categories[category.id.toStdString()] = category;
    }

    int categoryIndexOf(const std::string& id)
    {
        const int index = m_categories.indexOf(id);
        if (m_file.categories[index].id.isEmpty())
            m_file.categories[index].id = QString::fromStdString(id);
        return index;
    }

    void addShapes(Shapes& shapes, int classIndex, Shapes parts, std::optional<Shape::Polygon> box)
    {
        m_file.countWithoutSegmentation += parts.empty() ? 1 : 0;
        if (parts.empty() && box)
            shapes.push_back({*std::move(box), Shape::ignored});
        for (Shape& part : parts)
            shapes.push_back({std::move(part.form), classIndex, m_annotationCount});
    }

    bool wants(LabelKind kind) const { return m_wantsAll || m_kind == kind; }

    void readField(Annotation& annotation, std::string_view key, json::value value)
    {
        if (key == "image_id" || key == "category_id") {
            (key == "image_id" ? annotation.image : annotation.category) = textOf(value);
        } else if (key == "iscrowd") {
            const std::string flag = textOf(value);
            annotation.role = flag == "1" || flag == "true" ? Box::Role::Crowd : Box::Role::Object;
        } else if (key == "bbox") {
            annotation.box = numbersOf(value);
        } else if (key == "attributes" && is(value, json::json_type::object)) {
            forEachField(value, std::bind_front(&Annotation::readAttribute, &annotation));
        } else if (key == "keypoints" && wants(LabelKind::Keypoints)) {
            annotation.keypoints = numbersOf(value);
        } else if (key == "segmentation" &&
                   (wants(LabelKind::Mask) || wants(LabelKind::Regions) || !m_file.hasSegmentations ||
                    m_file.sampled < CocoFile::sampleSize)) {
            annotation.shapes = shapesOf(value);
            m_file.hasSegmentations = m_file.hasSegmentations || !annotation.shapes.empty();
        } else if (m_wantsAll && key == "track_id") {
            annotation.readAttribute(key, value);
        } else if (m_wantsAll && key == "id") {
            const std::string id = textOf(value);
            std::from_chars(id.data(), id.data() + id.size(), annotation.id);
        }
    }

    void readAnnotation(json::value entry)
    {
        Annotation read;
        forEachField(entry, [&](std::string_view key, json::value value) { readField(read, key, value); });
        ++m_annotationCount;
        if (m_file.sampled < CocoFile::sampleSize) {
            ++m_file.sampled;
            m_file.outlinedAmongSampled += std::ranges::any_of(read.shapes, &Shape::isOutline) ? 1 : 0;
        }
        Instance instance;
        instance.classIndex = categoryIndexOf(read.category);
        CocoFile::Image& image = m_images[read.image];
        const std::vector<float>& box = read.box;
        std::optional<Bounds> upright;
        if (box.size() == 4)
            upright = Bounds{0, 0, box[2], box[3]}.moved(box[0], box[1]);
        else if (!m_wantsAll)
            m_file.annotationsWithoutBox.push_back(m_annotationCount);
        if (wants(LabelKind::Mask) && box.size() == 5 && read.shapes.empty())
            m_file.hasAmbiguousAngles = true;
        if (traitsOf(m_kind).isPerPixel && !m_wantsAll) {
            addShapes(image.shapes, instance.classIndex, std::move(read.shapes),
                      upright ? std::optional(Shape::rectangle(*upright, read.degrees)) : std::nullopt);
            return;
        }
        const bool isBoxed = upright && (wants(LabelKind::Boxes) || wants(LabelKind::Regions));
        if (isBoxed) {
            instance.bounds =
                read.degrees == 0 ? *upright : Shape{Shape::rectangle(*upright, read.degrees)}.bounds();
            instance.role = read.role;
            m_file.hasBoxes = true;
        }
        if (wants(LabelKind::Regions))
            addParts(instance, read);
        addKeypoints(instance, read.keypoints);
        if (!isBoxed && instance.keypoints().empty() && instance.region().empty())
            return;
        // Doubling would leave a third of the memory of a large file unused.
        if (const std::size_t count = image.instances.size(); count == image.instances.capacity())
            image.instances.reserve(count + count / 4 + 2);
        image.instances.push_back(std::move(instance));
    }

    /// An annotation without a bbox gets the box around its segmentation, and one without a segmentation the
    /// corners of its rotated box.
    static void addParts(Instance& instance, Annotation& read)
    {
        if (const std::vector<float>& box = read.box;
            box.size() == 4 && read.degrees != 0 && read.shapes.empty())
            read.shapes = {
                {Shape::rectangle(Bounds{0, 0, box[2], box[3]}.moved(box[0], box[1]), read.degrees)}};
        for (const Shape& shape : read.box.size() == 4 ? Shapes() : read.shapes)
            instance.bounds = instance.hasBox() ? instance.bounds.joined(shape.bounds()) : shape.bounds();
        instance.role = read.role;
        instance.edit() = {.region = std::move(read.shapes), .track = read.track, .id = read.id};
    }

    void addKeypoints(Instance& instance, const std::vector<float>& numbers)
    {
        const bool isComplete = numbers.size() % 3 == 0;
        m_file.malformedPoses += isComplete ? 0 : 1;
        for (std::size_t index = 0; isComplete && index < numbers.size(); index += 3)
            instance.edit().keypoints.push_back(
                flaggedPoint(numbers[index], numbers[index + 1], numbers[index + 2]));
    }

    LabelKind m_kind;
    bool m_wantsAll;
    json::parser m_parser;
    int m_annotationCount = 0;
    CocoFile& m_file;
    IdIndex<CocoFile::Image> m_images;
    IdIndex<CocoFile::Category> m_categories;
};

} // namespace

bool CocoFile::recognizes(const QString& path)
{
    const QByteArray peeked = peekEnds(path);
    const auto has = [&](const char* key) { return hasKeys(peeked, {key, "image_id"}); };
    return hasKeys(peeked, {"categories", "images"}) || has("bbox") || has("keypoints") ||
           has("segmentation");
}

CocoFile CocoFile::read(const QString& path, LabelKind kind, const std::stop_token& stop, bool wantsAll)
try {
    CocoFile file{.readingBytes = 8 * MiB};
    Parser parser(file, kind, wantsAll);
    forEachBatchOfLists(path, [&](std::string_view name, std::string& batch) {
        throwIfStopped(stop);
        parser.readList(name, batch);
    });
    return file;
} catch (const simdjson::simdjson_error& error) {
    throw InputError(
        fill(Tr::tr("%1: is damaged, cut short, or not laid out as COCO is (%2)"), path, error.what()));
}

bool CocoFile::beginsWithOutlines(const QString& path, const std::stop_token& stop)
{
    CocoFile file;
    Parser parser(file, LabelKind::Boxes, false);
    try {
        forEachBatchOfLists(path, [&](std::string_view name, std::string& batch) {
            throwIfStopped(stop);
            if (name == "annotations")
                parser.readList(name, batch);
            if (file.sampled == sampleSize)
                throw Cancelled();
        });
    } catch (const std::exception&) {
        throwIfStopped(stop);
    }
    return file.sampled == sampleSize && areOutlined(file.outlinedAmongSampled, file.sampled);
}

} // namespace headroom
