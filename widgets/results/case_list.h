#pragma once

#include "core/review/review.h"

#include <QTableView>

namespace headroom {

/// A review's samples, the worst first.
class CaseList : public QTableView {
    Q_OBJECT

public:
    CaseList();

    /// `cases` are indices in the review's. The one that is chosen stays so, if it is among them.
    void showCases(std::shared_ptr<const Review> review, std::vector<int> cases, int threshold);

signals:
    /// -1 for none.
    void chosen(int index);

private:
    class Rows;

    Rows* m_rows;
};

} // namespace headroom
