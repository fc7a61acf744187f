#include "app/label_starter.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/projects/source_finder.h"
#include "core/tasks/data_source.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/labelling/new_project_dialog.h"
#include "widgets/theme/icons.h"

#include <QDir>
#include <QMenu>

namespace headroom {
namespace {

QString projectsFolder()
{
    return RunController::runsFolder() + "/labels";
}

QString folderForNewProject(const QString& source)
{
    const QFileInfo place(source);
    return unusedPath(projectsFolder() + '/' + (place.isDir() ? place.fileName() : place.completeBaseName()));
}

/// The project in which this dataset's labels of this kind have been edited before, or an empty string.
QString projectOver(const QString& data, LabelKind kind)
{
    for (const QFileInfo& folder :
         QDir(projectsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        try {
            if (!sourcesOfProject(folder.filePath()).contains(data))
                continue;
            const LabelProject project(folder.filePath());
            if (project.schema().kind == kind &&
                Catalogue::of(project).sources.begin()->second.datasetSettings)
                return folder.filePath();
        } catch (const Error&) {
            continue; // It says what is wrong with it when it is opened.
        }
    }
    return {};
}

} // namespace

LabelStarter::LabelStarter(QWidget& window, Project& project, LabelController& labels,
                           const RunController& controller, Feedback& feedback)
    : m_window(window), m_project(project), m_labels(labels), m_controller(controller), m_feedback(feedback),
      m_creating(feedback, Activity::Kind::Repeatable)
{
    connect(&m_creating, &Activity::failed, this,
            [this](const QString& message) { m_feedback.fail(message); });
    connect(&labels, &LabelController::sourceMissing, this, &LabelStarter::askForSource);
    connect(&project, &Project::labelsWanted, this, [this](const QString& message) {
        if (const QString data = m_project.settings().data; !isLabelProject(data))
            label({data}, inWindowWords(message));
    });
}

void LabelStarter::browse(bool addsToOpenProject)
{
    QMenu menu;
    const QAction* const folder = menu.addAction(iconNamed("folder-open"), tr("A folder…"));
    menu.addAction(iconNamed("file-video-camera"), tr("A video or an image…"));
    const QAction* const chosen = menu.exec(QCursor::pos());
    if (chosen == nullptr)
        return;
    const QString title = tr("Images to label");
    const QString path = chosen == folder ? askForFolder(&m_window, title, DialogFor::Input)
                                          : askForFile(&m_window, title, DialogFor::Input, {});
    if (path.isEmpty())
        return;
    if (addsToOpenProject)
        m_labels.addSources({path});
    else
        label({path});
}

void LabelStarter::label(const QStringList& sources, const QString& remark)
{
    if (refusesWhileBusy())
        return;
    auto* const dialog =
        new NewProjectDialog(sources, folderForNewProject(sources.first()), remark, &m_window);
    connect(dialog, &NewProjectDialog::requested, this, [this](const NewProject& request) {
        Settings fresh;
        for (const Parameter& each : parameters()) {
            if (each.section == &sections::machine)
                each.assign(fresh, each.text(m_project.settings()));
        }
        create(request, fresh, {});
    });
    dialog->open();
}

void LabelStarter::edit(const Settings& settings, const std::optional<EditRequest>& image)
{
    if (settings.data == m_project.settings().data && m_labels.editor() != nullptr) {
        open(settings.data, m_project.settings(), image);
        return;
    }
    if (refusesWhileBusy())
        return;
    Auto<LabelKind> kind = dataSourceOf(settings).labelKind;
    if (m_project.dataset())
        kind.resolve(m_project.dataset()->profile.labelKind);
    const QString existing =
        isLabelProject(settings.data) ? settings.data : projectOver(settings.data, kind.valueOr({}));

    const Settings kept = m_project.settings().data == settings.data ? m_project.settings() : Settings();
    if (existing.isEmpty())
        create({folderForNewProject(settings.data), {{settings.data}, settings}, kind}, kept, image);
    else
        open(existing, kept, image);
}

void LabelStarter::create(const NewProject& request, const Settings& settings,
                          const std::optional<EditRequest>& image)
{
    m_creating.start(
        tr("Starting a label project"), [=, this](const ProgressMonitor& monitor, const Warn& warn) {
            createProject(request, monitor, warn);
            return [=, this] {
                open(request.folder, settings, image);
                m_feedback.succeed(
                    fill(tr("Your labels are kept in %1. Your own files stay as they are."), request.folder));
            };
        });
}

void LabelStarter::open(const QString& folder, const Settings& settings,
                        const std::optional<EditRequest>& image)
{
    if (folder != m_project.settings().data) {
        // What says how to read the dataset has gone into the project.
        Settings next = settings;
        for (const Parameter& each : parameters()) {
            if (each.section == &sections::data && each.key != "channels" && each.key != "val")
                each.assign(next, each.defaultText);
        }
        next.data = folder;
        m_project.replace(next, tr("open a label project"));
    }
    if (image && m_labels.editor() != nullptr)
        m_labels.show(*image);
    emit opened();
}

void LabelStarter::askForSource(const QString& message)
{
    const auto locate = [this] {
        if (const QString path = askForFolder(&m_window, tr("Where are the images now?"), DialogFor::Dataset);
            !path.isEmpty() && m_labels.editor() != nullptr)
            m_labels.relink(path);
    };
    m_feedback.post({Message::Severity::Error, message, {}, {{tr("Locate them…"), locate}}});
}

bool LabelStarter::refusesWhileBusy() const
{
    if (m_controller.isBusy())
        m_feedback.fail(tr("A label project can be started once the run has paused or ended."));
    return m_controller.isBusy();
}

} // namespace headroom
