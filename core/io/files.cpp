#include "core/io/files.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/encoding.h"
#include "core/io/parsing_limit.h"
#include "core/system/disk.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>
#include <thread>

namespace headroom {

namespace {

/// Throws DiskFull or Error. Qt gives the cause only as text, so that text is compared.
[[noreturn]] void failToWrite(const QString& path, const QString& cause)
{
    const QString message = fill(Tr::tr("%1: cannot be written: %2"), path, cause);
    for (const int code : {ENOSPC, EDQUOT, EFBIG}) {
        if (cause == qt_error_string(code))
            throw DiskFull(message);
    }
    throw Error(message);
}

/// Takes the cause from errno. Qt reports none for a partial write, such as the last one on a full disk.
[[noreturn]] void failWithErrno(const QFileDevice& file)
{
    failToWrite(file.fileName(), errno != 0 ? qt_error_string(errno) : file.errorString());
}

/// Virus scanners, indexers and sync clients hold new files for a moment, and a rename is refused meanwhile.
/// `attempt` returns whether it has succeeded, and is repeated for about a second.
bool retryWithBackoff(const std::function<bool()>& attempt)
{
    using namespace std::chrono_literals;
    for (auto pause = 20ms; pause < 1s; pause *= 2) {
        if (attempt())
            return true;
        std::this_thread::sleep_for(pause);
    }
    return attempt();
}

/// A new name lasts only once the folder that lists it is on the disk.
void syncNameOf(const QString& path)
{
    syncOrThrow(QFileInfo(QDir::cleanPath(path)).absolutePath());
}

} // namespace

QString fromWindowsPath(const QString& path)
{
    // Explorer's "Copy as path" adds quotes, which are \x22, and the URL of a dropped file a slash.
    static const QRegularExpression windows(R"(^\x22?/?([a-zA-Z]:[\\/].*?|\\\\.+?)\x22?$)");
    static const QString converter = QStandardPaths::findExecutable("wslpath");
    const QRegularExpressionMatch match = windows.match(path);
    if (!match.hasMatch() || converter.isEmpty())
        return path;
    QProcess wslpath;
    wslpath.start(converter, {"-u", match.captured(1)});
    wslpath.waitForFinished();
    const QString converted = QString::fromUtf8(wslpath.readAllStandardOutput()).section('\n', 0, 0);
    return wslpath.exitCode() == 0 && converted.startsWith('/') ? converted : path;
}

QString absolutePath(const QString& path, const QString& relativeTo)
{
    const bool inHome = path == "~" || path.startsWith("~/");
    return QDir::cleanPath(inHome ? QDir::homePath() + path.sliced(1)
                                  : QDir(relativeTo).absoluteFilePath(fromWindowsPath(path)));
}

bool isInside(const QString& path, const QString& folder)
{
    const auto resolved = [](const QString& any) {
        std::error_code ignored; // An unreadable path resolves to nothing, and so lies nowhere.
        return std::filesystem::weakly_canonical(absolutePath(any).toStdString(), ignored);
    };
    const std::filesystem::path relative = resolved(path).lexically_relative(resolved(folder));
    return !relative.empty() && *relative.begin() != "..";
}

QString unusedPath(const QString& preferred)
{
    QString path = preferred;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = fill("%1-%2", preferred, number);
    return path;
}

Bytes sizeOfFolder(const QString& path)
{
    Bytes size = 0;
    for (QDirIterator files(path, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();)
        size += QFileInfo(files.next()).size();
    return size;
}

QByteArray readFile(const QString& path, Bytes limit)
{
    QFile file(path);
    openForReading(file);
    if (file.size() > limit)
        throw InputError(fill(Tr::tr("%1: is larger than the limit of %2"), path, formatBytes(limit)));
    return file.readAll();
}

LineError::LineError(const QString& path, int number, const QString& cause)
    : InputError(fill(Tr::tr("%1: line %2: %3"), path, number, cause)), line(number)
{
}

QString readTextFile(const QString& path, Bytes limit)
{
    // The bytes, and two copies in UTF-16 while the ends of lines are replaced.
    ParsingLimit::expect(path, 5 * std::min<Bytes>(QFileInfo(path).size(), limit));
    std::optional<QString> text = decodeText(readFile(path, limit));
    if (!text)
        throw UndecodableText(path);
    // The text is about to be split into lines.
    ParsingLimit::expect(path, 2 * text->size() + 80 * text->count('\n'));
    return *std::move(text);
}

QJsonDocument readJsonDocument(const QString& path)
{
    const QByteArray text = readTextFile(path, maxLabelFileBytes).toUtf8();
    // Qt copies the strings, and takes 16 bytes for a value, in lists that grow by doubling.
    ParsingLimit::expect(path, 2 * text.size() + 32 * (text.count(',') + text.count(':')) +
                                   192 * (text.count('[') + text.count('{')));
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw LineError(path, static_cast<int>(text.left(error.offset).count('\n')) + 1,
                        fill(Tr::tr("is damaged: %1"), error.errorString()));
    return document;
}

QJsonObject readJsonFile(const QString& path)
{
    return readJsonDocument(path).object();
}

void openForReading(QFileDevice& file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(fill(Tr::tr("%1: cannot be read: %2"), file.fileName(), file.errorString()));
}

void forEachChunk(QFileDevice& file, Bytes limit, const std::function<void(const QByteArray&)>& take)
{
    file.seek(0);
    for (Bytes left = std::min<Bytes>(limit, file.size()); left > 0;) {
        const QByteArray chunk = file.read(std::min(left, 256 * KiB));
        if (chunk.isEmpty())
            throw InputError(fill(Tr::tr("%1: cannot be read: %2"), file.fileName(), file.errorString()));
        take(chunk);
        left -= chunk.size();
    }
    file.seek(0);
}

void writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    const auto replace = [&] {
        openForWriting(file);
        writeAll(file, content);
        flush(file);
        return file.commit();
    };
    const bool isWritten = retryWithBackoff(replace);
    if (!isWritten)
        throwWriteError(file);
    syncNameOf(path);
}

void writeJsonFile(const QString& path, const QJsonObject& content)
{
    writeFile(path, QJsonDocument(content).toJson());
}

void copyFile(QFileDevice& source, const QString& path)
{
    QSaveFile file(path);
    openForWriting(file);
    forEachChunk(source, source.size(), [&](const QByteArray& chunk) { writeAll(file, chunk); });
    commit(file);
}

void makeFolder(const QString& path)
{
    QStringList missing;
    for (QFileInfo each(QDir(path).absolutePath()); !each.exists(); each.setFile(each.path()))
        missing.prepend(each.filePath());
    std::error_code error;
    std::filesystem::create_directories(path.toStdString(), error);
    if (error)
        throwWriteError(path, error);
    for (const QString& made : missing)
        syncNameOf(made);
}

void makeFolderAtOnce(const QString& path, const std::function<void(const QString&)>& create)
{
    const QString folder = absolutePath(path);
    makeFolder(QFileInfo(folder).path());
    // A folder that exists stays, since it may be a link, a mount point or someone's current folder.
    const bool exists = QFileInfo(folder).isDir();
    const QTemporaryDir scratch(folder + (exists ? "/" : "") + ".partial-XXXXXX");
    if (!scratch.isValid())
        failToWrite(folder, scratch.errorString());
    const QDir draft(scratch.filePath("draft"));
    create(draft.path());
    syncTree(draft.path());
    if (exists) {
        for (const QString& name : draft.entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
            movePath(draft.filePath(name), folder + '/' + name);
    } else {
        movePath(draft.path(), folder);
    }
}

void movePath(const QString& from, const QString& to)
{
    std::error_code error;
    const auto rename = [&] {
        std::filesystem::rename(from.toStdString(), to.toStdString(), error);
        return !error;
    };
    const bool isMoved = retryWithBackoff(rename);
    if (!isMoved)
        throwWriteError(to, error);
    syncNameOf(to);
}

void openForWriting(QFileDevice& file, QIODevice::OpenMode mode)
{
    if (!file.open(mode))
        throwWriteError(file);
}

void writeAll(QFileDevice& file, QByteArrayView bytes)
{
    errno = 0;
    if (file.write(bytes.data(), bytes.size()) != bytes.size())
        failWithErrno(file);
}

void flush(QFileDevice& file)
{
    errno = 0;
    if (!file.flush())
        failWithErrno(file);
}

void commit(QSaveFile& file)
{
    // Before Qt 6.8, commit() overlooks a full disk and replaces the file with a part of the content.
    flush(file);
    if (!file.commit())
        throwWriteError(file);
    syncNameOf(file.fileName());
}

void syncOrThrow(const QString& path)
{
    if (const std::error_code error = syncToDisk(path.toStdString()))
        throwWriteError(path, error);
}

void syncTree(const QString& folder)
{
    if (const std::error_code error = syncFileSystem(folder.toStdString()))
        throwWriteError(folder, error);
}

void throwWriteError(const QFileDevice& file)
{
    failToWrite(file.fileName(), file.errorString());
}

void throwWriteError(const QString& path, std::error_code cause)
{
    failToWrite(path, qt_error_string(cause.value()));
}

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace headroom
