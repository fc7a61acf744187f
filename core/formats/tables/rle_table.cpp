// Run-length encoded (RLE) masks in a table, as on Kaggle: a row for each object or class, with pairs of
// "start length" that count the pixels from 1. Most competitions count down the columns (column-major), and
// some along the rows (row-major).

#include "core/base/text.h"
#include "core/datasets/ambiguity.h"
#include "core/formats/common/annotation_collector.h"
#include "core/formats/tables/table_layouts.h"

namespace headroom {
namespace {

enum class Order : std::uint8_t { ByColumns, ByRows };

/// The pixels from `begin` up to but not including `end`, counted from 0.
struct Run {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

using Runs = std::vector<Run>;

struct Columns {
    int headerLine = 0;
    int runs = -1;
    int image = -1;
    int label = -1;
    int width = -1;
    int height = -1;
    bool hasClassInImageName = false; ///< True for cells such as "a.jpg_2" under "ImageId_ClassId".
    /// Whether the runs are in "EncodedPixels", which Kaggle defines as column-major.
    bool isEncodedPixels = false;
    QStringList header;
};

int columnMatching(const QStringList& header, const char* pattern)
{
    return static_cast<int>(header.indexOf(anyCase(pattern)));
}

/// The result is empty unless the file is a table of RLE masks. Title rows may come before the header.
std::optional<Columns> columnsOf(const QString& path)
{
    const std::vector<CsvRow> rows = peekCsv(path);
    for (std::size_t index = 0; index < std::min<std::size_t>(rows.size(), 10); ++index) {
        const QStringList& header = rows[index].cells;
        const int runs = runLengthColumn(std::span(rows).subspan(index));
        if (runs < 0)
            continue;
        const int joined = columnMatching(header, "image(id)?_(class(id)?|label)");
        const std::optional<TableColumns> named = TableColumns::named(header, [&] { return joined; });
        if (!named)
            return std::nullopt;
        return Columns{.headerLine = rows[index].line,
                       .runs = runs,
                       .image = named->image,
                       .label =
                           columnMatching(header, "(class|label|category)([ _]?(id|name))?|.*type|organ"),
                       .width = named->imageWidth,
                       .height = named->imageHeight,
                       .hasClassInImageName = named->image == joined,
                       .isEncodedPixels = columnMatching(header, "encoded[ _]?pixels") == runs,
                       .header = header};
    }
    return std::nullopt;
}

/// A blank cell or -1 has no runs. Any other cell must be pairs of whole numbers, in order, that do not
/// overlap and stay within `pixels`, or the result is nullopt.
std::optional<Runs> runsIn(const QString& cell, std::int64_t pixels)
{
    Runs runs;
    if (isBlankCell(cell) || cell == "-1")
        return runs;
    const QStringList numbers = cell.simplified().split(' ');
    for (qsizetype index = 0; index < numbers.size(); index += 2) {
        bool hasLength = false;
        const std::int64_t begin = std::int64_t{numbers[index].toUInt()} - 1;
        const std::int64_t end = begin + numbers.value(index + 1).toUInt(&hasLength);
        if (!hasLength || begin < (runs.empty() ? 0 : runs.back().end) || end > pixels)
            return std::nullopt;
        runs.push_back({begin, end});
    }
    return runs;
}

/// Counts the mask pixels whose neighbour in the next line is outside the mask, if lines are `stride` long.
/// That is about half of an object's outline with the right stride, and most of its area with a wrong one.
std::int64_t edgePixels(const Runs& runs, std::int64_t stride)
{
    std::int64_t edge = 0;
    auto next = runs.begin();
    for (const Run& run : runs) {
        edge += run.end - run.begin;
        while (next != runs.end() && next->end <= run.begin + stride)
            ++next;
        for (auto other = next; other != runs.end() && other->begin < run.end + stride; ++other)
            edge -= std::min(other->end, run.end + stride) - std::max(other->begin, run.begin + stride);
    }
    return edge;
}

Shape::Runs bitmapOf(const Runs& runs, cv::Size size)
{
    Shape::Runs bitmap{{{}, size}};
    for (std::int64_t position = 0; const Run& run : runs) {
        bitmap.lengths.push_back(static_cast<std::uint32_t>(run.begin - std::exchange(position, run.end)));
        bitmap.lengths.push_back(static_cast<std::uint32_t>(run.end - run.begin));
    }
    return bitmap;
}

class RleTable {
public:
    RleTable(QString file, Columns columns, AnnotationCollector& labels, const ReadRequest& request)
        : m_file(std::move(file)), m_path(request.listing.absolute(m_file)), m_columns(std::move(columns)),
          m_labels(labels), m_request(request)
    {
        if (request.labels.isEmpty())
            return;
        m_columns.label = static_cast<int>(m_columns.header.indexOf(request.labels));
        if (m_columns.label < 0)
            throw InputError(
                m_path + ": " +
                fill(Tr::tr("has no column “%1”, only %2"), request.labels, m_columns.header.join(", ")));
    }

    /// A row that does not fit casts doubt on all rows, so this throws InputError rather than skip it.
    void read(std::optional<Order> named) &&
    {
        forEachCsvRow(m_path, [this](const CsvRow& row) {
            throwIfStopped(m_request.monitor.stop);
            if (row.line > m_columns.headerLine)
                add(row);
        });
        const Order order = named ? *named : inferOrder();
        for (auto& [name, entry] : m_entries) {
            for (Shape& shape : entry.annotated.shapes)
                std::get<Shape::Runs>(shape.form).isColumnMajor = order == Order::ByColumns;
            m_labels.addFor(name, std::move(entry.annotated), entry.line);
        }
    }

private:
    struct Entry {
        int line = 0;
        ImageAnnotations annotated; // Its declared size is empty if the image is missing or unreadable.
    };

