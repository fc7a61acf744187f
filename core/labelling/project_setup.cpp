#include "core/labelling/project_setup.h"

#include "core/base/text.h"
#include "core/datasets/problem_notices.h"
#include "core/formats/unlabelled_data.h"
#include "core/io/files.h"
#include "core/labelling/class_edits.h"
#include "core/labelling/source_merge.h"
#include "core/media/frames/video.h"
#include "core/projects/project_images.h"
#include "core/projects/source_finder.h"
#include "core/runs/output_paths.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QDir>

namespace headroom {
namespace {

/// A source before it joins a project.
struct ReadSource {
    ProjectSource source;
    std::optional<Dataset> dataset;
};

Changes datasetSettingsOf(const Settings& settings)
{
    Changes changes;
    for (const Parameter* const each : differencesBetween({}, settings)) {
        if (each->section == &sections::data && !QStringList{"data", "val", "task"}.contains(each->key))
            changes[each->key] = each->text(settings);
    }
    return changes;
}

Dataset readDataset(const ProjectSource& source, Auto<LabelKind> kind, const ProgressMonitor& monitor,
                    const Warn& warn)
{
    DataSource request = dataSourceOf(withChanges({}, source.datasetSettings.value_or(Changes())));
    request.data = source.path;
    request.labelKind = kind;
    Dataset dataset = openDataset(request, monitor);
    std::erase_if(dataset.problems,
                  [](const Problem& each) { return each.severity != Problem::Severity::Error; });
    std::ranges::for_each(summaryOf(dataset.problems), warn);
    return dataset;
}

/// A dataset among the sources settles `kind` for those after it.
std::vector<ReadSource> readSources(const NewSources& sources, Auto<LabelKind>& kind,
                                    const ProgressMonitor& monitor, const Warn& warn)
{
    std::vector<ReadSource> all;
    for (const QString& given : sources.paths) {
        const QFileInfo place(absolutePath(given));
        if (!place.exists())
            throw InputError(fill(Tr::tr("%1: there is no such file or folder"), given));
        if (isLabelProject(place.filePath()))
            throw InputError(
                fill(Tr::tr("%1: is a label project itself. Open it, or copy its folder."), given));
        ReadSource& read =
            all.emplace_back(ReadSource{{.path = place.filePath(), .isFolder = place.isDir()}});
        if (sources.ignoresLabels || (place.isFile() && (isVideoFile(given) || hasImageSuffix(given))))
            continue;
        try {
            read.source.datasetSettings = datasetSettingsOf(sources.settings);
            read.dataset = readDataset(read.source, kind, monitor, warn);
            kind = read.dataset->profile.labelKind;
        } catch (const UnlabelledData&) {
            read.source.datasetSettings.reset();
        }
    }
    return all;
}

/// `folder` is where the project is or will be.
SourceChanges add(LabelProject& project, const QString& folder, std::vector<ReadSource> sources,
                  SourceMerge::History history, const ProgressMonitor& monitor, const Warn& warn)
{
    SourceChanges changes;
    for (auto& [source, dataset] : sources) {
        checkOutside(folder, {source.path, dataset ? dataset->root : QString()});
        for (const auto& [id, known] : Catalogue::of(project).sources) {
            if (known.path == source.path)
                throw InputError(fill(Tr::tr("The project has “%1” already."), source.path));
        }
        source.relativePath = QDir(folder).relativeFilePath(source.path);
        SourceMerge merge(project, source, std::move(dataset), monitor, warn);
        if (merge.isEmpty())
            throw InputError(fill(Tr::tr("%1: holds no new image or video that can be read."), source.path));
        merge.store(changes, history);
    }
    return changes;
}

} // namespace

QString SourceChanges::describe() const
{
    return fill(
        Tr::tr("New files: %1. Found elsewhere: %2. Images with merged labels: %3. New conflicts: %4."),
        formatCount(added), formatCount(moved), formatCount(merged), formatCount(conflicts));
}

void createProject(const NewProject& request, const ProgressMonitor& monitor, const Warn& warn)
{
    const QString folder = absolutePath(request.folder);
    checkOutputFolder(folder, request.sources.paths);
    Auto<LabelKind> kind = request.kind;
    std::vector<ReadSource> sources = readSources(request.sources, kind, monitor, warn);
    if (kind.isAuto())
        throw InputError(fill(Tr::tr("%1: has no labels that would tell the task. Name it with --task."),
                              request.sources.paths.value(0)));

    ProjectSchema schema{*kind};
    for (const ReadSource& each : sources) {
        if (each.dataset && schema.classes.isEmpty())
            schema = {*kind, each.dataset->profile.classes, each.dataset->profile.skeleton};
    }
    if (schema.traits().isPerPixel && schema.classes.isEmpty())
        schema.classes = QStringList{"background"};
    for (const QString& name : request.classes) {
        if (schema.indexOf(name.trimmed()) < 0)
            appendClass(schema, name);
    }
    makeFolderAtOnce(folder, [&](const QString& draft) {
        makeFolder(draft);
        LabelProject::create(draft, schema);
        LabelProject project(draft);
        add(project, folder, std::move(sources), SourceMerge::History::Skip, monitor, warn);
    });
}

SourceChanges addSources(LabelProject& project, const NewSources& sources, const ProgressMonitor& monitor,
                         const Warn& warn)
{
    Auto<LabelKind> kind = project.schema().kind;
    return add(project, project.folder(), readSources(sources, kind, monitor, warn),
               SourceMerge::History::Keep, monitor, warn);
}

SourceChanges updateProject(LabelProject& project, const ProgressMonitor& monitor, const Warn& warn)
{
    SourceChanges changes{.moved = relinkSources(project)};
    for (const auto& [id, source] : Catalogue::of(project).sources) {
        if (!QFileInfo::exists(source.path)) {
            warn({Notice::Kind::Unpaired, describeMissing(source)});
            continue;
        }
        std::optional<Dataset> dataset;
        if (source.datasetSettings)
            dataset = readDataset(source, project.schema().kind, monitor, warn);
        SourceMerge(project, source, std::move(dataset), monitor, warn)
            .store(changes, SourceMerge::History::Keep);
    }
    return changes;
}

int relinkSources(LabelProject& project, const QString& folder)
{
    const ProjectImages images(project, folder.isEmpty() ? folder : absolutePath(folder));
    Catalogue catalogue = images.catalogue();
    int moved = 0;
    for (auto [id, source] : images.catalogue().sources) {
        const QString place = images.placeOf(id);
        const QString relative = QDir(project.folder()).relativeFilePath(place);
        if (place.isEmpty() || (place == source.path && relative == source.relativePath))
            continue;
        moved += place != source.path ? 1 : 0;
        source.path = place;
        source.relativePath = relative;
        catalogue.save(project, source);
    }
    return moved;
}

} // namespace headroom
