#include "app/cli/project_replies.h"
#include "app/cli/replies.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/labelling/class_edits.h"
#include "core/labelling/label_audit.h"
#include "core/labelling/label_editor.h"
#include "core/labelling/learning.h"
#include "core/labelling/project_setup.h"
#include "core/labelling/proposer.h"
#include "core/labelling/suggestions.h"
#include "core/projects/source_finder.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QFileInfo>

namespace headroom {
namespace {

LabelProject projectAt(const QString& folder)
{
    if (!QFileInfo(absolutePath(folder)).isDir() || !isLabelProject(folder))
        throw InputError(fill(
            Tr::tr("%1: is not the folder of a label project. “headroom project new” makes one."), folder));
    return LabelProject(folder);
}

LabelProject onlyProjectIn(const Arguments& arguments)
{
    return projectAt(arguments.paths({"PROJECT"}).first());
}

Settings assignedIn(const Arguments& arguments)
{
    Settings settings;
    for (const QString& assignment : arguments.assignments())
        applyOverride(settings, assignment);
    return settings;
}

NewSources sourcesIn(const Arguments& arguments)
{
    return {arguments.pathsOfAtLeast({"PROJECT", "SOURCE"}).mid(1), assignedIn(arguments),
            arguments.has("unlabelled")};
}

ProgressMonitor readingMonitor(const Invocation& invocation)
{
    return invocation.console.monitor(Tr::tr("Reading images:"), invocation.stop);
}

std::vector<ImageId> imagesIn(const Arguments& arguments, const ProjectImages& images)
{
    std::vector<ImageId> named;
    for (const QString& name : arguments.each("image")) {
        const ImageId byKey = images.find(name);
        named.push_back(byKey.isValid() ? byKey : images.find(absolutePath(name)));
        if (!named.back().isValid())
            throw InputError(
                fill(Tr::tr("%1: is no image of the project. A frame is named as in video.mp4#120."), name));
    }
    return named;
}

Reply create(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    NewProject request{arguments.firstPath(),
                       sourcesIn(arguments),
                       {},
                       arguments.values("classes") + arguments.values("keypoints")};
    if (arguments.has("task"))
        parameter("task").assign(request.sources.settings, arguments.value("task"));
    request.kind = dataSourceOf(request.sources.settings).labelKind;
    const bool isPose = request.kind.valueOr(LabelKind::Keypoints) == LabelKind::Keypoints;
    if (arguments.has("keypoints") ? !isPose || arguments.has("classes")
                                   : arguments.has("classes") && request.kind == LabelKind::Keypoints)
        throw InputError(Tr::tr("A project for poses takes --keypoints, and any other takes --classes."));
    createProject(request, readingMonitor(invocation), invocation.console.warningHandler());
    return statusOf(projectAt(request.folder));
}

Reply addSources(const Invocation& invocation)
{
    const NewSources sources = sourcesIn(invocation.arguments);
    LabelProject project = projectAt(invocation.arguments.firstPath());
    return statusAfter(project, addSources(project, sources, readingMonitor(invocation),
                                           invocation.console.warningHandler()));
}

Reply update(const Invocation& invocation)
{
    LabelProject project = onlyProjectIn(invocation.arguments);
    return statusAfter(
        project, updateProject(project, readingMonitor(invocation), invocation.console.warningHandler()));
}

Reply relink(const Invocation& invocation)
{
    const QStringList paths = invocation.arguments.paths({"PROJECT", "FOLDER"});
    LabelProject project = projectAt(paths[0]);
    const int moved = relinkSources(project, paths[1]);
    if (const std::vector<ProjectSource> missing = ProjectImages(project).missingSources(); !missing.empty())
        throw InputError(fill(Tr::tr("%1: does not hold the files of %2."), paths[1], missing.front().path));
    return statusAfter(project, {.moved = moved});
}

Reply settle(const Invocation& invocation)
{
    const QString side = invocation.arguments.required("keep");
    if (side != "project" && side != "source")
        throw InputError(Tr::tr("--keep takes “project” or “source”."));
    LabelEditor editor(onlyProjectIn(invocation.arguments).folder());
    const ProjectImages images(editor.project());
    const std::vector<ImageId> named = imagesIn(invocation.arguments, images);
    for (const auto& [image, status] : editor.project().statuses()) {
        if (!status.hasConflict || (!named.empty() && std::ranges::count(named, image) == 0))
            continue;
        editor.open(image, images.catalogue().fileOf(image).size);
        editor.settleConflict(side == "source" ? LabelEditor::Side::Source : LabelEditor::Side::Project);
    }
    return statusOf(editor.project());
}

Reply editClasses(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    LabelProject project = onlyProjectIn(arguments);
    project.database().write([&] {
        for (const QString& name : arguments.values("add"))
            addClass(project, name);
        for (const auto& [option, change] :
             {std::pair{"rename", &renameClass}, {"edge", &toggleEdge}, {"flip-pair", &toggleFlipPair}}) {
            for (const QString& pair : arguments.values(option))
                change(project, pair.section(':', 0, 0), pair.section(':', 1));
        }
        for (const QString& name : arguments.values("delete"))
            removeClass(project, name);
    });
    return statusOf(project);
}

Reply undo(const Invocation& invocation)
{
    LabelProject project = onlyProjectIn(invocation.arguments);
    const bool redoes = invocation.arguments.has("redo");
    const std::optional<LabelProject::Step> step = redoes ? project.redo() : project.undo();
    if (!step)
        throw InputError(fill(Tr::tr("%1: its history has no further step."), project.folder()));
    return statusOf(project,
                    oneLine(fill(redoes ? Tr::tr("Redone: %1") : Tr::tr("Undone: %1"), step->title)));
}

Reply learn(const Invocation& invocation)
{
    const LabelProject project = onlyProjectIn(invocation.arguments);
    RunControl control;
    const std::stop_callback pause(invocation.stop, [&] { control.pause.request_stop(); });
    learnFrom(project,
              {assignedIn(invocation.arguments), imagesIn(invocation.arguments, ProjectImages(project))},
              control, eventPrinter(invocation.console));
    return statusOf(project);
}

int proposeWithModel(const LabelProject& project, const std::vector<ImageId>& named,
                     const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    ModelChoice model = invocation.model(arguments.value("run"));
    if (!arguments.has("run")) {
        const ModelChoice last = lastModelOf(project);
        std::tie(model.runFolder, model.checkpoint) = std::tie(last.runFolder, last.checkpoint);
    }
    return propose(project, model,
                   {named, named.empty() ? std::chrono::minutes(10) : std::chrono::minutes(0)},
                   invocation.console.monitor(Tr::tr("Predicting:"), invocation.stop));
}

Reply proposeLabels(const Invocation& invocation)
{
    const LabelProject project = onlyProjectIn(invocation.arguments);
    const int count =
        proposeWithModel(project, imagesIn(invocation.arguments, ProjectImages(project)), invocation);
    return {{{"predictions", count}},
            fill(Tr::tr("Images with new proposals: %1"), formatCount(count)) + '\n'};
}

Reply suggest(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const LabelProject project = onlyProjectIn(arguments);
    const int count = arguments.required("count").toInt();
    if (count <= 0)
        throw InputError(Tr::tr("--count takes a whole number above 0."));
    if (arguments.has("run"))
        proposeWithModel(project, {}, invocation);
    const ProjectImages images(project);
    for (const ProjectSource& source : images.missingSources())
        invocation.console.report({Notice::Kind::Unpaired, describeMissing(source)});
    ImageList next{images};
    for (const auto& [image, reason] : suggestImages(project, images, count, readingMonitor(invocation)))
        next.add(image, nameOf(reason), titleOf(reason));
    ImageList wrong{images};
    for (const Suspicion& each : auditLabels(project, {invocation.stop}))
        wrong.add(each.image, each.reason, each.reason);
    return {{{"suggestions", next.json}, {"probably_wrong", wrong.json}},
            Tr::tr("Label next:") + '\n' + tabulate(next.rows) +
                (wrong.rows.isEmpty() ? QString() : Tr::tr("Probably wrong:") + '\n' + tabulate(wrong.rows))};
}

} // namespace

Command projectCommand()
{
    return {
        .name = "project",
        .subcommands = {
            {.name = "new",
             .usage = "PROJECT SOURCE... --task TASK [--classes a,b] [--keypoints a,b] [--unlabelled] "
                      "[key=value ...]",
             .summary = Tr::tr(
                 "Starts a label project over images, videos or a dataset. data=PROJECT trains on it."),
             .flags = {"unlabelled"},
             .valueOptions = {"task", "classes", "keypoints"},
             .run = create},
            {.name = "add",
             .usage = "PROJECT SOURCE... [--unlabelled] [key=value ...]",
             .summary = Tr::tr("Adds images, videos or a dataset to a label project."),
             .flags = {"unlabelled"},
             .run = addSources},
            {.name = "status",
             .usage = "PROJECT",
             .summary = Tr::tr("Shows how much is labelled, the conflicts, and the score of each round."),
             .run =
                 [](const Invocation& invocation) { return statusOf(onlyProjectIn(invocation.arguments)); }},
            {.name = "suggest",
             .usage = "PROJECT [--run RUN] --count N",
             .summary = Tr::tr("Lists what to label next, and the labels that are probably wrong."),
             .valueOptions = {"run", "count"},
             .run = suggest},
            {.name = "learn",
             .usage = "PROJECT [--image IMAGE]... [key=value ...]",
             .summary =
                 Tr::tr("Fine-tunes the project's model for under a minute, and stores its proposals."),
             .valueOptions = {"image"},
             .run = learn},
            {.name = "propose",
             .usage = "PROJECT [--run RUN] [--image IMAGE]...",
             .summary = Tr::tr("Stores the proposals of the project's last model, or of a run."),
             .valueOptions = {"run", "image"},
             .run = proposeLabels},
            {.name = "classes",
             .usage = "PROJECT [--add a,b] [--rename OLD:NEW] [--delete a] [--edge a:b] [--flip-pair a:b]",
             .summary = Tr::tr("Adds, renames, merges or deletes classes, or changes the skeleton."),
             .valueOptions = {"add", "rename", "delete", "edge", "flip-pair"},
             .run = editClasses},
            {.name = "update",
             .usage = "PROJECT",
             .summary = Tr::tr("Takes in new and moved files, and merges the changes of a source dataset."),
             .run = update},
            {.name = "settle",
             .usage = "PROJECT --keep project|source [--image IMAGE]...",
             .summary = Tr::tr("Settles the conflicts of these images, or of all."),
             .valueOptions = {"keep", "image"},
             .run = settle},
            {.name = "relink",
             .usage = "PROJECT FOLDER",
             .summary = Tr::tr("Says where the project's images have moved to."),
             .run = relink},
            {.name = "undo",
             .usage = "PROJECT [--redo]",
             .summary = Tr::tr("Takes the last edit back, or makes it again."),
             .flags = {"redo"},
             .run = undo},
        }};
}

} // namespace headroom
