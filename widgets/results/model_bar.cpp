#include "widgets/results/model_bar.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
namespace headroom {

ModelBar::ModelBar(const Project& project, const RunController& controller, Feedback& feedback)
    : m_project(project), m_controller(controller), m_feedback(feedback), m_checkpoints(new QComboBox),
      m_tiles(new QComboBox), m_export(new QPushButton(iconNamed("download"), tr("Export"))),
      m_exporting(feedback, Activity::Kind::Lasting)
{
    m_checkpoints->setObjectName("checkpointChoice");
    m_checkpoints->setAccessibleName(tr("Checkpoint"));
    m_checkpoints->setToolTip(tr("Checkpoint"));
    m_checkpoints->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_checkpoints->setPlaceholderText(tr("No checkpoint yet"));
    m_tiles->setObjectName("tileChoice");
    m_tiles->setAccessibleName(tr("Tiles"));
    m_tiles->setToolTip(
        tr("Smaller tiles take less memory for large images, and change the predictions a little."));
    m_tiles->addItem(tr("Tiles as trained"));
    for (const int side : {2048, 1024, 512, 256, 128, 64})
        m_tiles->addItem(fill(tr("Tiles of %1 pixels"), side), side);
    auto* const formats = new QMenu(this);
    formats->addAction(tr("&ONNX, for TensorRT and ONNX Runtime…"), this,
                       [this] { exportAs({ExportFormat::Onnx}); });
    formats->addAction(tr("ONNX of a &fixed size, for JetPack 4 and OpenCV…"), this, &ModelBar::exportStatic);
    formats->addAction(tr("&Safetensors, for PyTorch…"), this,
                       [this] { exportAs({ExportFormat::Safetensors}); });
    m_export->setObjectName("export");
    m_export->setMenu(formats);
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* const part : std::initializer_list<QWidget*>{m_tiles, m_checkpoints, m_export})
        layout->addWidget(part);

    connect(&controller, &RunController::stateChanged, this, &ModelBar::startAfresh);
    connect(&controller, &RunController::opened, this, &ModelBar::startAfresh);
    connect(&controller, &RunController::eventReceived, this, [this](const TrainingEvent& event) {
        const auto* const mark = std::get_if<Mark>(&event);
        if (std::holds_alternative<RunStarted>(event) || std::holds_alternative<Replanned>(event))
            startAfresh(); // The memory that is left may have changed.
        else if (mark != nullptr && mark->kind == Mark::Kind::Save)
            listCheckpoints();
    });
    connect(this, &ModelBar::changed, this, [this] { m_thresholds.clear(); });
    connect(m_checkpoints, &QComboBox::activated, this, &ModelBar::changed);
    connect(m_tiles, &QComboBox::activated, this, &ModelBar::changed);
    connect(&m_exporting, &Activity::failed, this,
            [this](const QString& message) { m_feedback.fail(message); });
    startAfresh();
}

std::optional<ModelBar::Chosen> ModelBar::chosen() const
{
    const std::optional<Recipe>& recipe = m_controller.recipe();
    const std::optional<QStringList> limits = m_controller.limitsBesideTraining();
    if (!recipe || m_checkpoints->currentIndex() < 0 || !limits)
        return std::nullopt;
    const std::int64_t step = m_checkpoints->currentData().toLongLong();
    // The result of a last fit predicts, and the checkpoint before it is scored on the validation images.
    const bool isResult = recipe->endsLastFit(step) && m_checkpoints->currentIndex() == 0;
    ModelChoice model{m_controller.folder(),
                      {isResult ? CheckpointChoice::Kind::Auto : CheckpointChoice::Kind::Step, step}};
    for (const Parameter* const edited : differencesBetween(m_project.settings(), recipe->settings)) {
        if (edited->key == "memory" || edited->key == "gpu_memory" || edited->key == "device")
            model.overrides.append(edited->key + '=' + edited->text(m_project.settings()));
    }
    model.overrides.append(*limits + m_thresholds);
    if (const QVariant tile = m_tiles->currentData(); tile.isValid())
        model.overrides.append("tile=" + tile.toString());
    return Chosen{model, *recipe};
}

QString ModelBar::obstacle() const
{
    return m_checkpoints->count() == 0
               ? tr("This needs a checkpoint, and the run has not saved one yet.")
               : tr("The run leaves too little memory for this while it trains. Pause it, or let it finish.");
}

