#include "widgets/queue/queue_page.h"

#include "core/base/text.h"
#include "core/jobs/queue_runner.h"
#include "core/jobs/workload.h"
#include "widgets/common/cards.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeWidget>

namespace headroom {
namespace {

using Status = QueueEntry::Status;

enum Column : std::uint8_t { Name, State, Memory, Ends, Details };

constexpr int idRole = Qt::UserRole;

QIcon iconOf(Status status)
{
    switch (status) {
    case Status::Waiting:
        return iconNamed("list-ordered", Role::Hint);
    case Status::Training:
        return iconNamed("play", Role::Accent);
    case Status::Paused:
        return iconNamed("pause", Role::Hint);
    case Status::Failed:
        break;
    }
    return iconNamed("circle-x", Role::Error);
}

void fillRow(QTreeWidgetItem& row, const QueueEntry& entry, double end)
{
    QStringList changes;
    for (const QString& assignment : entry.assignments)
        changes.append(describeChange(assignment));
    const QString details =
        entry.reason.isEmpty() ? changes.join(", ") : inWindowWords(entry.reason).simplified();
    row.setData(Name, idRole, entry.id);
    row.setText(Name, QFileInfo(entry.run).fileName());
    row.setToolTip(Name, plainToolTip(entry.run));
    row.setText(State, titleOf(entry.status));
    row.setIcon(State, iconOf(entry.status));
    row.setText(Memory, formatBytes(entry.demand.claim.memory));
    row.setText(Ends, describeEnd(end));
    row.setText(Details, details);
    row.setToolTip(Details, plainToolTip(details));
}

} // namespace

QueuePage::QueuePage(QueueController& queue, RunController& controller)
    : m_queue(queue), m_controller(controller), m_summary(lineLabel({}, Type::Body, Role::Hint)),
      m_start(primaryButton({})), m_table(new QTreeWidget), m_content(new QStackedWidget)
{
    m_summary->setObjectName("queueSummary");
    m_start->setObjectName("startQueue");
    m_table->setObjectName("queue");
    m_table->setAccessibleName(tr("Queue"));
    m_table->setRootIsDecorated(false);
    m_table->setHeaderLabels({tr("Run"), tr("Status"), tr("Memory"), tr("Ends"), tr("Details")});
    for (const Column column : {Name, State, Memory, Ends})
        m_table->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_content->addWidget(
        new EmptyState("list-ordered", tr("The queue is empty"),
                       tr("“Add to queue” lines up runs, which train one after another even when "
                          "the window is closed. Finished ones are on the Runs page.")));
    m_content->addWidget(m_table);
    auto* const layout = new QVBoxLayout(this);
    layout->addLayout(createButtons());
    layout->addWidget(m_content, 1);

    connect(m_start, &QPushButton::clicked, this, [this] {
        if (m_queue.snapshot().isRunning)
            m_queue.perform(&Queue::stop);
        else
            m_queue.perform(runQueueInBackground);
    });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &QueuePage::enableButtons);
    connect(&controller, &RunController::stateChanged, this, &QueuePage::enableButtons);
    connect(&queue, &QueueController::changed, this, &QueuePage::showSnapshot);
    showSnapshot();
}

void QueuePage::showEvent(QShowEvent* /*event*/)
{
    m_queue.setWatched(true);
}

void QueuePage::hideEvent(QHideEvent* /*event*/)
{
    m_queue.setWatched(false);
}

