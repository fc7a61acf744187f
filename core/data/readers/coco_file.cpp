#include "core/data/readers/coco_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/data/readers/label_sheets.h"
#include "core/data/readers/pose_labels.h"

#include <QStringConverter>

#include <simdjson.h>
#include <unordered_map>

namespace headroom {
namespace {

namespace json = simdjson::ondemand;

bool is(json::value& value, json::json_type type)
{
    return value.type().value() == type;
}

/// Not a number for anything but a number or its text. That includes the NaN which Python writes.
float numberOf(json::value value)
{
    if (value.raw_json_token().starts_with('"'))
        return numberIn(QString::fromUtf8(value.get_string().value()));
    double number = 0;
    return value.get_double().get(number) == simdjson::SUCCESS && std::abs(number) < 1e9
               ? static_cast<float>(number)
               : std::numeric_limits<float>::quiet_NaN();
}

/// A string, or the text of a number.
std::string textOf(json::value value)
{
    if (is(value, json::json_type::string))
        return std::string(value.get_string().value());
    std::string_view token = value.raw_json_token();
    token = token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
    return std::string(token.ends_with(".0") ? token.substr(0, token.size() - 2) : token);
}

/// Empty for anything but a list.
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

/// Entries by their ids. The lists of a file come in any order, so an id may be used before it is declared.
template <typename Entry>
class Register {
public:
    explicit Register(std::vector<Entry>& entries) : m_entries(entries) {}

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
    Parser(CocoFile& file, bool wantsPoses)
        : m_wantsPoses(wantsPoses), m_file(file), m_images(file.images), m_categories(file.categories)
    {
    }

    void readList(std::string_view name, json::value list)
    {
        static const std::map<std::string_view, void (Parser::*)(json::value)> readers{
            {"images", &Parser::readImage},
            {"categories", &Parser::readCategory},
            {"annotations", &Parser::readAnnotation}};
        if (readers.contains(name) && is(list, json::json_type::array)) {
            for (auto entry : list.get_array())
                std::invoke(readers.at(name), this, entry.value());
        }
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
        CocoFile::Image& image = m_images[id];
        if (!image.name.isEmpty() && image.name != read.name)
            m_file.repeatedImageId = QString::fromStdString(id);
        read.boxes = std::move(image.boxes);
        read.instances = std::move(image.instances);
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
            } else if (key == "keypoints" && is(value, json::json_type::array)) {
                for (auto name : value.get_array())
                    category.keypoints.append(QString::fromStdString(textOf(name.value())));
            } else if (key == "skeleton" && is(value, json::json_type::array)) {
                for (auto bone : value.get_array()) {
                    if (const std::vector<float> ends = numbersOf(bone.value()); ends.size() == 2)
                        category.bones.emplace_back(indexFrom(ends[0]), indexFrom(ends[1]));
                }
            }
        });
        m_file.hasKeypoints = m_file.hasKeypoints || !category.keypoints.isEmpty();
        m_categories[category.id.toStdString()] = category;
    }

    void addInstance(const std::string& image, const std::string& category, const std::vector<float>& numbers)
    {
        if (numbers.size() % 3 != 0) {
            ++m_file.raggedPoses;
            return;
        }
        CocoFile::Instance instance{m_categories.indexOf(category)};
        for (std::size_t index = 0; index < numbers.size(); index += 3)
            instance.pose.push_back(flaggedPoint(numbers[index], numbers[index + 1], numbers[index + 2]));
        m_images[image].instances.push_back(std::move(instance));
    }

    void readAnnotation(json::value entry)
    {
        std::string image;
        std::string category;
        std::vector<float> numbers;
        std::vector<float> keypoints;
        Box box;
        forEachField(entry, [&](std::string_view key, json::value value) {
            if (key == "image_id" || key == "category_id") {
                (key == "image_id" ? image : category) = textOf(value);
            } else if (key == "iscrowd") {
                const std::string flag = textOf(value);
                box.role = flag == "1" || flag == "true" ? Box::Role::Crowd : Box::Role::Object;
            } else if (key == "bbox") {
                numbers = numbersOf(value);
            } else if (key == "keypoints" && m_wantsPoses) {
                keypoints = numbersOf(value);
            }
        });
        if (!keypoints.empty())
            addInstance(image, category, keypoints);
        if (numbers.size() != 4) {
            ++m_file.boxless;
            return;
        }
        box.bounds = Bounds{0, 0, numbers[2], numbers[3]}.moved(numbers[0], numbers[1]);
        box.classIndex = m_categories.indexOf(category);
        if (QString& id = m_file.categories[box.classIndex].id; id.isEmpty())
            id = QString::fromStdString(category);
        m_images[image].boxes.push_back(box);
        m_file.hasBoxes = true;
    }

    bool m_wantsPoses;
    CocoFile& m_file;
    Register<CocoFile::Image> m_images;
    Register<CocoFile::Category> m_categories;
};

} // namespace

CocoFile CocoFile::read(const QString& path, bool wantsPoses)
{
    QByteArray bytes = readFile(path);
    if (QStringConverter::encodingForData(bytes)) // It has a byte order mark.
        bytes = decodeText(bytes).value_or(QString()).toUtf8();
    const qsizetype length = bytes.size();
    bytes.reserve(length + static_cast<qsizetype>(simdjson::SIMDJSON_PADDING));

    // The parser's index of a file of numbers takes up to twice the file.
    CocoFile file{.readingBytes = 3 * length};
    try {
        json::parser parser;
        json::document document = parser.iterate(bytes.constData(), length, bytes.capacity());
        if (document.type().value() == json::json_type::object) {
            Parser lists(file, wantsPoses);
            forEachField(document.get_value().value(), std::bind_front(&Parser::readList, &lists));
        }
    } catch (const simdjson::simdjson_error& error) {
        if (error.error() == simdjson::UTF8_ERROR)
            throw InputError(fill(Tr::tr("%1: is not text in UTF-8 or UTF-16; save it as UTF-8"), path));
        throw InputError(
            fill(Tr::tr("%1: is damaged, cut short, or not laid out as COCO is (%2)"), path, error.what()));
    }
    return file;
}

} // namespace headroom
