#include "widgets/labelling/label_controller.h"

#include "core/base/text.h"
#include "core/datasets/drawing.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

/// A viewer's prediction at the image's own size.
Proposal proposalOf(const EditRequest::Predicted& predicted, cv::Size size)
{
    Proposal proposal{predicted.labels.resized(extentOf(predicted.size), extentOf(size)), 0};
    if (!predicted.labels.mask.empty())
        cv::resize(predicted.labels.mask, proposal.labels.mask, size, 0, 0, cv::INTER_NEAREST_EXACT);
    return proposal;
}

/// Tracks may come from any model, also from one for another task.
bool canBeProposed(const Annotations& predicted, LabelTraits task)
{
    return std::ranges::all_of(predicted.instances,
                               [&](const Instance& each) {
                                   return each.hasBox()
                                              ? task.hasBoxes() && each.region().empty() != task.hasRegions
                                              : task.classesAreKeypoints;
                               }) &&
           (!predicted.instances.empty() || !predicted.tags.empty() || !predicted.mask.empty());
}

} // namespace

LabelController::LabelController(Project& project, Feedback& feedback)
    : m_project(project), m_feedback(feedback), m_learning(feedback, Activity::Kind::Repeatable),
      m_reading(feedback, Activity::Kind::Repeatable), m_suggesting(feedback, Activity::Kind::Repeatable)
{
    const auto fail = [this](const QString& message) { m_feedback.fail(message); };
    connect(&project, &Project::settingsChanged, this, &LabelController::followSettings);
    connect(&m_polling, &QTimer::timeout, this, &LabelController::poll);
    connect(&m_loading, &BackgroundJob::failed, this, fail);
    connect(&m_reading, &Activity::failed, this, fail);
    connect(&m_suggesting, &Activity::failed, this, fail);
    connect(&m_decoding, &BackgroundJob::failed, this, [this](const QString& message) {
        m_failure = message;
        m_picture = {};
        guarded([this] { m_editor->open({}, {}); });
        emit imageChanged();
    });
    connect(&m_learning, &Activity::cancelled, &m_learner, &ModelProcess::stop);
    connect(&m_learning, &Activity::runningChanged, this, &LabelController::learningChanged);
    connect(&m_learner, &ModelProcess::ended, this, &LabelController::finishLearning);
    connect(&m_proposer, &ModelProcess::ended, this, [this](const QString& error) {
        if (!error.isEmpty())
            m_feedback.fail(error, Message::Topic::Run);
        poll();
    });
}

ImageStatus LabelController::statusOf(ImageId image) const
{
    const auto found = m_statuses.find(image);
    return found == m_statuses.end() ? ImageStatus() : found->second;
}

int LabelController::proposedTagOf(ImageId image) const
try {
    return m_editor && !m_editor->schema().traits().isSpatial ? m_editor->proposedTagOf(image) : -1;
} catch (const Error&) {
    return -1; // Opening the image reports the cause.
}

void LabelController::followSettings()
{
    const QFileInfo data(m_project.settings().data);
    const QString place = data.isDir() ? data.filePath() : data.path();
    const QString folder = isLabelProject(data.filePath()) ? place : QString();
    if (folder == m_folder)
        return;
    m_learner.stop();
    m_proposer.stop();
    m_loading.cancel();
    m_decoding.cancel();
    m_polling.stop();
    m_editor.reset();
    for (Activity* const activity : {&m_learning, &m_reading, &m_suggesting})
        activity->stop();
    m_images = m_imagesForThumbnails = nullptr;
    m_statuses.clear();
    m_suggestions.clear();
    m_suspicions.clear();
    m_wanted = m_lastProposedFor = {};
    m_request.reset();
    m_picture = {};
    m_failure.clear();
    m_folder = folder;
    // A run's snapshot is a project too, but must never be edited.
    if (QFileInfo::exists(folder + project_file::labels) && !folder.isEmpty())
        guarded([&] { m_editor = std::make_unique<LabelEditor>(folder); });
    emit projectChanged();
    emit imageChanged();
    if (m_editor) {
        m_polling.start(std::chrono::milliseconds(500));
        load(Sources::Update);
    }
}

void LabelController::load(Sources sources)
{
    guarded([this] { m_labelsRevision = m_editor->project().foreignRevision(); });
    m_loading.start([this, folder = m_folder, sources](const BackgroundJob::Context& job) {
        const LabelProject project(folder);
        job.post([this, sources, images = std::make_shared<const ProjectImages>(project),
                  second = std::make_shared<const ProjectImages>(project)] {
            const bool hasOtherFiles = !m_images || !m_images->hasSameFilesAs(*images);
            if (hasOtherFiles)
                std::tie(m_images, m_imagesForThumbnails) = std::tie(images, second);
            editProject([](LabelProject&) {});
            if (hasOtherFiles) {
                emit projectChanged();
                for (const ProjectSource& source : images->missingSources())
                    emit sourceMissing(
                        fill(tr("The images are no longer in %1. Their labels are safe."), source.path));
                if (!m_failure.isEmpty())
                    show(m_wanted);
                suggest();
            }
            takeRequest(sources == Sources::Update);
            if (sources == Sources::Update && !m_reading.isRunning() && images->missingSources().empty())
                m_reading.start(tr("Looking for changed files"),
                                [this, folder = m_folder](const ProgressMonitor& monitor, const Warn& warn) {
                                    LabelProject own(folder);
                                    return [this, changes = updateProject(own, monitor, warn)] {
                                        report(changes);
                                    };
                                });
        });
    });
}

