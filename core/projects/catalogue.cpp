#include "core/projects/catalogue.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace headroom {
namespace {

QVariant textOf(const std::optional<Changes>& settings)
{
    if (!settings)
        return {};
    QJsonObject json;
    for (const auto& [key, value] : *settings)
        json[key] = value;
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<Changes> settingsFrom(const QVariant& text)
{
    if (text.isNull())
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(text.toByteArray()).object();
    Changes settings;
    for (const QString& key : json.keys())
        settings[key] = json[key].toString();
    return settings;
}

/// SQLite chooses an id in place of NULL.
QVariant idOrNull(int id)
{
    return id > 0 ? id : QVariant();
}

} // namespace

QString ProjectSource::baseAt(const QString& place) const
{
    return isFolder ? place : QFileInfo(place).path();
}

Split ProjectFile::splitOf(int frame) const
{
    const auto after = splits.upper_bound(frame);
    return after == splits.begin() ? Split::Train : std::prev(after)->second;
}

Checksum ProjectFile::fingerprintOf(const QString& path)
{
    constexpr Bytes sampled = 32 * Bytes{1024};
    QFile file(path);
    openForReading(file);
    Checksum ends;
    ends.add(file.read(sampled));
    file.seek(std::max(file.size() - sampled, file.pos()));
    ends.add(file.read(sampled));
    return {file.size(), ends.crc};
}

Catalogue Catalogue::of(const LabelProject& project)
{
    const Database& database = project.database();
    Catalogue catalogue;
    database.read([&] {
        for (const Database::Row& row : database.query("SELECT * FROM sources"))
            catalogue.sources[row[0].toInt()] = {row[0].toInt(), row[1].toString(), row[2].toString(),
                                                 row[3].toBool(), settingsFrom(row[4])};
        for (const Database::Row& row :
             database.query("SELECT files.* FROM files JOIN sources ON source = sources.id"))
            catalogue.files[row[0].toInt()] = {row[0].toInt(),
                                               row[1].toInt(),
                                               row[2].toString(),
                                               row[3].toString(),
                                               row[4].toInt(),
                                               {row[5].toInt(), row[6].toInt()},
                                               {row[7].toLongLong(), row[8].toUInt()}};
        for (const Database::Row& row : database.query("SELECT * FROM splits")) {
            const auto file = catalogue.files.find(row[0].toInt());
            for (const Split split : allSplits) {
                if (file != catalogue.files.end() && nameOf(split) == row[2].toString())
                    file->second.splits[row[1].toInt()] = split;
            }
        }
    });
    return catalogue;
}

void Catalogue::save(const LabelProject& project, ProjectSource& source)
{
    const Database& database = project.database();
    database.query("INSERT OR REPLACE INTO sources VALUES (?, ?, ?, ?, ?)",
                   {idOrNull(source.id), source.path, source.relativePath, source.isFolder,
                    textOf(source.datasetSettings)});
    source.id = database.value("SELECT last_insert_rowid()").toInt();
    sources[source.id] = source;
}

void Catalogue::save(const LabelProject& project, ProjectFile& file)
{
    const Database& database = project.database();
    database.write([&] {
        database.query("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {idOrNull(file.id), file.source, file.name, file.copy, file.frames, file.size.width,
                        file.size.height, qint64{file.fingerprint.bytes}, qint64{file.fingerprint.crc}});
        file.id = database.value("SELECT last_insert_rowid()").toInt();
        for (const auto& [frame, split] : file.splits)
            database.query("INSERT OR REPLACE INTO splits VALUES (?, ?, ?)", {file.id, frame, nameOf(split)});
    });
    files[file.id] = file;
}

bool Catalogue::has(ImageId image) const
{
    const auto found = files.find(image.file);
    return found != files.end() && image.frame < found->second.frames &&
           (image.frame >= 0) == (found->second.frames > 0);
}

const ProjectFile& Catalogue::fileOf(ImageId image) const
{
    const auto found = files.find(image.file);
    if (found == files.end())
        throw InputError(fill(Tr::tr("The label project has no file of the number %1."), image.file));
    return found->second;
}

QString Catalogue::keyOf(ImageId image) const
{
    const ProjectFile& file = fileOf(image);
    const QString name = file.source > 1 ? fill("%1:%2", file.source, file.name) : file.name;
    return image.frame < 0 ? name : name + '#' + QString::number(image.frame);
}

std::vector<ImageId> Catalogue::overview(int framesEach) const
{
    std::vector<ImageId> images;
    for (const auto& [id, file] : files) {
        if (file.frames == 0)
            images.push_back({id});
        const std::int64_t count = std::min(file.frames, framesEach);
        for (std::int64_t index = 0; index < count; ++index)
            images.push_back({id, static_cast<int>(index * file.frames / count)});
    }
    return images;
}

} // namespace headroom
