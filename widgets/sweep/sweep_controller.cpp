#include "widgets/sweep/sweep_controller.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/jobs/background.h"
#include "core/runs/requests.h"
#include "core/runs/run_copy.h"
#include "core/sweeps/sweep_setup.h"
#include "core/tasks/parameters/parameter_table.h"

#include <QSettings>

namespace headroom {
namespace {

using namespace std::chrono_literals;

constexpr const char* lastSweepKey = "lastSweep";

/// Reads again only the logs of the trials that may have grown since `before`.
SweepController::Snapshot snapshotOf(const QString& folder, std::optional<SweepController::Snapshot> before)
{
    const bool isRunning =
        RunLock::isHeld(folder); // It is asked first, so that an ended sweep is seen whole.
    SweepController::Snapshot now{.sweep = Sweep::open(folder), .isRunning = isRunning};
    for (std::size_t index = 0; SweepTrial& trial : now.sweep.trials) {
        const QString run = now.sweep.folderOf(trial);
        const bool isUnchanged = before && index < before->sweep.trials.size() &&
                                 before->sweep.trials[index].step == trial.step &&
                                 trial.status != SweepTrial::Status::Training;
        now.curves[trial.name] = isUnchanged ? std::move(before->curves[trial.name])
                                             : HistoryReader(run, now.sweep.score).readNew().validations;
        if (!CheckpointStore(run).steps().empty())
            now.saved.insert(trial.name);
        if (trial.status == SweepTrial::Status::Training && !isRunning)
            trial.status = SweepTrial::Status::Paused;
        ++index;
    }
    return now;
}

} // namespace

QString SweepController::Snapshot::state() const
{
    if (isRunning)
        return tr("Searching");
    if (!sweep.reason.isEmpty())
        return tr("Failed");
    return sweep.isFinished ? tr("Finished") : tr("Paused");
}

SweepController::SweepController(Project& project, const Forecaster& forecaster, RunController& controller,
                                 Feedback& feedback)
    : m_project(project), m_forecaster(forecaster), m_controller(controller), m_feedback(feedback),
      m_preparing(feedback, Activity::Kind::Lasting, Message::Topic::Settings)
{
    connect(&m_preparing, &Activity::runningChanged, this, &SweepController::variationsChanged);
    connect(&m_preparing, &Activity::failed, this,
            [this](const QString& message) { m_feedback.fail(message, Message::Topic::Settings); });
    connect(&m_reading, &BackgroundJob::failed, this, [this](const QString& message) {
        close();
        m_feedback.fail(message);
    });
    connect(&forecaster, &Forecaster::changed, this, [this] {
        if (m_forecaster.forecast())
            std::erase_if(m_variations, [this](const Variation& each) { return !offers(*each.parameter); });
        emit variationsChanged();
    });
    connect(&controller, &RunController::stateChanged, this, &SweepController::variationsChanged);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SweepController::refresh);
    if (const QString last = QSettings().value(lastSweepKey).toString(); !last.isEmpty() && Sweep::isAt(last))
        open(last);
}

const Variation* SweepController::variationOf(const Parameter& parameter) const
{
    const auto found = std::ranges::find(m_variations, &parameter, &Variation::parameter);
    return found != m_variations.end() ? &*found : nullptr;
}

bool SweepController::offers(const Parameter& parameter) const
{
    const std::optional<Forecast>& forecast = m_forecaster.forecast();
    return forecast && canVary(parameter) && parameter.appliesTo(forecast->recipe.settings) &&
           (!parameter.domain.stops.isEmpty() || choicesOf(parameter).size() > 1);
}

QStringList SweepController::choicesOf(const Parameter& parameter) const
{
    QStringList choices =
        parameter.domain.kind == Domain::Kind::Choice ? parameter.domain.words : QStringList();
    choices.removeAll("auto");
    if (const std::optional<Forecast>& forecast = m_forecaster.forecast();
        forecast && parameter.key == "model") {
        choices.clear();
        const Recipe& recipe = forecast->recipe;
        for (const ModelType& model : recipe.task().models()) {
            Settings varied = recipe.settings;
            varied.model = &model;
            if (recipe.task().scoreFor(varied).key == recipe.score.key)
                choices.append(QString::fromUtf8(model.name));
        }
    }
    return choices;
}

