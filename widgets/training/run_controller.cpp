#include "widgets/training/run_controller.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/jobs/background.h"
#include "core/runs/requests.h"
#include "core/runs/run_notes.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace headroom {

namespace {

constexpr const char* runsFolderKey = "runsFolder";

} // namespace

RunController::RunController(Project& project) : m_project(project)
{
    connect(&m_worker, &TrainingWorker::eventReceived, this, &RunController::handleEvent);
    connect(&m_worker, &TrainingWorker::caughtUp, this, &RunController::caughtUp);
    connect(&m_worker, &TrainingWorker::ended, this, &RunController::finish);
    connect(&m_follower, &RunFollower::opened, this, &RunController::adopt);
    connect(&m_follower, &RunFollower::eventReceived, this, &RunController::handleEvent);
    connect(&m_follower, &RunFollower::caughtUp, this, &RunController::caughtUp);
    connect(&m_follower, &RunFollower::failed, this, [this](const QString& message) {
        if (m_isFollowing)
            stop();
        emit failed(message);
    });

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::milliseconds(700));
    connect(&project, &Project::settingsChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&m_debounceTimer, &QTimer::timeout, this, &RunController::sendEdits);
}

std::vector<const Parameter*> RunController::editsThatNeedANewRun() const
{
    std::vector<const Parameter*> edits = differencesBetween(m_settings, m_project.settings());
    // A change of data needs a new run too. relocate() keeps a moved dataset out of these differences.
    std::erase_if(edits, [](const Parameter* changed) {
        return changed->fixedFor != Lifetime::Run && changed->section != &sections::data;
    });
    return edits;
}

void RunController::setTitle(const QString& title)
{
    m_title = title;
    emit titleChanged();
}

std::optional<QStringList> RunController::limitsBesideTraining() const
{
    if (!isTraining())
        return QStringList();
    if (!m_plan)
        return std::nullopt;
    QStringList limits;
    for (const auto& [key, pool] :
         {std::pair{"memory", std::optional(m_plan->host)}, {"gpu_memory", m_plan->gpu}}) {
        if (!pool)
            continue;
        // A review and a preview may run at once, so each gets half of what is spare. Neither needs more than
        // training on the same images does. The process's own memory counts against their limits too.
        const Bytes share = pool->slack() / 2;
        if (share < pool->peak() - pool->parts[Part::Runtime] + 64 * MiB)
            return std::nullopt;
        limits.append(fill("%1=%2MiB", key, (pool->parts[Part::Runtime] + share) / MiB));
    }
    return limits;
}

QString RunController::competingWork() const
{
    if (m_isPredicting)
        return tr("A prediction is running. Wait for it, or cancel it in the sidebar.");
    return m_isFindingRate ? tr("Learning rates are being tried. Wait for that, or cancel it in the sidebar.")
                           : QString();
}

void RunController::setPredicting(bool isPredicting)
{
    m_isPredicting = isPredicting;
    emit competingWorkChanged();
}

void RunController::setFindingRate(bool isFindingRate)
{
    m_isFindingRate = isFindingRate;
    emit competingWorkChanged();
}

bool RunController::canResume() const
{
    const Settings& settings = m_project.settings();
    if (!editsThatNeedANewRun().empty())
        return false;
    if (m_state != State::Finished || !m_recipe)
        return m_state == State::Paused;
    if (settings.steps == 0 && settings.epochs.isAuto()) // The run has the length that was chosen for it.
        return false;
    Recipe longer = *m_recipe;
    longer.settings.steps = settings.steps;
    longer.settings.epochs = settings.epochs.valueOr(*longer.settings.epochs);
    return longer.totalSteps() > m_recipe->totalSteps();
}

QString RunController::runsFolder()
{
    return QSettings().value(runsFolderKey, QDir::homePath() + "/headroom-runs").toString();
}

void RunController::setRunsFolder(const QString& folder)
{
    QSettings().setValue(runsFolderKey, folder);
}

QString RunController::folderForNewRun(const Settings& settings)
{
    return runsFolder() + '/' + QDir(settings.data).dirName() +
           QDateTime::currentDateTime().toString("-yyyyMMdd-HHmm");
}

void RunController::train()
{
    if (isBusy())
        return;
    if (!competingWork().isEmpty()) {
        emit failed(competingWork());
        return;
    }
    m_follower.close();
    if (canResume()) {
        resume(false);
        return;
    }
    m_settings = m_project.settings();
    m_edited.clear();
    m_folder.clear();
    m_recipe.reset();
    m_worker.start(NewRun{m_settings, unusedPath(folderForNewRun(m_settings))});
    setState(State::Running);
}

void RunController::resumeWithChangedData()
{
    if (canResume())
        resume(true);
}

void RunController::pause()
{
    if (m_state != State::Running && m_state != State::Following)
        return;
    try {
        if (m_isFollowing)
            sendRequest(m_folder, {.pause = true});
        m_worker.pause();
        setState(State::Pausing);
    } catch (const Error& error) {
        emit failed(messageOf(error));
    }
}

