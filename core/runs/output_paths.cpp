#include "core/runs/output_paths.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/projects/source_finder.h"
#include "core/runs/run_notes.h"

#include <QDir>

#include <filesystem>

namespace headroom {
namespace {

/// Returns the run folders that contain `path`, once links are followed.
QStringList runsAround(const QString& path)
{
    std::error_code ignored; // An unreadable path resolves to nothing, and so lies nowhere.
    std::filesystem::path place =
        std::filesystem::weakly_canonical(absolutePath(path).toStdString(), ignored);
    QStringList runs;
    while (place.has_relative_path()) {
        place = place.parent_path();
        const QString folder = QString::fromStdString(place.string());
        // Other programs have a run.json too.
        if (isRunFolder(folder) && QFileInfo::exists(folder + run_file::metrics))
            runs.append(folder);
    }
    return runs;
}

[[noreturn]] void refusePartOf(const QString& run, const QString& output)
{
    throw InputError(
        fill(Tr::tr("%1: belongs to the run %2, which is never overwritten. Name a place elsewhere."), output,
             run));
}

} // namespace

void checkOutside(const QString& output, const QStringList& inputs)
{
    QStringList readOnly = inputs;
    for (const QString& input : inputs)
        readOnly += sourcesOfProject(input);
    for (const QString& input : std::as_const(readOnly)) {
        if (output == input)
            throw InputError(
                fill(Tr::tr("%1: is one that Headroom only reads. Name a place elsewhere."), output));
        if (!input.isEmpty() && isInside(output, input))
            throw InputError(
                fill(Tr::tr("%1: lies inside %2, which Headroom only reads. Name a place elsewhere."), output,
                     input));
    }
    for (const QString& run : runsAround(output)) {
        const auto holdsOutput = [&](const char* part) { return isInside(output, run + part); };
        if (std::ranges::any_of(run_file::logs, holdsOutput) ||
            std::ranges::any_of(std::array{run_file::checkpoints, run_file::record, run_file::config,
                                           run_file::outcome, run_file::notes, run_file::snapshot,
                                           run_file::lock},
                                holdsOutput))
            refusePartOf(run, output);
    }
}

void checkOutputFolder(const QString& output, const QStringList& inputs)
{
    if (isRunFolder(output))
        throw InputError(fill(
            Tr::tr("%1: already holds a run, which is never overwritten. Resume it, or name another folder."),
            output));
    QStringList content = QDir(output).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    // A run that was killed as it began leaves a draft of its record, and perhaps its labels beside its lock.
    const bool hasLock = QFileInfo::exists(output + run_file::lock);
    content.removeIf([&](const QString& name) {
        return name.startsWith("run.json.") || (hasLock && ('/' + name).startsWith(run_file::snapshot));
    });
    if (const QFileInfo info(output); info.exists() && (!info.isDir() || !content.isEmpty()))
        throw InputError(fill(Tr::tr("%1: exists and is not an empty folder. Name a new one."), output));
    checkOutside(output, inputs);
}

void checkOutputFile(const QString& output, const QString& suffix, const Run& run)
{
    const QFileInfo file(output);
    if (file.isDir())
        throw InputError(fill(Tr::tr("%1: is a folder. Name the file to write."), output));
    checkOutside(output, {run.recipe.settings.data, run.recipe.settings.val});
    if (!file.exists())
        return;
    for (const QString& other : runsAround(output)) {
        if (QFileInfo(other) != QFileInfo(run.folder))
            refusePartOf(other, output);
    }
    if (!file.canonicalFilePath().endsWith('.' + suffix, Qt::CaseInsensitive))
        throw InputError(
            fill(Tr::tr("%1: exists, and is no .%2 file, so it is not replaced. Name a new file."), output,
                 suffix));
}

} // namespace headroom