void SweepController::setVaried(const Parameter& parameter, bool isVaried)
{
    std::erase_if(m_variations, [&](const Variation& each) { return each.parameter == &parameter; });
    if (const std::optional<Forecast>& forecast = m_forecaster.forecast(); isVaried && forecast) {
        const QString value = parameter.text(forecast->recipe.settings)
                                  .replace("native", QString::number(forecast->nativeSide));
        m_variations.push_back(parameter.domain.stops.isEmpty() ? Variation{&parameter, choicesOf(parameter)}
                                                                : Variation::around(parameter, value, 2.5));
    }
    emit variationsChanged();
}

void SweepController::replace(const Variation& variation)
{
    std::ranges::replace_if(
        m_variations, [&](const Variation& each) { return each.parameter == variation.parameter; },
        variation);
    emit variationsChanged();
}

void SweepController::suggest()
{
    if (const std::optional<Forecast>& forecast = m_forecaster.forecast())
        m_variations = variationsFor(forecast->recipe);
    emit variationsChanged();
}

bool SweepController::canStart() const
{
    return !m_variations.empty() && m_forecaster.forecast() && m_project.dataset() &&
           !m_controller.isTraining() && !m_preparing.isRunning();
}

void SweepController::start(std::chrono::seconds time)
{
    SweepRequest request{unusedPath(RunController::folderForNewRun(m_project.settings()) + "-sweep"),
                         m_project.settings(), m_variations, static_cast<double>(time.count())};
    // As with an edit, `auto` would otherwise choose another network than the one that the user has seen.
    const auto shapes = [](const Variation& each) { return shapesNetwork(each.parameter->key); };
    if (const std::optional<Forecast>& forecast = m_forecaster.forecast();
        forecast && std::ranges::any_of(m_variations, shapes))
        request.settings = withChanges(request.settings, forecast->chosen.network);
    m_preparing.start(tr("Preparing the sweep"), [this, request, dataset = m_project.dataset()](
                                                     const ProgressMonitor& monitor, const Warn& warn) {
        return [this, folder = createSweep(request, *dataset, warn, monitor.stop).folder] {
            open(folder);
            launch({});
        };
    });
}

void SweepController::open(const QString& folder)
{
    m_folder = folder;
    m_snapshot.reset();
    m_starting = {};
    QSettings().setValue(lastSweepKey, folder);
    refresh();
}

void SweepController::close()
{
    m_reading.cancel();
    m_timer.stop();
    m_snapshot.reset();
    QSettings().remove(lastSweepKey);
    emit changed();
}

void SweepController::pause()
try {
    sendRequest(m_folder, {.pause = true});
    m_starting = {};
} catch (const Error& error) {
    m_feedback.fail(messageOf(error));
}

void SweepController::resume()
{
    const bool needsTime = m_snapshot && m_snapshot->sweep.isFinished;
    launch(needsTime
               ? QStringList{"--time", fill("%1s", std::llround(1.5 * m_snapshot->sweep.secondsSpent) + 1)}
               : QStringList());
}

void SweepController::takeToEditor(const SweepTrial& trial)
{
    if (!m_snapshot)
        return;
    m_controller.stop();
    m_project.replace(m_snapshot->sweep.settingsOf(trial), tr("copy settings"));
}

void SweepController::trainOn(const SweepTrial& trial)
{
    if (!m_snapshot)
        return;
    const Sweep& sweep = m_snapshot->sweep;
    m_preparing.start(tr("Copying the trial"),
                      [this, source = sweep.folderOf(trial),
                       copy = unusedPath(RunController::folderForNewRun(sweep.settings) + '-' + trial.name)](
                          const ProgressMonitor&, const Warn& warn) {
                          branchRun(source, {CheckpointChoice::Kind::Last}, copy, warn);
                          return [this, copy] { m_controller.open(copy, RunController::Then::Resume); };
                      });
}

void SweepController::launch(const QStringList& options)
try {
    startInBackground(QStringList{"sweep", "--out", m_folder} + options, m_folder + "/background.log");
    m_starting.setRemainingTime(5s);
    refresh();
} catch (const Error& error) {
    m_feedback.fail(messageOf(error));
}

void SweepController::refresh()
{
    m_reading.start([this, folder = m_folder, before = m_snapshot](const BackgroundJob::Context& job) {
        job.post([this, now = snapshotOf(folder, before)] {
            m_snapshot = now;
            if (now.isRunning)
                m_starting = {};
            m_snapshot->isRunning = now.isRunning || !m_starting.hasExpired();
            m_timer.start(m_snapshot->isRunning ? 1s : 10s);
            emit changed();
        });
    });
}

} // namespace headroom
