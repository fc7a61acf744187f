// The VGG Image Annotator (VIA) in its versions 1, 2 and 3: a saved project, or an export as JSON or CSV.

#include "core/base/text.h"
#include "core/formats/common/json_cells.h"
#include "core/formats/common/region_labels.h"
#include "core/formats/via/via_shapes.h"

#include <QRegularExpression>

namespace headroom {
namespace {

QStringList candidatesOf(const Listing& listing)
{
    return listing.othersWithSuffix({"json", "csv"});
}

/// The entries of a list, or the values of an object: VIA 1 numbers its regions with keys.
QJsonArray entriesOf(const QJsonValue& collection)
{
    QJsonArray entries = collection.toArray();
    QStringList keys = collection.toObject().keys();
    std::ranges::sort(keys, naturalLess);
    for (const QString& key : std::as_const(keys))
        entries.append(collection[key]);
    return entries;
}

/// `declared` is a project's `_via_attributes` for files or for regions.
Attributes attributesIn(const QJsonValue& values, const QJsonValue& declared)
{
    Attributes attributes;
    for (const QString& field : values.toObject().keys()) {
        const QJsonValue value = values[field];
        QStringList options{textOf(value)};
        for (const QString& checkbox : value.toObject().keys())
            options.append(value[checkbox].toBool() ? checkbox : QString());
        options.removeAll(QString());
        // An option's id is usually its name. Where it is a number, the description says more.
        for (const QString& option : std::as_const(options)) {
            const QString description = textOf(declared[field]["options"][option]);
            attributes[field].append(std::isnan(numberIn(option)) || description.isEmpty() ? option
                                                                                           : description);
        }
    }
    return attributes;
}

/// VIA 3 numbers its fields and their options, and `declared` has their names.
Attributes attributesIn3(const QJsonValue& values, const QJsonValue& declared)
{
    constexpr int text = 1;
    constexpr int checkbox = 2;
    Attributes attributes;
    for (const QString& id : values.toObject().keys()) {
        const QJsonValue field = declared[id];
        const QString value = textOf(values[id]);
        const int type = field["type"].toInt(text);
        for (const QString& option : type == checkbox ? value.split(',') : QStringList(value)) {
            if (!option.isEmpty())
                attributes[field["aname"].toString(field.toString(id))].append(
                    type == text ? option : field["options"][option].toString(option));
        }
    }
    return attributes;
}

class ViaFile {
public:
    ViaFile(QString file, const Listing& listing) : m_file(std::move(file)), m_path(listing.absolute(m_file))
    {
    }

    using Reader = void (ViaFile::*)();

    /// The reader for the version and form of a file, or null if that is not VIA's.
    static Reader readerOf(const QString& path)
    {
        const QByteArray peeked = peekEnds(path);
        if (!path.endsWith(".json", Qt::CaseInsensitive)) {
            if (peeked.contains("region_shape_attributes"))
                return &ViaFile::readCsv;
            return peeked.contains("spatial_coordinates") && peeked.contains("CSV_HEADER")
                       ? &ViaFile::readCsv3
                       : nullptr;
        }
        if (hasKeys(peeked, {"_via_img_metadata"}) || hasKeys(peeked, {"shape_attributes"}) ||
            hasKeys(peeked, {"regions", "file_attributes"}))
            return &ViaFile::readJson;
        return hasKeys(peeked, {"vid_list"}) || hasKeys(peeked, {"vid", "xy", "av"}) ? &ViaFile::readJson3
                                                                                     : nullptr;
    }

    /// Throws InputError.
    std::vector<RegionLabels> read() &&
    {
        if (const Reader reader = readerOf(m_path))
            std::invoke(reader, this);
        return std::move(m_images);
    }

private:
    RegionLabels& imageNamed(const QString& name, int line = 0)
    {
        const auto [entry, isNew] = m_indices.try_emplace(name, m_images.size());
        if (isNew)
            m_images.push_back({m_file, line, name});
        return m_images[entry->second];
    }

    void addRegion(RegionLabels& image, std::optional<Shape> shape, Attributes attributes, int line = 0) const
    {
        if (!shape)
            throw InputError(
                fill(Tr::tr("%1: has a region of %2 that lacks numbers or is of an unknown shape"), m_path,
                     image.image));
        shape->line = line;
        image.regions.push_back({*std::move(shape), std::move(attributes)});
    }

    void readJson()
    {
        const QJsonDocument json = readJsonDocument(m_path);
        const QJsonValue root = json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
        const QJsonValue declared = root["_via_attributes"];
        for (const QJsonValue entry :
             entriesOf(root["_via_img_metadata"].isObject() ? root["_via_img_metadata"] : root)) {
            RegionLabels& image = imageNamed(entry["filename"].toString());
            image.attributes = attributesIn(entry["file_attributes"], declared["file"]);
            for (const QJsonValue region : entriesOf(entry["regions"])) {
                if (!region.isNull()) // VIA leaves a null behind for some deleted regions.
                    addRegion(image, viaShape(region["shape_attributes"]),
                              attributesIn(region["region_attributes"], declared["region"]));
            }
        }
    }