void LabelController::report(const SourceChanges& changes)
{
    if (changes == SourceChanges())
        return;
    m_feedback.post(
        {changes.conflicts > 0 ? Message::Severity::Warning : Message::Severity::Info, changes.describe()});
    load(Sources::Keep);
}

void LabelController::addSources(const QStringList& paths)
{
    m_reading.start(tr("Adding images"), [this, folder = m_folder, paths](const ProgressMonitor& monitor,
                                                                          const Warn& warn) {
        LabelProject project(folder);
        return [this, changes = headroom::addSources(project, {paths}, monitor, warn)] { report(changes); };
    });
}

void LabelController::relink(const QString& folder)
{
    guarded([&] {
        if (relinkSources(m_editor->project(), folder) == 0)
            emit sourceMissing(fill(tr("%1 does not hold the project's images."), folder));
    });
    load(Sources::Update);
}

void LabelController::show(ImageId image)
{
    m_wanted = image;
    m_failure.clear();
    m_decoding.start([this, images = m_images, image](const BackgroundJob::Context& job) {
        const ImageRef opened = images->open(image);
        // QPainter scales this format several times as fast as the packed ones.
        const Pyramid picture(toPicture(readImage(opened, viewingFormatOf(opened), opened.size))
                                  .convertToFormat(QImage::Format_RGB32));
        job.post([this, image, picture, size = opened.size] {
            m_picture = picture;
            guarded([&] { m_editor->open(image, size); });
            emit imageChanged();
        });
    });
}

void LabelController::show(const EditRequest& request)
{
    m_request = request;
    if (m_images)
        takeRequest(true);
}

void LabelController::takeRequest(bool mayAddFile)
{
    if (!m_request)
        return;
    const EditRequest request = *m_request;
    m_request.reset();
    ImageId image = m_images->find(ImageRef{.path = request.path, .frame = request.frame}.location());
    if (!image.isValid()) // Tracks number the images of a folder as frames.
        image = m_images->find(request.path);
    // Other datasets have the same keys, so those count only for the images that have no path of their own.
    if (const ImageId named = m_images->find(request.key);
        !image.isValid() && named.isValid() && !m_images->catalogue().fileOf(named).copy.isEmpty())
        image = named;
    if (image.isValid()) {
        if (const auto& predicted = request.predicted;
            predicted && canBeProposed(predicted->labels, m_editor->schema().traits())) {
            const Proposal proposal = proposalOf(*predicted, m_images->catalogue().fileOf(image).size);
            guarded([&, classes = predicted->classes] {
                m_editor->proposalStore().put(image, proposal, classes);
            });
        }
        show(image);
    } else if (!request.predicted) {
        m_feedback.fail(fill(tr("%1 is excluded, or belongs to another dataset. Open that one to edit it."),
                             request.path));
    } else if (mayAddFile) {
        m_request = request;
        addSources({request.path});
    }
}

void LabelController::edit(const std::function<void(LabelEditor&)>& change, std::span<const ImageId> others)
{
    if (!m_editor || (!m_editor->image().isValid() && others.empty()))
        return;
    guarded([&] {
        change(*m_editor);
        for (const ImageId image : others)
            m_statuses[image] = m_editor->project().statusOf(image);
        if (const ImageId open = m_editor->image(); open.isValid())
            m_statuses[open] = m_editor->project().statusOf(open);
    });
    m_hasChanged = true;
    emit labelsChanged();
}

void LabelController::editProject(const std::function<void(LabelProject&)>& change)
{
    if (!m_editor)
        return;
    guarded([&] {
        change(m_editor->project());
        m_editor->reload();
        m_statuses = m_editor->project().statuses();
    });
    m_hasChanged = true;
    emit labelsChanged();
}

void LabelController::paint(cv::Point2f from, cv::Point2f to, float radius, int value)
{
    m_editor->paint(from, to, radius, value);
}

void LabelController::travel(std::optional<LabelProject::Step> (LabelProject::*direction)())
{
    editProject([&](LabelProject& project) {
        if (const std::optional<LabelProject::Step> step = (project.*direction)();
            step && step->image.isValid() && step->image != m_wanted && m_images)
            show(step->image);
    });
}

void LabelController::poll()
{
    reportLearning();
    if (!m_editor || QGuiApplication::mouseButtons() != Qt::NoButton) // Nothing changes under a drag.
        return;
    try {
        if (m_editor->project().foreignRevision() != m_labelsRevision)
            load(Sources::Keep);
        const qint64 revision = m_editor->proposalStore().foreignRevision();
        const qint64 earlier = std::exchange(m_proposalsRevision, revision);
        if (revision != earlier) {
            m_editor->reloadProposals();
            emit labelsChanged();
        }
        proposeIfLacking();
    } catch (const Error& error) {
        m_polling.stop();
        m_feedback.fail(messageOf(error));
    }
}

void LabelController::guarded(const std::function<void()>& work)
try {
    work();
} catch (const Error& error) {
    m_feedback.fail(messageOf(error));
}

} // namespace headroom
