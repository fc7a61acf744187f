#include "widgets/shell/sidebar.h"

#include "core/base/text.h"
#include "core/tasks/metric_text.h"
#include "widgets/common/cards.h"
#include "widgets/feedback/activity_list.h"
#include "widgets/theme/flat_style.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include <ranges>

namespace headroom {

namespace {

constexpr int stateRole = Qt::AccessibleDescriptionRole;
constexpr int iconNameRole = Qt::UserRole;
constexpr int colourRole = Qt::UserRole + 1;
constexpr int progressRole = Qt::UserRole + 2;

/// Labelling comes first in the work and in the list, but is the last to get a number key.
constexpr int pageCount = static_cast<int>(Page::Label) + 1;

int rowOf(Page page)
{
    return (static_cast<int>(page) + 1) % pageCount;
}

class PageDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 2 * spacing::normal};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int iconSide = 20;
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus =
            option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const QRect area = option.rect.adjusted(0, 1, 0, -1);
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver))
            paintPanel(*painter, area, colourOf(isCurrent ? Role::Surface : Role::Window),
                       hasFocus ? colourOf(Role::Accent) : QColor(), spacing::normal);
        iconNamed(index.data(iconNameRole).toString(), isCurrent ? Role::Accent : Role::Hint)
            .paint(painter, area.left() + spacing::normal, area.center().y() - iconSide / 2 + 1, iconSide,
                   iconSide);

        const QString state = index.data(stateRole).toString();
        const QRect text =
            area.adjusted(iconSide + 2 * spacing::normal, spacing::tight + 2, -2, -spacing::tight - 2);
        const auto write = [&](const QString& line, Type type, Role role, int alignment) {
            painter->setFont(fontOf(type));
            painter->setPen(colourOf(role));
            painter->drawText(text, alignment,
                              painter->fontMetrics().elidedText(line, Qt::ElideRight, text.width()));
        };
        write(index.data().toString(), isCurrent ? Type::Strong : Type::Body, Role::Text,
              state.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
        write(state, Type::Caption, static_cast<Role>(index.data(colourRole).toInt()), Qt::AlignBottom);
        if (const QVariant progress = index.data(progressRole); progress.isValid()) {
            QRectF bar(text.left(), area.bottom() - 4, text.width() - spacing::normal, 3);
            paintPanel(*painter, bar, colourOf(Role::Border), {}, 1.5);
            bar.setWidth(bar.width() * progress.toDouble());
            paintPanel(*painter, bar, colourOf(Role::Accent), {}, 1.5);
        }
    }
};

} // namespace

Sidebar::Sidebar(const Project& project, const Forecaster& forecaster, const RunController& controller,
                 const QueueController& queue, const SweepController& sweep, const LabelController& labels,
                 const Feedback& feedback)
    : m_controller(controller), m_pages(new QListWidget)
{
    for (const auto& [title, icon] : {std::pair{tr("Label"), "pencil"},
                                      {tr("Data"), "images"},
                                      {tr("Model"), "sliders-horizontal"},
                                      {tr("Train"), "chart-line"},
                                      {tr("Results"), "target"},
                                      {tr("Runs"), "layers"},
                                      {tr("Queue"), "list-ordered"},
                                      {tr("Sweep"), "flask-conical"}})
        (new QListWidgetItem(title, m_pages))->setData(iconNameRole, icon);
    m_pages->setObjectName("navigation");
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setItemDelegate(new PageDelegate(this));
    m_pages->setFrameShape(QFrame::NoFrame);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->viewport()->setAutoFillBackground(false);
    m_pages->viewport()->setAttribute(Qt::WA_Hover);

    auto* const brand = new QHBoxLayout;
    brand->setContentsMargins(spacing::tight + 2, spacing::tight, 0, spacing::tight);
    brand->addWidget(new IconView(spacing::section, applicationIcon()));
    brand->addWidget(lineLabel("Headroom", Type::Heading), 1);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    layout->addLayout(brand);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new ActivityList(feedback));
    setFixedWidth(fontMetrics().height() * 10);

    connect(m_pages, &QListWidget::currentRowChanged, this, &Sidebar::pageChanged);
    connect(&project, &Project::datasetChanged, this, [this, &project] { showData(project); });
    connect(&forecaster, &Forecaster::changed, this, [this, &forecaster] { showPlan(forecaster); });
    connect(&queue, &QueueController::changed, this, [this, &queue] { showQueue(queue); });
    showQueue(queue);
    for (const auto signal : {&SweepController::changed, &SweepController::variationsChanged})
        connect(&sweep, signal, this, [this, &sweep] { showSweep(sweep); });
    showSweep(sweep);
    for (const auto signal : {&LabelController::projectChanged, &LabelController::labelsChanged})
        connect(&labels, signal, this, [this, &labels] { showLabels(labels); });
    showLabels(labels);
    connect(&controller, &RunController::eventReceived, this, &Sidebar::handleEvent);
    connect(&controller, &RunController::caughtUp, this, &Sidebar::showRun);
    connect(&controller, &RunController::stateChanged, this, &Sidebar::showRun);
    connect(&controller, &RunController::opened, this, [this](const OpenedRun& openedRun) {
        m_step = openedRun.progress.step;
        m_hasFailed = !openedRun.errorMessage.isEmpty();
        showBest(openedRun.progress.best);
        showRun();
    });
    connect(&controller, &RunController::ended, this, [this](const Outcome& outcome) {
        m_hasFailed = !outcome.error.isEmpty();
        showRun();
    });
}

