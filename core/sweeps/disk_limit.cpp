#include "core/sweeps/disk_limit.h"

#include "core/io/files.h"
#include "core/runs/run_folder.h"

namespace headroom {

void keepWithinDiskLimit(const Sweep& sweep)
{
    std::vector<const SweepTrial*> dispensable = sweep.ranking(); // The first to go is at the back.
    if (!dispensable.empty())
        dispensable.erase(dispensable.begin());
    for (const SweepTrial& trial : sweep.trials) {
        if (!trial.competes())
            dispensable.push_back(&trial);
    }
    for (Bytes used = sizeOfFolder(sweep.folder); used > sweep.diskLimit && !dispensable.empty();
         dispensable.pop_back()) {
        const SweepTrial& trial = *dispensable.back();
        const QString folder = sweep.folderOf(trial);
        const CheckpointStore store(folder);
        const std::vector<Checkpoint> checkpoints = store.readAll();
        const auto isTheUsers = [&](const Checkpoint& each) {
            return each.isPinned() || each.progress.step > trial.step;
        };
        if (RunLock::isHeld(folder) || std::ranges::any_of(checkpoints, isTheUsers))
            continue;
        for (const Checkpoint& checkpoint : checkpoints) {
            used -= sizeOfFolder(checkpoint.folder);
            store.remove(checkpoint.progress.step);
        }
    }
}

} // namespace headroom
