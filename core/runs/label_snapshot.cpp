#include "core/runs/label_snapshot.h"

#include "core/io/files.h"
#include "core/projects/label_project.h"
#include "core/tasks/data_source.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace headroom {
namespace {

/// Reads the snapshot at `path` under the name of its project, `source.data`.
Dataset readAsProject(DataSource source, const QString& path,
                      const std::function<Dataset(const DataSource&)>& read)
{
    const QString project = absolutePath(std::exchange(source.data, path));
    if (source.videos.isEmpty())
        source.videos = project;
    try {
        Dataset dataset = read(source);
        for (Problem& problem : dataset.problems)
            problem.file = problem.file == dataset.root ? project : problem.file;
        dataset.root = project;
        return dataset;
    } catch (const InputError& error) {
        throw InputError(messageOf(error).replace(path + ':', project + ':'));
    }
}

} // namespace

OpenedData openForTraining(const DataSource& source, const ProgressMonitor& monitor)
{
    if (!isLabelProject(source.data))
        return {openDataset(source, monitor)};
    const QByteArray snapshot = LabelProject(source.data).snapshot();
    const QTemporaryDir scratch;
    const QString path = scratch.path() + run_file::snapshot;
    writeFile(path, snapshot);
    return {
        readAsProject(source, path, [&](const DataSource& frozen) { return openDataset(frozen, monitor); }),
        {},
        snapshot};
}

Dataset openDataOf(const Run& run, const ProgressMonitor& monitor)
{
    const auto read = [&](const DataSource& source) {
        return openDatasetFor(run.recipe.profile, source.data, source, monitor);
    };
    const DataSource source = dataSourceOf(run.recipe.settings);
    return hasSnapshot(run) ? readAsProject(source, run.folder + run_file::snapshot, read) : read(source);
}

bool hasSnapshot(const Run& run)
{
    return QFileInfo::exists(run.folder + run_file::snapshot);
}

} // namespace headroom
