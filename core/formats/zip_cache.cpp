#include "core/formats/zip_cache.h"

#include "core/base/text.h"
#include "core/formats/zip_reader.h"
#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/system/disk.h"
#include "core/system/lock_waiting.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>

namespace headroom {
namespace {

/// The cache key of an archive. It includes the encoding, on which the names of the entries depend.
QString keyOf(const QFileInfo& zip)
{
    const QString identity = fill("%1\n%2\n%3\n%4", zip.canonicalFilePath(), zip.size(),
                                  zip.lastModified().toMSecsSinceEpoch(), NamedEncoding::current());
    return QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

/// Checks every entry, and that all fit on the disk, before anything is written. Returns their number.
std::int64_t checkEntries(const QString& path, const QString& target, const ProgressMonitor& monitor)
{
    constexpr double blockSize = 4096; // Even an empty file or folder may take one block.
    std::int64_t count = 0;
    double needed = 0; // The sizes are the archive's claims, whose sum could overflow.
    for (ZipReader zip(path); const std::optional<ZipReader::Entry> entry = zip.next(); ++count) {
        throwIfStopped(monitor.stop);
        needed += static_cast<double>(entry->size) + blockSize;
    }
    const Bytes available = freeDiskBytes(target.toStdString());
    if (needed > static_cast<double>(available))
        throw DiskFull(
            fill(Tr::tr("%1: takes %2 unpacked, but only %3 are free in %4. Unpack it on another disk, "
                        "and open that folder."),
                 path, formatBytes(static_cast<Bytes>(std::min(needed, 1e18))), formatBytes(available),
                 zipCacheFolder()));
    return count;
}

void unpack(const QString& path, const QString& target, const ProgressMonitor& monitor)
{
    makeFolder(target);
    const std::int64_t total = checkEntries(path, target, monitor);
    ZipReader zip(path);
    for (std::int64_t done = 0; const std::optional<ZipReader::Entry> entry = zip.next(); ++done) {
        monitor.report(done, total);
        QFile file(target + '/' + entry->path);
        if (file.exists())
            throw InputError(fill(Tr::tr("%1: holds “%2” twice. Unpack it yourself, and open that folder."),
                                  path, entry->path));
        makeFolder(QFileInfo(file).path());
        openForWriting(file);
        for (QByteArray bytes = zip.read(); !bytes.isEmpty(); bytes = zip.read()) {
            writeAll(file, bytes);
            throwIfStopped(monitor.stop);
        }
        flush(file);
    }
}

} // namespace

bool isZipFile(const QString& path)
{
    return path.endsWith(".zip", Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

QString zipCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/headroom/archives";
}

QString unpackedZip(const QString& path, const ProgressMonitor& monitor)
{
    // Readers look for videos in the folder above a dataset, so that folder must hold no other archive.
    const QString home = zipCacheFolder() + '/' + keyOf(QFileInfo(path));
    const QString folder = home + '/' + QFileInfo(path).fileName();
    makeFolder(home);
    const std::unique_ptr<FileLock> lock = waitForLock((home + "/.lock").toStdString(), monitor.stop);
    if (!QFileInfo::exists(folder)) {
        QDir draft(home + "/.partial");
        draft.removeRecursively(); // A process that was killed may have left this folder behind.
        const auto cleanUp = qScopeGuard([&] { draft.removeRecursively(); });
        unpack(path, draft.path(), monitor);
        syncTree(draft.path());
        movePath(draft.path(), folder);
    }
    return folder;
}

} // namespace headroom