    void add(const CsvRow& row)
    {
        const QString cell = row.cells.value(m_columns.image);
        const QString image = m_columns.hasClassInImageName ? cell.section('_', 0, -2) : cell;
        ImageAnnotations& annotated = annotationsFor(image, row);
        const cv::Size size = annotated.declaredSize;
        if (size.empty())
            return; // The missing or unreadable image is reported once its annotations are added.
        const std::optional<Runs> runs = runsIn(row.cells.value(m_columns.runs), pixelCount(size));
        if (!runs)
            throw LineError(
                m_path, row.line,
                fill(Tr::tr("its mask is not rising pairs of a start, from 1, and a length that fit "
                            "the %1×%2 pixels of %3. Use the images at their original size, or save "
                            "the masks as PNG files"),
                     size.width, size.height, image));
        if (runs->empty())
            return;
        QString name = m_columns.hasClassInImageName ? cell.section('_', -1) : "object";
        name = m_columns.label >= 0 ? row.cells.value(m_columns.label) : name;
        if (name.isEmpty())
            throw LineError(m_path, row.line, Tr::tr("does not have the columns of its format"));
        annotated.shapes.push_back(
            {.form = bitmapOf(*runs, size), .classIndex = m_labels.classNamed(name), .line = row.line});
        if (size.width != size.height) {
            m_edgeByColumns += edgePixels(*runs, size.height);
            m_edgeByRows += edgePixels(*runs, size.width);
        }
    }

    ImageAnnotations& annotationsFor(const QString& image, const CsvRow& row)
    {
        const auto [entry, isNew] = m_entries.try_emplace(image);
        if (isNew)
            entry->second = {
                row.line,
                {.file = m_file, .split = splitOfFolders(m_file + '/'), .declaredSize = sizeOf(image)}};
        const cv::Size size = entry->second.annotated.declaredSize;
        const cv::Size declared =
            sizeFrom(numberIn(row.cells.value(m_columns.width)), numberIn(row.cells.value(m_columns.height)));
        if (!size.empty() && !declared.empty() && declared != size)
            throw LineError(
                m_path, row.line,
                fill(Tr::tr("has a mask of %1×%2 pixels for %3, which has %4×%5. Use the images at "
                            "their original size"),
                     declared.width, declared.height, image, size.width, size.height));
        return entry->second.annotated;
    }

    cv::Size sizeOf(const QString& image) const
    try {
        const int index = m_labels.finder().only(m_labels.finder().find(image, m_file), image, m_file);
        return probeImage(m_request.listing.absolute(m_request.listing.images[index])).size;
    } catch (const InputError&) {
        return {};
    }

    /// The wrong order tears the masks of non-square images into stripes, which shows in their edge pixels.
    /// It only transposes the masks of square images, so those give no evidence.
    Order inferOrder() const
    {
        const bool isClear =
            std::max(m_edgeByColumns, m_edgeByRows) > 2 * std::min(m_edgeByColumns, m_edgeByRows);
        const bool hasMasks = std::ranges::any_of(
            m_entries, [](const auto& entry) { return !entry.second.annotated.shapes.empty(); });
        if (isClear || !hasMasks)
            return m_edgeByColumns < m_edgeByRows ? Order::ByColumns : Order::ByRows;
        if (!m_columns.isEncodedPixels)
            throw AmbiguousDataset(
                m_path,
                Tr::tr("Its run-length masks do not show in which order they count the pixels. Choose one, "
                       "and check the masks on the Data page."),
                {{"format", "rle-columns", Tr::tr("Down the columns")},
                 {"format", "rle-rows", Tr::tr("Along the rows")}});
        m_labels.report(
            Severity::Info, m_file,
            Tr::tr("Its masks count pixels down the columns, as Kaggle defines EncodedPixels. If they "
                   "count along the rows, set format=rle-rows."));
        return Order::ByColumns;
    }

    QString m_file;
    QString m_path;
    Columns m_columns;
    AnnotationCollector& m_labels;
    const ReadRequest& m_request;
    std::map<QString, Entry> m_entries; // by image
    std::int64_t m_edgeByColumns = 0;
    std::int64_t m_edgeByRows = 0;
};

/// The variants name the order of the pixels, which is otherwise inferred from the masks.
std::optional<Dataset> readRleTables(const ReadRequest& request)
{
    std::optional<Order> order;
    if (request.variant != "rle-table")
        order = request.variant == "rle-rows" ? Order::ByRows : Order::ByColumns;
    AnnotationCollector labels(request);
    const TableLayouts tables(request.listing);
    for (const QString& file : tables.candidates()) {
        if (std::optional<Columns> columns = columnsOf(request.listing.absolute(file)))
            RleTable(file, *std::move(columns), labels, request).read(order);
    }
    labels.sortClasses();
    return std::move(labels).finish(request.kind);
}

Probe probeRleTables(const Listing& listing)
{
    return Probe::ofAny(listing, sampleOfFiles(TableLayouts(listing).candidates()),
                        [](const QString& path) { return columnsOf(path).has_value(); });
}

} // namespace

Format rleTableFormat()
{
    return {.name = "rle-table",
            .variants = {"rle-columns", "rle-rows"},
            .kinds = {LabelKind::Mask},
            .probe = probeRleTables,
            .read = readRleTables};
}

} // namespace headroom
