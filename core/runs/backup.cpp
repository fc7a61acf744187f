#include "core/runs/backup.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/projects/label_project.h"
#include "core/runs/output_paths.h"
#include "core/runs/run_copy.h"
#include "core/runs/tar.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace headroom {

namespace {

// A backup begins with the header and ends with the checksums, so that it cannot be truncated unnoticed.
constexpr const char* headerName = "backup.json";
constexpr const char* sumsName = "SHA256SUMS";

/// Returns a line as `sha256sum` prints it.
QByteArray sumLine(const QCryptographicHash& hash, const QString& name)
{
    return hash.result().toHex() + "  " + name.toUtf8() + '\n';
}

class Packer {
public:
    Packer(const QString& runFolder, TarWriter& tar, const ProgressMonitor& monitor)
        : m_run(runFolder), m_tar(tar), m_monitor(monitor), m_total(sizeOfFolder(runFolder))
    {
    }

    /// `data` is the run's.
    Verification pack(const QString& data)
    {
        Verification result;
        addText(headerName, jsonLine({{"format_version", runFormatVersion}}));
        // A running trainer may prune every listed checkpoint before it is reached, so the
        // listing is repeated.
        const CheckpointStore store(m_run.path());
        while (result.goodSteps.empty() && result.errors.isEmpty() && !store.steps().empty())
            addCheckpoints(store, result);
        if (result.goodSteps.empty() && !result.errors.isEmpty())
            throw InputError(result.errors.first());
        addOtherFiles(); // The logs come after the checkpoints, so that they reach at least as far.
        addProject(data, result);
        addText(sumsName, m_sums);
        m_tar.finish();
        return result;
    }

private:
    void addCheckpoints(const CheckpointStore& store, Verification& result)
    {
        for (const std::int64_t step : store.steps()) {
            std::optional<HeldCheckpoint> held;
            try {
                held = HeldCheckpoint::open(store, step);
            } catch (const InputError& damage) {
                result.errors.append(fill(Tr::tr("%1. It is left out of the backup."), messageOf(damage)));
            }
            if (held) {
                for (QFile& file : held->files())
                    addFile(file);
                result.goodSteps.push_back(step);
            }
        }
    }

    void addOtherFiles()
    {
        static const QRegularExpression leftOut(
            fill(R"(^(checkpoints/(?!superseded/).*|%1|%2)$)", headerName, sumsName));
        for (QDirIterator files(m_run.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (m_run.relativeFilePath(file.fileName()).contains(leftOut) || !file.exists())
                continue;
            openForReading(file);
            addFile(file);
        }
    }

    /// The run has the labels that it began with. This adds them as they are now, as a project that opens.
    void addProject(const QString& data, Verification& result)
    {
        if (!isLabelProject(data))
            return;
        QByteArray labels;
        QString images;
        try {
            const LabelProject project(data);
            labels = project.snapshot();
            images = project.folder() + project_file::images;
        } catch (const InputError& damage) {
            result.errors.append(messageOf(damage));
            return;
        }
        const QString folder = QFileInfo(unusedPath(m_run.filePath("project"))).fileName();
        addText(folder + project_file::labels, labels);
        for (const QFileInfo& image : QDir(images).entryInfoList(QDir::Files)) {
            QFile file(image.filePath());
            openForReading(file);
            addFile(file, folder + project_file::images + '/' + image.fileName());
        }
    }

    void addFile(QFile& file) { addFile(file, m_run.relativeFilePath(file.fileName())); }

    void addFile(QFile& file, const QString& name)
    {
        const qint64 size = file.size();
        QCryptographicHash hash(QCryptographicHash::Sha256);
        m_tar.begin(m_run.dirName() + '/' + name, size, file.fileTime(QFileDevice::FileModificationTime));
        forEachChunk(file, size, [&](const QByteArray& chunk) {
            hash.addData(chunk);
            m_tar.write(chunk);
            m_done += chunk.size();
            m_monitor.report(m_done / MiB, m_total / MiB);
        });
        m_sums += sumLine(hash, name);
    }

    void addText(const QString& name, const QByteArray& text)
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData(text);
        m_tar.begin(m_run.dirName() + '/' + name, text.size(), QDateTime::currentDateTime());
        m_tar.write(text);
        m_sums += sumLine(hash, name);
    }

