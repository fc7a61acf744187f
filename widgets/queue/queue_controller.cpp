#include "widgets/queue/queue_controller.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/jobs/admission.h"
#include "core/jobs/queue_runner.h"
#include "core/jobs/workload.h"

#include <QFileInfo>

namespace headroom {
namespace {

using Topic = Message::Topic;

/// The folders of queued runs do not exist yet, but are taken all the same.
QString freeFolder(const QString& preferred, const std::vector<QueueEntry>& entries)
{
    QString folder = preferred;
    for (int number = 2;
         QFileInfo::exists(folder) || std::ranges::count(entries, folder, &QueueEntry::run) > 0; ++number)
        folder = fill("%1-%2", preferred, number);
    return folder;
}

/// Says when an entry ends, or that it waits for the queue to be started.
QString describeAddition(const Queue& queue, int id)
{
    const Queue::Content content = queue.read();
    const std::vector<double> ends = endTimesOf(content.entries);
    const auto index = std::ranges::find(content.entries, id, &QueueEntry::id) - content.entries.begin();
    if (!content.isStarted)
        return QueueController::tr("The run fits, and is queued. Start the queue on its page.");
    if (index == std::ssize(ends) || !std::isfinite(ends[index]))
        return QueueController::tr("The run fits, and is queued.");
    return fill(QueueController::tr("The run fits, and is queued. It ends %1."), describeEnd(ends[index]));
}

} // namespace

QueueController::QueueController(Project& project, RunController& controller, Feedback& feedback)
    : m_project(project), m_controller(controller), m_feedback(feedback),
      m_admission(feedback, Activity::Kind::Lasting, Topic::Settings)
{
    connect(&m_admission, &Activity::runningChanged, this, &QueueController::changed);
    connect(&m_admission, &Activity::failed, this,
            [this](const QString& message) { m_feedback.fail(message, Topic::Settings); });
    connect(&m_reading, &BackgroundJob::failed, this, [this](const QString& message) {
        m_timer.stop(); // It would say the same again and again.
        m_feedback.fail(message);
    });
    connect(&m_timer, &QTimer::timeout, this, &QueueController::refresh);
    connect(&controller, &RunController::ended, this, &QueueController::takeOverRun);
    connect(&controller, &RunController::stateChanged, this, &QueueController::stopEditing);
    connect(&project, &Project::settingsChanged, this, [this] {
        if (m_project.settings().data != m_editedData)
            stopEditing();
    });
    setWatched(false);
}

void QueueController::setWatched(bool isWatched)
{
    m_timer.start(std::chrono::seconds(isWatched ? 2 : 20));
    refresh();
}

void QueueController::add()
{
    if (!m_controller.isTraining()) {
        addNewRun();
        return;
    }
    m_takesOverRun = true;
    m_controller.pause();
}

void QueueController::edit(const QueueEntry& entry)
{
    perform([&](const Queue& queue) {
        const Settings settings = queue.settingsOf(entry);
        m_controller.stop();
        m_project.replace(settings, tr("edit a queued run"));
        m_edited = entry;
        m_editedData = settings.data;
        emit changed();
    });
}

void QueueController::perform(const std::function<void(const Queue&)>& action)
{
    try {
        action({});
    } catch (const Error& error) {
        m_feedback.fail(messageOf(error));
    }
    refresh();
}

QStringList QueueController::recover()
try {
    const Queue queue;
    const Queue::Content content = queue.read();
    QStringList runs;
    for (const QueueEntry& entry : content.entries) {
        if (content.isStarted && entry.isUnsettled())
            runs.append(entry.run);
    }
    if (!runs.isEmpty() && !queue.hasRunner())
        perform(runQueueInBackground);
    return runs;
} catch (const InputError&) {
    return {}; // refresh() reports it.
}

void QueueController::addNewRun()
{
    m_admission.start(
        tr("Checking the run for the queue"),
        [this, settings = m_project.settings(), dataset = m_project.dataset(), edited = m_edited,
         preferred = RunController::folderForNewRun(m_project.settings())](const ProgressMonitor& monitor,
                                                                           const Warn& warn) {
            const Queue queue;
            const Queue::Content before = queue.read();
            const Job job =
                admitNewRun(settings, *dataset, edited ? edited->run : freeFolder(preferred, before.entries),
                            Caller::Stays, warn, monitor.stop);
            throwIfStopped(monitor.stop);
            if (edited)
                queue.replace(edited->id, job);
            const int id = edited ? edited->id : queue.add(job);
            // A queue that the user has stopped half way stays so.
            if (before.isStarted || std::ranges::none_of(before.entries, &QueueEntry::isUnsettled))
                runQueueInBackground(queue);
            return [this, text = describeAddition(queue, id)] {
                m_feedback.succeed(text);
                stopEditing();
                refresh();
            };
        });
}

void QueueController::takeOverRun(const Outcome& outcome)
{
    const bool isWanted = std::exchange(m_takesOverRun, false);
    if (isWanted && outcome.status == Outcome::Status::Paused && !outcome.folder.isEmpty()) {
        perform([&](const Queue& queue) {
            queue.add(admitExistingRun(outcome.folder, ignoreWarning), Queue::Place::First);
            runQueueInBackground(queue);
            m_controller.stop();
            m_feedback.succeed(tr("The run goes on in the queue, and the editor is free for the next one."));
        });
    }
    emit changed();
}

void QueueController::stopEditing()
{
    m_edited.reset();
    emit changed();
}

void QueueController::refresh()
{
    m_reading.start([this](const BackgroundJob::Context& job) {
        const Queue queue;
        const Queue::Content content = queue.read();
        job.post([this, snapshot = Snapshot{content.entries, endTimesOf(content.entries),
                                            content.isStarted && queue.hasRunner()}] {
            m_snapshot = snapshot;
            const auto isStillEditable = [this](const QueueEntry& each) {
                return m_edited && each.id == m_edited->id && each.status != QueueEntry::Status::Training;
            };
            if (std::ranges::none_of(m_snapshot.entries, isStillEditable))
                m_edited.reset();
            emit changed();
        });
    });
}

} // namespace headroom