QString ModelBar::suggestedName(const QString& suffix) const
{
    return fill("%1-step-%2.%3", QFileInfo(m_controller.folder()).fileName(),
                m_checkpoints->currentData().toLongLong(), suffix);
}

void ModelBar::setThresholds(const QStringList& assignments)
{
    m_thresholds = assignments;
    emit thresholdsChanged();
}

void ModelBar::startAfresh()
{
    const std::optional<Recipe>& recipe = m_controller.recipe();
    m_tiles->setCurrentIndex(0);
    m_tiles->setItemText(0, recipe && recipe->framing.tile > 0 ? tr("Tiles as trained") : tr("Whole images"));
    m_tiles->setVisible(recipe && recipe->labels().isSpatial);
    m_checkpoints->clear();
    m_checkpoints->setEnabled(false);
    m_export->setEnabled(false);
    emit changed();
    listCheckpoints();
}

void ModelBar::listCheckpoints()
{
    m_listing.cancel();
    if (m_controller.folder().isEmpty())
        return;
    m_listing.start(
        [this, store = CheckpointStore(m_controller.folder())](const BackgroundJob::Context& job) {
            const std::vector<Checkpoint> all = store.readAll();
            if (all.empty())
                return;
            const Checkpoint best = store.open({}, [](const Checkpoint&) {}, ignoreWarning);
            job.post([this, all, progress = best.progress] { showCheckpoints(all, progress); });
        });
}

/// The choice stays while a run trains on, until that checkpoint is deleted.
void ModelBar::showCheckpoints(const std::vector<Checkpoint>& all, const Progress& best)
{
    const QVariant earlier = m_checkpoints->currentData();
    const std::optional<Recipe>& recipe = m_controller.recipe();
    const std::int64_t last = all.back().progress.step;
    const bool hasLastFit = recipe && recipe->endsLastFit(last);
    m_checkpoints->clear();
    for (const Checkpoint& each : all) {
        const std::int64_t step = each.progress.step;
        QString title = step == best.step && best.isValidated() ? tr("Step %1, the best") : tr("Step %1");
        if (step < best.step && earlier == qint64{step} && m_controller.isBusy())
            title = tr("Step %1; a later one is better");
        title = hasLastFit && step == last
                    ? fill(tr("Last fit, validated at step %1"), formatCount(best.step))
                    : fill(title, formatCount(step));
        m_checkpoints->insertItem(0, title, qint64{step});
    }
    const int kept = m_checkpoints->findData(earlier);
    m_checkpoints->setCurrentIndex(
        kept >= 0 ? kept : m_checkpoints->findData(qint64{hasLastFit ? last : best.step}));
    m_checkpoints->setEnabled(true);
    m_export->setEnabled(chosen().has_value());
    if (kept < 0)
        emit changed();
}

void ModelBar::exportStatic()
{
    const std::optional<Chosen> choice = chosen();
    if (!choice)
        return;
    const Framing& framing = choice->recipe.framing;
    QString text = fill("%1x%2", framing.canvas.width, framing.canvas.height);
    for (bool asks = !framing.stretches; asks; asks = !parseExportSize(text)) {
        bool isAnswered = false;
        text = QInputDialog::getText(this, tr("Export the model"),
                                     tr("The width and height of your images after resizing, as in 640x480:"),
                                     QLineEdit::Normal, text, &isAnswered);
        if (!isAnswered)
            return;
    }
    exportAs({.size = parseExportSize(text).value_or(cv::Size()), .isStatic = true});
}

void ModelBar::exportAs(ExportRequest request)
{
    const QString suffix = request.format == ExportFormat::Onnx ? "onnx" : "safetensors";
    request.file =
        askWhereToSave(this, tr("Export the model"), DialogFor::Output, suggestedName(suffix), "*." + suffix);
    const std::optional<Chosen> choice = chosen();
    if (request.file.isEmpty() || !choice)
        return;
    m_exporting.start(tr("Exporting the model"), [this, model = choice->model,
                                                  request](const ProgressMonitor& monitor, const Warn& warn) {
        return [this, summary = exportModel(warningTo(warn, model), request, monitor.stop)] {
            m_feedback.succeed(
                fill(tr("The model is in %1 (%2)."), summary.file, formatBytes(summary.bytes)));
        };
    });
}

ModelChoice warningTo(const Warn& warn, ModelChoice model)
{
    model.warn = warn;
    return model;
}

} // namespace headroom
