#pragma once

#include "core/base/error.h"
#include "core/base/numbers.h"

#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>
#include <QString>

#include <functional>
#include <system_error>

class QSaveFile;

namespace headroom {

/// Under WSL, turns a path of Windows, such as "C:\cells", into Linux's. Any other text stays as it is.
QString fromWindowsPath(const QString& path);

/// Makes a path absolute and clean, after fromWindowsPath(). It expands a leading "~", which a shell leaves
/// alone in YAML and in `data=~/x`.
QString absolutePath(const QString& path, const QString& relativeTo = {});

/// Whether `path`, which need not exist yet, is `folder` or lies below it once links are followed.
bool isInside(const QString& path, const QString& folder);

/// Returns `preferred`, or if that exists the first free one of "preferred-2", "preferred-3" and so on.
QString unusedPath(const QString& preferred);

/// The total size of the files in a folder and its subfolders, without hidden files and symbolic links.
Bytes sizeOfFolder(const QString& path);

/// The size limit for label files that are read whole.
constexpr Bytes maxLabelFileBytes = 256 * MiB;
constexpr int maxNesting = 64;

/// An error in one line of a file.
class LineError : public InputError {
public:
    LineError(const QString& path, int number, const QString& cause);

    int line;
};

// The readers throw InputError and the writers Error or DiskFull, naming the file and the cause.

QByteArray readFile(const QString& path, Bytes limit = 2 * GiB);
/// In the result, lines end in "\n" whatever they ended in on disk.
QString readTextFile(const QString& path, Bytes limit = 16 * MiB);
/// Reads a JSON file that another tool may have written, in any encoding that readTextFile() accepts.
QJsonDocument readJsonDocument(const QString& path);
QJsonObject readJsonFile(const QString& path);

void openForReading(QFileDevice& file);
/// Passes the first `limit` bytes to `take` chunk by chunk, and rewinds the file.
void forEachChunk(QFileDevice& file, Bytes limit, const std::function<void(const QByteArray&)>& take);

// What the functions below have made, replaced or moved survives a power cut once they return. Until then a
// reader finds the old content or the new.
void writeFile(const QString& path, const QByteArray& content);
void writeJsonFile(const QString& path, const QJsonObject& content);
void copyFile(QFileDevice& source, const QString& path);

void makeFolder(const QString& path);
/// Creates a folder atomically: `create` makes it at a temporary path, and it becomes `path` only if that
/// succeeds. `path` must be missing or empty.
void makeFolderAtOnce(const QString& path, const std::function<void(const QString& draft)>& create);
void movePath(const QString& from, const QString& to);

void openForWriting(QFileDevice& file, QIODevice::OpenMode mode = QIODevice::WriteOnly);
void writeAll(QFileDevice& file, QByteArrayView bytes);
void flush(QFileDevice& file);
void commit(QSaveFile& file);
/// Returns once a file's content, or a folder's list of names, is on the disk itself.
void syncOrThrow(const QString& path);
/// Likewise for all that lies in a folder. It must precede the rename or the mark that calls a draft
/// complete.
void syncTree(const QString& folder);
[[noreturn]] void throwWriteError(const QFileDevice& file);
[[noreturn]] void throwWriteError(const QString& path, std::error_code cause);

/// Serializes an object on one line, as in a .jsonl file.
QByteArray jsonLine(const QJsonObject& object);

/// QJsonValue takes `long long` but finds `long`, which std::int64_t is on Linux, ambiguous.
inline QJsonValue jsonInteger(std::int64_t value)
{
    return static_cast<qint64>(value);
}

} // namespace headroom