void RunController::stop()
{
    m_follower.close();
    m_isFollowing = false;
    m_worker.pause();
    setState(isTraining() ? State::Stopping : State::Idle);
}

void RunController::open(const QString& folder, Then then)
{
    m_afterOpening = then;
    m_isReplaying = false;
    if (!isTraining())
        m_follower.open(folder);
}

void RunController::replay()
{
    m_isReplaying = !m_folder.isEmpty();
    if (m_isReplaying)
        m_follower.open(m_folder);
}

void RunController::relocate(const Parameter& key, const QString& path)
{
    key.assign(m_settings, path);
    m_edited.insert(&key);
    m_project.edit(key, path);
}

bool RunController::handOver() const
try {
    startInBackground(QStringList{"resume", m_folder} + overrides(), m_folder + "/background.log");
    return true;
} catch (const Error&) {
    return false;
}

QStringList RunController::takeEdits()
{
    QStringList assignments;
    const Settings earlier = std::exchange(m_settings, m_project.settings());
    for (const Parameter* const changed : differencesBetween(earlier, m_settings)) {
        m_edited.insert(changed);
        assignments.append(changed->key + '=' + changed->text(m_settings));
    }
    return assignments;
}

/// Returns every edit as key=value, even those already sent, since the run may have ended before it got one.
QStringList RunController::overrides() const
{
    QStringList assignments;
    for (const Parameter& each : parameters()) {
        if (m_edited.contains(&each) || each.text(m_settings) != each.text(m_project.settings()))
            assignments.append(each.key + '=' + each.text(m_project.settings()));
    }
    return assignments;
}

void RunController::resume(bool acceptsChangedData)
{
    if (!competingWork().isEmpty()) {
        emit failed(competingWork());
        return;
    }
    takeEdits();
    m_worker.start(
        ResumedRun{.folder = m_folder, .overrides = overrides(), .acceptsChangedData = acceptsChangedData});
    setState(State::Running);
}

void RunController::sendEdits()
{
    if (m_state != State::Following && (m_state != State::Running || m_folder.isEmpty()))
        return;
    try {
        if (const QStringList assignments = takeEdits(); !assignments.isEmpty())
            sendRequest(m_folder, {.assignments = assignments});
    } catch (const Error& error) {
        emit failed(messageOf(error));
    }
}

void RunController::adopt(const OpenedRun& openedRun)
{
    const bool isReplay = std::exchange(m_isReplaying, false) && !m_isFollowing;
    if (isReplay) {
        m_follower.close(); // A run that trains in this process sends its own events.
        const History& history = openedRun.history;
        m_replayedStep = history.steps.empty() ? -1 : history.steps.back().step;
        m_replayedValidation = history.validations.empty() ? -1 : history.validations.back().step;

        emit opened(openedRun);
        return;
    }
    m_folder = openedRun.run.folder;
    m_title = openedRun.title;
    m_replayedStep = m_replayedValidation = -1;
    m_recipe = openedRun.run.recipe;
    m_settings = openedRun.run.recipe.settings;
    m_edited.clear();
    m_isFollowing = openedRun.isTraining;
    m_project.replace(m_settings, tr("open a run"));
    if (m_isFollowing)
        setState(State::Following);
    else
        setState(openedRun.run.isFinishedAt(openedRun.progress) ? State::Finished : State::Paused);
    emit adopted(openedRun);
    emit opened(openedRun);
    const Then then = std::exchange(m_afterOpening, Then::Show);
    if (then == Then::Resume && canResume())
        resume(false);
}

void RunController::handleEvent(const TrainingEvent& event)
{
    if (const auto* const started = std::get_if<RunStarted>(&event)) {
        if (m_folder != started->folder)
            m_title = RunNotes().titleFor(started->folder);
        m_folder = started->folder;
        m_plan = started->plan;
        m_replayedStep = m_replayedValidation = -1;
        m_recipe = started->recipe;
        m_debounceTimer.start(); // This sends the edits that were made while the run started.
    }
    if (const auto* const tuned = std::get_if<Tuned>(&event))
        m_recipe = tuned->recipe;
    if (const auto* const change = std::get_if<Replanned>(&event))
        m_plan = change->plan;
    const auto* const done = std::get_if<StepDone>(&event);
    const auto* const result = std::get_if<Validated>(&event);
    const bool isReplayed = (done && done->record.step <= m_replayedStep) ||
                            (result && result->validation.step <= m_replayedValidation);
    if (!isReplayed)
        emit eventReceived(event);
}

void RunController::finish(const Outcome& outcome)
{
    m_plan.reset();
    if (m_folder.isEmpty() || m_state == State::Stopping)
        setState(State::Idle);
    else
        setState(outcome.status == Outcome::Status::Finished ? State::Finished : State::Paused);
    emit ended(outcome);
}

void RunController::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace headroom