    QDir m_run;
    TarWriter& m_tar;
    const ProgressMonitor& m_monitor;
    Bytes m_total;
    Bytes m_done = 0;
    QByteArray m_sums;
};

struct Contents {
    QStringList names;
    bool isBackup = false; ///< False for an archive that another program made.
};

/// Reads an archive to its end, and writes its files below `folder` unless that is empty.
Contents unpack(const QString& archive, const QString& folder, const ProgressMonitor& monitor)
{
    TarReader tar(archive);
    const Bytes size = QFileInfo(archive).size();
    Contents contents;
    QByteArray actualSums;
    QByteArray statedSums;
    for (QString name = tar.next(); !name.isEmpty(); name = tar.next()) {
        const QString within = name.section('/', 1);
        if (contents.names.isEmpty())
            contents.isBackup = within == headerName;
        contents.names.append(name);
        const bool isSums = contents.isBackup && within == sumsName;

        QFile file(folder + '/' + name);
        if (!folder.isEmpty() && !isSums && within != headerName) {
            makeFolder(QFileInfo(file).path());
            openForWriting(file, QIODevice::NewOnly | QIODevice::Unbuffered);
        }
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (QByteArray chunk = tar.read(); !chunk.isEmpty(); chunk = tar.read()) {
            monitor.report(tar.position() / MiB, size / MiB);
            hash.addData(chunk);
            if (isSums && statedSums.size() < 64 * MiB)
                statedSums += chunk;
            if (file.isOpen())
                writeAll(file, chunk);
        }
        if (!isSums)
            actualSums += sumLine(hash, within);
    }

    if (contents.isBackup && statedSums != actualSums) {
        const qsizetype same = std::ranges::mismatch(actualSums, statedSums).in1 - actualSums.begin();
        const qsizetype line = std::min(actualSums.left(same).count('\n'), contents.names.size() - 1);
        tar.fail(statedSums.isEmpty() ? Tr::tr("is cut short")
                                      : fill(Tr::tr("%1 does not match its checksum"), contents.names[line]));
    }
    return contents;
}

/// Returns the folder of the archive's run. Throws InputError unless there is exactly one.
QString runAmong(const QStringList& names, const QString& archive)
{
    static const QRegularExpression ownFile(R"((^|/)(run\.json|config\.yaml)$)");
    QStringList folders;
    for (const QString& name : names.filter(ownFile)) {
        if (!('/' + name).contains("/checkpoints/"))
            folders.append(QFileInfo(name).path());
    }
    folders.removeDuplicates();
    if (folders.size() != 1)
        throw InputError(fill(Tr::tr("%1: holds %2 runs, and a backup holds one"), archive, folders.size()));
    return folders.first();
}

} // namespace

Verification backUpRun(const QString& runFolder, const QString& archive, const ProgressMonitor& monitor)
{
    QStringList errors;
    const Run run = Run::open(runFolder, [&](const Notice& notice) { errors.append(notice.text); });
    const QString path = absolutePath(archive);
    if (QFileInfo::exists(path))
        throw InputError(fill(Tr::tr("%1: exists, and is never overwritten. Name a new file."), archive));
    checkOutside(path, {run.folder, run.recipe.settings.data, run.recipe.settings.val});

    makeFolder(QFileInfo(path).path());
    QTemporaryFile draft(path + ".partial-XXXXXX");
    if (!draft.open())
        throw Error(fill(Tr::tr("%1: cannot be written: %2"), archive, draft.errorString()));
    draft.setPermissions(QFileInfo(run.folder + run_file::metrics).permissions() | QFile::ReadOwner |
                         QFile::WriteOwner);
    TarWriter tar(draft, path.endsWith(".gz") || path.endsWith(".tgz"));
    Verification result = Packer(run.folder, tar, monitor).pack(run.recipe.settings.data);
    result.errors += errors;
    syncOrThrow(draft.fileName());
    dropFromPageCache(draft.fileName().toStdString());
    verifyBackup(draft.fileName(), monitor);

    if (!draft.rename(path)) // rename() refuses to overwrite.
        throw Error(fill(Tr::tr("%1: cannot be written: %2"), archive, draft.errorString()));
    draft.setAutoRemove(false);
    syncOrThrow(QFileInfo(path).path());
    return result;
}

Verification verifyBackup(const QString& archive, const ProgressMonitor& monitor)
{
    const Contents contents = unpack(archive, {}, monitor);
    if (!contents.isBackup)
        throw InputError(
            fill(Tr::tr("%1: was not made by “headroom backup”, so it has no checksums. Restore it to "
                        "check the run in it."),
                 archive));
    static const QRegularExpression state(R"(/checkpoints/step-(\d+)/state\.json$)");
    Verification result;
    for (const QString& name : contents.names.filter(state))
        result.goodSteps.push_back(state.match(name).captured(1).toLongLong());
    return result;
}

Verification restoreRun(const QString& archive, const QString& runFolder, const ProgressMonitor& monitor)
{
    const QString folder = absolutePath(runFolder);
    checkOutputFolder(folder, {});
    Verification result;
    makeFolderAtOnce(folder, [&](const QString& interim) {
        const QString unpacked = interim + "-unpacked";
        const QString inner = unpacked + '/' + runAmong(unpack(archive, unpacked, monitor).names, archive);
        movePath(QDir::cleanPath(inner), interim);
        result = verifyRun(interim, {monitor.stop});
        result.errors.replaceInStrings(interim, folder);
        const Settings settings = Run::open(interim, ignoreWarning).recipe.settings;
        checkOutside(folder, {settings.data, settings.val});
    });
    return result;
}

} // namespace headroom