QLayout* QueuePage::createButtons()
{
    const auto mover = [this](int places) {
        return [this, places](const QueueEntry& entry) {
            const int index = m_table->indexOfTopLevelItem(m_table->currentItem()) + places;
            m_queue.perform([&](const Queue& queue) { queue.move(entry.id, index); });
        };
    };
    auto* const row = new QHBoxLayout;
    row->addWidget(lineLabel(tr("Queue"), Type::Title));
    row->addWidget(m_summary, 1);
    row->addWidget(m_start);
    row->addWidget(m_buttons.add(
        "watchEntry", new QPushButton(tr("Open")),
        tr("Shows the run on the Train page, live if it is training."),
        [this](const QueueEntry& entry) { return entry.hasBegun() && !m_controller.isTraining(); },
        [this](const QueueEntry& entry) { m_controller.open(entry.run); }));
    row->addWidget(m_buttons.add(
        "editEntry", iconButton("pencil", tr("Edit")),
        tr("Puts its settings in the editor, until it has begun."),
        [this](const QueueEntry& entry) {
            return !entry.hasBegun() && entry.status != Status::Training && !m_controller.isTraining();
        },
        [this](const QueueEntry& entry) {
            m_queue.edit(entry);
            emit editorRequested();
        }));
    row->addWidget(m_buttons.add("retryEntry", iconButton("rotate-ccw", tr("Try again")),
                                 tr("Lets it wait for its turn again."),
                                 std::not_fn(&QueueEntry::isUnsettled), [this](const QueueEntry& entry) {
                                     m_queue.perform([&](const Queue& queue) { queue.retry(entry.id); });
                                 }));
    row->addWidget(m_buttons.add(
        "moveUp", iconButton("chevron-up", tr("Earlier")), {},
        [this](const QueueEntry& entry) { return entry.id != m_queue.snapshot().entries.front().id; },
        mover(-1)));
    row->addWidget(m_buttons.add(
        "moveDown", iconButton("chevron-down", tr("Later")), {},
        [this](const QueueEntry& entry) { return entry.id != m_queue.snapshot().entries.back().id; },
        mover(1)));
    row->addWidget(m_buttons.add(
        "removeEntry", iconButton("x", tr("Remove")),
        tr("Takes it out of the queue. What it has trained stays."), [](const QueueEntry&) { return true; },
        [this](const QueueEntry& entry) {
            m_queue.perform([&](const Queue& queue) { queue.remove(entry.id); });
        }));
    return row;
}

std::optional<QueueEntry> QueuePage::chosen() const
{
    const QTreeWidgetItem* const row = m_table->selectedItems().value(0);
    const std::vector<QueueEntry>& entries = m_queue.snapshot().entries;
    const auto entry =
        std::ranges::find(entries, row != nullptr ? row->data(Name, idRole).toInt() : 0, &QueueEntry::id);
    return entry != entries.end() ? std::optional(*entry) : std::nullopt;
}

void QueuePage::showSnapshot()
{
    const auto& [entries, ends, isRunning] = m_queue.snapshot();
    // The rows stay and get new texts, so that the table keeps its place and its focus.
    const int chosenId = chosen().value_or(QueueEntry()).id;
    while (m_table->topLevelItemCount() > std::ssize(entries))
        delete m_table->topLevelItem(m_table->topLevelItemCount() - 1);
    m_table->clearSelection();
    std::optional<double> lastEnd;
    for (int index = 0; index < std::ssize(entries); ++index) {
        QTreeWidgetItem* const row = index < m_table->topLevelItemCount() ? m_table->topLevelItem(index)
                                                                          : new QTreeWidgetItem(m_table);
        fillRow(*row, entries[index], ends[index]);
        if (entries[index].id == chosenId)
            m_table->setCurrentItem(row, Name,
                                    QItemSelectionModel::SelectCurrent | QItemSelectionModel::Rows);
        if (entries[index].isUnsettled())
            lastEnd = std::max(lastEnd.value_or(0), ends[index]);
    }
    const QString end = describeEnd(lastEnd.value_or(unknownSeconds));
    m_summary->setText(
        end.isEmpty() ? end : fill(isRunning ? tr("It ends %1.") : tr("Started now, it ends %1."), end));
    m_start->setText(isRunning ? tr("Pause the queue") : tr("Start the queue"));
    m_start->setEnabled(lastEnd.has_value());
    m_content->setCurrentIndex(entries.empty() ? 0 : 1);
    enableButtons();
}

void QueuePage::enableButtons()
{
    m_buttons.refresh();
}

} // namespace headroom
