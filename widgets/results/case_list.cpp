#include "widgets/results/case_list.h"

#include "widgets/common/controls.h"

#include <QHeaderView>

namespace headroom {

class CaseList::Rows final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns the new row of the case that was in `row`, or 0 if that case is gone.
    int show(std::shared_ptr<const Review> review, std::vector<int> cases, int threshold, int row)
    {
        const int earlier = review && m_review && review->dataset == m_review->dataset ? caseAt(row) : -1;
        beginResetModel();
        m_review = std::move(review);
        m_cases = std::move(cases);
        m_threshold = threshold;
        endResetModel();
        const auto found = std::ranges::find(m_cases, earlier);
        return found == m_cases.end() ? 0 : static_cast<int>(found - m_cases.begin());
    }

    int rowOf(int index) const
    {
        return static_cast<int>(std::ranges::find(m_cases, index) - m_cases.begin());
    }
    int caseAt(int row) const { return row >= 0 && row < std::ssize(m_cases) ? m_cases[row] : -1; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_cases.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const int shown = caseAt(index.row());
        const QString text = index.column() == 0
                                 ? m_review->describe(shown, m_threshold)
                                 : m_review->dataset->shortened(m_review->sampleOf(shown).image.location());
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

private:
    std::shared_ptr<const Review> m_review;
    std::vector<int> m_cases;
    int m_threshold = 0;
};

CaseList::CaseList() : m_rows(new Rows(this))
{
    setObjectName("cases");
    setAccessibleName(tr("Samples, the worst first"));
    setModel(m_rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { emit chosen(m_rows->caseAt(index.row())); });
}

void CaseList::choose(int index)
{
    setCurrentIndex(m_rows->index(m_rows->rowOf(index), 0));
}

void CaseList::showCases(std::shared_ptr<const Review> review, std::vector<int> cases, int threshold)
{
    setCurrentIndex(
        m_rows->index(m_rows->show(std::move(review), std::move(cases), threshold, currentIndex().row()), 0));
    if (!currentIndex().isValid())
        emit chosen(-1);
}

} // namespace headroom
