#include "widgets/measure/object_table.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QHeaderView>

namespace headroom {

class ObjectTable::Rows final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(ObjectList list)
    {
        beginResetModel();
        m_list = std::move(list);
        m_quantities = m_list.quantities();
        sortEntries();
        endResetModel();
    }

    const std::vector<ObjectList::Entry>& entries() const { return m_list.entries; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(entries().size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : firstQuantity + static_cast<int>(m_quantities.size()) + 1;
    }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        if (const Quantity* const quantity = quantityIn(column))
            return m_list.titleOf(*quantity);
        return QStringList{ObjectTable::tr("Object"), ObjectTable::tr("Class")}.value(
            column, ObjectTable::tr("On the border"));
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Quantity* const quantity = quantityIn(index.column());
        if (role == Qt::TextAlignmentRole && quantity != nullptr)
            return int{Qt::AlignRight | Qt::AlignVCenter};
        if (role != Qt::DisplayRole)
            return {};
        const ObjectList::Entry entry = entries()[index.row()];
        if (quantity == nullptr)
            return textOf(entry, index.column());
        const double value = m_list.valueOf(entry, *quantity);
        return std::isnan(value)
                   ? QString()
                   : QLocale().toString(value, value >= 1000 ? 'f' : 'g', value >= 1000 ? 0 : 3);
    }

    void sort(int column, Qt::SortOrder order) override
    {
        m_sortColumn = column;
        m_sortOrder = order;
        show(m_list);
    }

private:
    static constexpr int firstQuantity = 2;

    const Quantity* quantityIn(int column) const
    {
        const int index = column - firstQuantity;
        return index >= 0 && index < std::ssize(m_quantities) ? &m_quantities[index] : nullptr;
    }

    QString textOf(ObjectList::Entry entry, int column) const
    {
        const MeasuredObject& object = m_list.objectOf(entry);
        if (column == 0)
            return fill("%1.%2", entry.image + 1, object.number);
        if (column == 1)
            return object.className;
        return object.measures.touchesBorder ? ObjectTable::tr("yes") : QString();
    }

    void sortEntries()
    {
        std::ranges::sort(m_list.entries);
        if (const Quantity* const quantity = quantityIn(m_sortColumn)) {
            std::ranges::stable_sort(m_list.entries, {}, [&](ObjectList::Entry entry) {
                const double value = m_list.valueOf(entry, *quantity);
                return std::isnan(value) ? -HUGE_VAL : value;
            });
        } else if (m_sortColumn > 0) {
            std::ranges::stable_sort(m_list.entries, {},
                                     [&](ObjectList::Entry entry) { return textOf(entry, m_sortColumn); });
        }
        if (m_sortOrder == Qt::DescendingOrder)
            std::ranges::reverse(m_list.entries);
    }

    ObjectList m_list;
    std::vector<Quantity> m_quantities;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

ObjectTable::ObjectTable() : m_rows(new Rows(this))
{
    setObjectName("objectTable");
    setAccessibleName(tr("Measurements of each object"));
    setModel(m_rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    sortByColumn(0, Qt::AscendingOrder);
    setSortingEnabled(true);
    horizontalHeader()->setResizeContentsPrecision(20);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    emit chosen(m_rows->entries()[index.row()]);
            });
}

void ObjectTable::showObjects(ObjectList list)
{
    const ObjectList::Entry earlier =
        currentIndex().isValid() ? m_rows->entries()[currentIndex().row()] : ObjectList::Entry{-1, -1};
    m_rows->show(std::move(list));
    const QSignalBlocker blocker(this);
    choose(earlier);
}

void ObjectTable::choose(ObjectList::Entry entry)
{
    const auto row = std::ranges::find(m_rows->entries(), entry) - m_rows->entries().begin();
    setCurrentIndex(m_rows->index(static_cast<int>(row), 0));
}

} // namespace headroom
