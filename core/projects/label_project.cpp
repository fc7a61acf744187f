#include "core/projects/label_project.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace headroom {
namespace {

constexpr int applicationId = 0x4864726d; // "Hdrm"
constexpr int maxSteps = 10'000;

constexpr std::array tables{
    "CREATE TABLE properties (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE sources (id INTEGER PRIMARY KEY, path TEXT NOT NULL, relative_path TEXT NOT NULL, "
    "is_folder INTEGER NOT NULL, dataset_settings TEXT)",
    "CREATE TABLE files (id INTEGER PRIMARY KEY, source INTEGER NOT NULL, name TEXT NOT NULL, copy TEXT, "
    "frames INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, bytes INTEGER NOT NULL, "
    "crc INTEGER NOT NULL)",
    "CREATE TABLE splits (file INTEGER, first_frame INTEGER, split TEXT NOT NULL, "
    "PRIMARY KEY (file, first_frame))",
    "CREATE TABLE records (file INTEGER, frame INTEGER, kind TEXT, number INTEGER, value BLOB NOT NULL, "
    "PRIMARY KEY (file, frame, kind, number))",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, title TEXT NOT NULL, file INTEGER, frame INTEGER, "
    "is_undone INTEGER NOT NULL DEFAULT 0)",
    "CREATE TABLE changes (step INTEGER NOT NULL, file INTEGER, frame INTEGER, kind TEXT, number INTEGER, "
    "old_value BLOB, new_value BLOB)",
    "CREATE INDEX changes_by_step ON changes (step)",
    "CREATE TABLE rounds (number INTEGER PRIMARY KEY, images INTEGER NOT NULL, labels INTEGER NOT NULL, "
    "metric TEXT NOT NULL, score REAL)"};

QString databaseAt(const QString& path)
{
    const QString absolute = absolutePath(path);
    return QFileInfo(absolute).isDir() ? absolute + project_file::labels : absolute;
}

QVariantList columnsOf(const RecordKey& key)
{
    return {key.image.file, key.image.frame, nameOf(key.kind), qint64{key.number}};
}

/// The rows have the columns of a key, and then a value.
Records recordsIn(const std::vector<Database::Row>& rows)
{
    Records records;
    for (const Database::Row& row : rows)
        records[{{row[0].toInt(), row[1].toInt()}, recordKindNamed(row[2].toString()), row[3].toLongLong()}] =
            row[4].toByteArray();
    return records;
}

} // namespace

bool isLabelProject(const QString& path)
{
    const QString database = databaseAt(path);
    return !path.isEmpty() && database.endsWith(".sqlite") && QFileInfo(database).isFile();
}

LabelProject::LabelProject(const QString& path) : m_database(databaseAt(path), Database::Access::Existing)
{
    if (m_database.value("PRAGMA application_id").toInt() != applicationId)
        throw InputError(fill(Tr::tr("%1: is no label project of Headroom's."), m_database.path()));
    if (const int version = m_database.value("PRAGMA user_version").toInt(); version > projectFormatVersion)
        throw InputError(
            fill(Tr::tr("%1: is a label project of format %2, and this Headroom knows formats up "
                        "to %3. Update Headroom to open it."),
                 m_database.path(), version, projectFormatVersion));
}

void LabelProject::create(const QString& folder, const ProjectSchema& schema)
{
    const Database database(folder + project_file::labels, Database::Access::Create);
    database.write([&] {
        database.query(fill("PRAGMA application_id = %1", applicationId));
        database.query(fill("PRAGMA user_version = %1", projectFormatVersion));
        for (const char* const table : tables)
            database.query(table);
        database.query("INSERT INTO records VALUES (?, ?, ?, ?, ?)", columnsOf({}) << recordOf(schema));
    });
}

QString LabelProject::folder() const
{
    return QFileInfo(m_database.path()).path();
}

QString LabelProject::home() const
{
    const QString original = m_database.value("SELECT value FROM properties WHERE name = 'home'").toString();
    return original.isEmpty() ? folder() : original;
}

qint64 LabelProject::foreignRevision() const
{
    return m_database.value("PRAGMA data_version").toLongLong();
}

QByteArray LabelProject::snapshot() const
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(fill(Tr::tr("%1: cannot be written: %2"), QDir::tempPath(), scratch.errorString()));
    const QString path = scratch.path() + project_file::labels;
    m_database.query("VACUUM INTO ?", {path});
    const Database copy(path, Database::Access::Existing);
    copy.query("PRAGMA synchronous = OFF");
    copy.query("INSERT OR REPLACE INTO properties VALUES ('home', ?)", {home()});
    copy.query("DELETE FROM changes");
    copy.query("DELETE FROM steps");
    copy.query("VACUUM");
    return readFile(path);
}

ProjectSchema LabelProject::schema() const
{
    return schemaFrom(record({}));
}

QByteArray LabelProject::record(const RecordKey& key) const
{
    return m_database
        .value("SELECT value FROM records WHERE file = ? AND frame = ? AND kind = ? AND number = ?",
               columnsOf(key))
        .toByteArray();
}