    void readCsv()
    {
        QStringList header;
        forEachCsvRow(m_path, [&](const CsvRow& row) {
            if (row.cells.contains("region_shape_attributes")) {
                header = QStringList(row.cells).replaceInStrings("#", ""); // VIA 1 starts with "#filename".
            } else if (!header.isEmpty()) {
                const QJsonObject record = recordOf(row, header, m_path);
                RegionLabels& image = imageNamed(record["filename"].toString(), row.line);
                image.attributes = attributesIn(record["file_attributes"], {});
                if (const QJsonValue shape = record["region_shape_attributes"]; shape != QJsonObject())
                    addRegion(image, viaShape(shape), attributesIn(record["region_attributes"], {}),
                              row.line);
            }
        });
    }

    void addMetadata(const QJsonArray& files, const QJsonValue& times, const QJsonArray& xy,
                     const Attributes& attributes, int line = 0)
    {
        if (files.size() != 1 || !times.toArray().isEmpty())
            throw InputError(fill(Tr::tr("%1: labels a video or a group of files, and only VIA's labels of "
                                         "single images are read"),
                                  m_path));
        RegionLabels& image = imageNamed(files.first().toString(), line);
        if (xy.isEmpty())
            image.attributes.insert(attributes);
        else
            addRegion(image, via3Shape(xy), attributes, line);
    }

    void readJson3()
    {
        const QJsonObject project = readJsonFile(m_path);
        for (const QJsonValue file : entriesOf(project["file"]))
            imageNamed(file["fname"].toString());
        for (const QJsonValue entry : entriesOf(project["metadata"])) {
            QJsonArray files;
            for (const QJsonValue id : project["view"][textOf(entry["vid"])]["fid_list"].toArray())
                files.append(project["file"][textOf(id)]["fname"]);
            addMetadata(files, entry["z"], entry["xy"].toArray(),
                        attributesIn3(entry["av"], project["attribute"]));
        }
    }

    /// In VIA 3's CSV, the header and the field names are in comment lines, whose JSON is not quoted as that
    /// of a cell is.
    void readCsv3()
    {
        static const QRegularExpression comment("^\"?#.*$", QRegularExpression::MultilineOption);
        static const QRegularExpression fields(R"(# ATTRIBUTES? = (\{.*\}))");
        static const QStringList header{"id", "files", "flags", "z", "xy", "av"};
        QString text = readTextFile(m_path, maxLabelFileBytes);
        const QJsonDocument declared = QJsonDocument::fromJson(fields.match(text).captured(1).toUtf8());
        if (!declared.isObject())
            throw InputError(
                fill(Tr::tr("%1: its line “# ATTRIBUTE” is missing or damaged, so the classes have "
                            "no names. Export it from VIA again"),
                     m_path));
        for (const CsvRow& row : parseCsv(text.remove(comment), m_path)) {
            const QJsonObject record = recordOf(row, header, m_path);
            addMetadata(record["files"].toArray(QJsonArray{record["files"]}), record["z"],
                        record["xy"].toArray(), attributesIn3(record["av"], declared.object()), row.line);
        }
    }

    QString m_file;
    QString m_path;
    std::vector<RegionLabels> m_images;
    std::map<QString, std::size_t> m_indices; // indices in m_images, by image name
};

Probe probeVia(const Listing& listing)
{
    return Probe::ofAny(listing, sampleOfFiles(candidatesOf(listing)), ViaFile::readerOf);
}

std::optional<Dataset> readVia(const ReadRequest& request)
{
    AnnotationCollector labels(request);
    std::vector<RegionLabels> images;
    labels.readEach(candidatesOf(request.listing), [&](const QString& file) {
        std::ranges::move(ViaFile(file, request.listing).read(), std::back_inserter(images));
    });
    const auto withoutRegions =
        std::ranges::count_if(images, [](const RegionLabels& image) { return image.regions.empty(); });
    if (withoutRegions < std::ssize(images) && traitsOf(request.kind).isSpatial)
        labels.warnOf(
            withoutRegions, images.front().file,
            Tr::tr("lists images without a region (%1), which count as background images. If they are "
                   "only not labelled yet, exclude them"));
    return datasetOfRegions(images, std::move(labels), request);
}

} // namespace

Format viaFormat()
{
    return {.name = "via",
            .kinds = {LabelKind::Boxes},
            .kindsOnRequest = {LabelKind::Mask, LabelKind::Regions, LabelKind::Keypoints, LabelKind::Tags},
            .maskRank = 2,
            .probe = probeVia,
            .read = readVia};
}

} // namespace headroom
