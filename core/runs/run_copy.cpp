#include "core/runs/run_copy.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/runs/journal.h"
#include "core/runs/output_paths.h"

#include <QDir>

namespace headroom {

std::optional<HeldCheckpoint> HeldCheckpoint::open(const CheckpointStore& store, std::int64_t step)
{
    try {
        HeldCheckpoint held;
        held.m_step = step;
        const Checkpoint checkpoint = store.read(step);
        std::deque<QFile>& files = held.files();
        for (const auto& [name, sum] : checkpoint.files)
            openForReading(files.emplace_back(checkpoint.folder + name));
        openForReading(files.emplace_back(checkpoint.folder + run_file::state));
        if (checkpoint.isPinned())
            openForReading(files.emplace_back(checkpoint.folder + run_file::pin));
        for (auto file = files.begin(); const auto& [name, sum] : checkpoint.files) {
            if (Checksum::of(*file) != sum)
                throwChecksumMismatch(checkpoint.folder + name);
            ++file;
        }
        return held;
    } catch (const InputError&) {
        if (QFileInfo::exists(store.folderOf(step)))
            throw;
        return std::nullopt;
    }
}

void HeldCheckpoint::copyTo(const QString& runFolder)
{
    CheckpointStore(runFolder).add(m_step, [&](const QString& draft) {
        for (QFile& file : files())
            copyFile(file, draft + '/' + QFileInfo(file).fileName());
    });
}

void copyRunFiles(const QString& sourceRun, const QString& targetRun, std::span<const char* const> names)
{
    for (const char* const name : names) {
        if (QFile file(sourceRun + name); file.open(QIODevice::ReadOnly))
            copyFile(file, targetRun + name);
    }
}

void branchRun(const QString& sourceRun, CheckpointChoice choice, const QString& folder, const Warn& warn)
{
    const Run source = Run::open(sourceRun, warn);
    checkOutputFolder(folder, {source.folder, source.recipe.settings.data, source.recipe.settings.val});
    std::optional<HeldCheckpoint> held;
    const Checkpoint checkpoint = source.checkpoints().open(
        choice,
        [&](const Checkpoint& each) {
            held = HeldCheckpoint::open(source.checkpoints(), each.progress.step);
            if (!held)
                throw InputError(
                    fill(Tr::tr("%1: has just been replaced by a later checkpoint"), each.folder));
        },
        warn);

    makeFolderAtOnce(folder, [&](const QString& draft) {
        if (held)
            held->copyTo(draft);
        copyRunFiles(source.folder, draft, run_file::logs);
        copyRunFiles(source.folder, draft, std::array{run_file::snapshot});
        Run branch =
            Run::read(draft, CheckpointStore(draft).folderOf(checkpoint.progress.step) + run_file::record);
        branch.id = newRunId();
        // The data may have moved since.
        branch.recipe.settings.data = source.recipe.settings.data;
        branch.recipe.settings.val = source.recipe.settings.val;
        branch.save();
        QFile::remove(draft + run_file::log);
        Journal(draft, checkpoint, warn)
            .log(fill(Tr::tr("Branched from step %1 of %2."), checkpoint.progress.step, source.folder));
    });
}

} // namespace headroom