Records LabelProject::records(ImageId image) const
{
    return recordsIn(
        m_database.query("SELECT * FROM records WHERE file = ? AND frame = ?", {image.file, image.frame}));
}

std::map<ImageId, ImageStatus> LabelProject::statuses() const
{
    return statusesBetween({1, -1}, {std::numeric_limits<int>::max()});
}

std::map<ImageId, ImageStatus> LabelProject::statusesOfFile(int file) const
{
    return statusesBetween({file, -1}, {file, std::numeric_limits<int>::max()});
}

ImageStatus LabelProject::statusOf(ImageId image) const
{
    return statusesBetween(image, image)[image];
}

std::map<ImageId, ImageStatus> LabelProject::statusesBetween(ImageId first, ImageId last) const
{
    std::map<ImageId, ImageStatus> all;
    m_database.read([&] {
        const ProjectSchema names = schema();
        for (const Database::Row& row : m_database.query(
                 "SELECT file, frame, kind, count(*), CASE kind WHEN 'state' THEN value END FROM "
                 "records WHERE (file, frame) BETWEEN (?, ?) AND (?, ?) GROUP BY file, frame, kind",
                 {first.file, first.frame, last.file, last.frame})) {
            const ImageId image{row[0].toInt(), row[1].toInt()};
            ImageStatus& status = all[image];
            const RecordKind kind = recordKindNamed(row[2].toString());
            status.objects += kind == RecordKind::Object ? row[3].toInt() : 0;
            status.hasConflict |= kind == RecordKind::Conflict;
            status.hasLabels |= kind == RecordKind::Object || kind == RecordKind::Tile;
            if (kind == RecordKind::State) {
                const ImageLabels state = labelsFrom({{{image, kind}, row[4].toByteArray()}}, names, {});
                status.tag = state.annotations.tag();
                status.isComplete = state.isComplete || status.tag >= 0;
                status.hasLabels |= status.isComplete || !state.completeAreas.empty();
            }
        }
    });
    return all;
}

void LabelProject::commit(const QString& title, const Records& changes, const Records& expected)
{
    m_database.write([&] {
        if (!std::ranges::all_of(expected,
                                 [&](const auto& each) { return record(each.first) == each.second; }))
            throw StaleEdit(Tr::tr("Another window has just changed these labels, so your last edit was not "
                                   "made. The labels are now shown as they are."));
        Records effective = changes;
        std::erase_if(effective, [&](const auto& each) { return record(each.first) == each.second; });
        if (effective.empty())
            return;

        const qint64 step =
            m_database.value("SELECT max(id) FROM steps WHERE NOT is_undone").toLongLong() + 1;
        m_database.query("DELETE FROM changes WHERE step >= ? OR step <= ?", {step, step - maxSteps});
        m_database.query("DELETE FROM steps WHERE id >= ? OR id <= ?", {step, step - maxSteps});
        const ImageId first = effective.begin()->first.image;
        m_database.query("INSERT INTO steps VALUES (?, ?, ?, ?, 0)", {step, title, first.file, first.frame});
        for (const auto& [key, value] : effective)
            m_database.query("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)",
                             QVariantList{step} << columnsOf(key) << record(key) << value);
        store(effective);
    });
}

void LabelProject::store(const Records& records)
{
    m_database.write([&] {
        for (const auto& [key, value] : records) {
            if (value.isEmpty())
                m_database.query(
                    "DELETE FROM records WHERE file = ? AND frame = ? AND kind = ? AND number = ?",
                    columnsOf(key));
            else
                m_database.query("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)", columnsOf(key)
                                                                                              << value);
        }
    });
}

std::optional<LabelProject::Step> LabelProject::nextUndo() const
{
    const auto next = nextStep(Direction::Back);
    return next ? std::optional(next->second) : std::nullopt;
}

std::optional<LabelProject::Step> LabelProject::nextRedo() const
{
    const auto next = nextStep(Direction::Forth);
    return next ? std::optional(next->second) : std::nullopt;
}

std::optional<std::pair<qint64, LabelProject::Step>> LabelProject::nextStep(Direction direction) const
{
    const std::vector<Database::Row> rows = m_database.query(
        direction == Direction::Back ? "SELECT * FROM steps WHERE NOT is_undone ORDER BY id DESC LIMIT 1"
                                     : "SELECT * FROM steps WHERE is_undone ORDER BY id LIMIT 1");
    if (rows.empty())
        return std::nullopt;
    const Database::Row& row = rows.front();
    return std::pair(row[0].toLongLong(), Step{row[1].toString(), {row[2].toInt(), row[3].toInt()}});
}

std::optional<LabelProject::Step> LabelProject::travel(Direction direction)
{
    const bool goesBack = direction == Direction::Back;
    std::optional<Step> taken;
    m_database.write([&] {
        const auto next = nextStep(direction);
        if (!next)
            return;
        store(recordsIn(
            m_database.query(fill("SELECT file, frame, kind, number, %1 FROM changes WHERE step = ?",
                                  goesBack ? "old_value" : "new_value"),
                             {next->first})));
        m_database.query("UPDATE steps SET is_undone = ? WHERE id = ?", {goesBack, next->first});
        taken = next->second;
    });
    return taken;
}

} // namespace headroom