Page Sidebar::page() const
{
    return m_pages->currentRow() < 0 ? Page::Data
                                     : static_cast<Page>((m_pages->currentRow() + pageCount - 1) % pageCount);
}

void Sidebar::setPage(Page page)
{
    m_pages->setCurrentRow(rowOf(page));
}

void Sidebar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), colourOf(Role::Sidebar));
}

void Sidebar::setState(Page page, const QString& text, Role role, std::optional<double> progress)
{
    QListWidgetItem& item = *m_pages->item(rowOf(page));
    item.setData(stateRole, text);
    item.setToolTip(text.isEmpty() ? text : plainToolTip(text));
    item.setData(colourRole, static_cast<int>(role));
    item.setData(progressRole, progress ? QVariant(*progress) : QVariant());
}

void Sidebar::showData(const Project& project)
{
    const std::shared_ptr<const Dataset>& dataset = project.dataset();
    if (!dataset) {
        if (project.awaitsInterpretation())
            setState(Page::Data, tr("Has a question"), Role::Warning);
        else
            setState(Page::Data, project.isScanning() ? tr("Reading…") : QString());
        return;
    }
    const auto problems = std::ranges::count_if(
        dataset->problems, [](const Problem& each) { return each.severity != Problem::Severity::Info; });
    if (problems > 0)
        setState(Page::Data, fill(tr("Problems: %1"), formatCount(problems)), Role::Warning);
    else
        setState(Page::Data, tr("%Ln images", nullptr, static_cast<int>(dataset->samples.size())));
}

void Sidebar::showLabels(const LabelController& labels)
{
    const auto statuses = labels.statuses() | std::views::values;
    if (const auto conflicts = std::ranges::count_if(statuses, &ImageStatus::hasConflict); conflicts > 0)
        setState(Page::Label, fill(tr("Conflicts: %1"), formatCount(conflicts)), Role::Error);
    else
        setState(Page::Label,
                 labels.editor() == nullptr
                     ? QString()
                     : fill(tr("Labelled: %1"),
                            formatCount(std::ranges::count_if(statuses, &ImageStatus::hasLabels))));
}

void Sidebar::showPlan(const Forecaster& forecaster)
{
    if (const std::optional<Forecast>& forecast = forecaster.forecast(); !forecast)
        setState(Page::Model, forecaster.errorMessage().isEmpty() ? QString() : tr("Cannot be used"),
                 Role::Error);
    else if (forecast->plan.fits())
        setState(Page::Model, fill(tr("%1, fits"), QString::fromUtf8(forecast->recipe.model().name)));
    else
        setState(Page::Model, tr("Does not fit"), Role::Error);
}

void Sidebar::showRun()
{
    using State = RunController::State;
    const std::optional<Recipe>& recipe = m_controller.recipe();
    const int percent = recipe ? static_cast<int>(100 * m_step / std::max(recipe->totalSteps(), m_step)) : 0;
    if (m_controller.isBusy())
        setState(Page::Train, fill(tr("%1%"), percent), Role::Accent, percent / 100.0);
    else if (m_hasFailed)
        setState(Page::Train, tr("Failed"), Role::Error);
    else if (m_controller.state() == State::Finished)
        setState(Page::Train, tr("Finished"), Role::Good);
    else
        setState(Page::Train,
                 m_controller.state() == State::Paused ? fill(tr("Paused at %1%"), percent) : QString());
}

void Sidebar::showQueue(const QueueController& queue)
{
    const auto& [entries, ends, isRunning] = queue.snapshot();
    if (const auto failed = std::ranges::count(entries, QueueEntry::Status::Failed, &QueueEntry::status);
        failed > 0)
        setState(Page::Queue, fill(tr("Failed: %1"), failed), Role::Error);
    else if (isRunning)
        setState(Page::Queue, fill(tr("%1 to go"), entries.size()), Role::Accent);
    else
        setState(Page::Queue, entries.empty() ? QString() : fill(tr("Paused, %1 to go"), entries.size()));
}

void Sidebar::showSweep(const SweepController& sweep)
{
    if (const std::optional<SweepController::Snapshot>& snapshot = sweep.snapshot(); !snapshot)
        setState(Page::Sweep,
                 sweep.variations().empty() ? QString() : fill(tr("%1 to vary"), sweep.variations().size()),
                 Role::Accent);
    else if (snapshot->isRunning && snapshot->sweep.seconds)
        setState(Page::Sweep, snapshot->state(), Role::Accent,
                 std::min(snapshot->sweep.secondsSpent / *snapshot->sweep.seconds, 1.0));
    else
        setState(Page::Sweep, snapshot->state(), snapshot->sweep.reason.isEmpty() ? Role::Hint : Role::Error);
}

void Sidebar::handleEvent(const TrainingEvent& event)
{
    if (const auto* const started = std::get_if<RunStarted>(&event)) {
        m_step = started->progress.step;
        showBest(started->progress.best);
    } else if (const auto* const done = std::get_if<StepDone>(&event)) {
        m_step = done->record.step;
    } else if (const auto* const result = std::get_if<Validated>(&event); result && result->isBest) {
        showBest(result->validation);
    }
}

void Sidebar::showBest(const std::optional<Validation>& best)
{
    const std::optional<Recipe>& recipe = m_controller.recipe();
    if (!best || !recipe) {
        setState(Page::Results, {});
        return;
    }
    const QString& key = recipe->score.key;
    setState(Page::Results,
             fill(isDistance(key) ? tr("Error %1 px") : tr("Score %1"), formatMetric(key, best->score)));
}

} // namespace headroom
