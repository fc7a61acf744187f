#pragma once

#include "core/review/review.h"

#include <QTableView>

namespace headroom {

/// A review's samples, the worst first.
class CaseList : public QTableView {
    Q_OBJECT

public:
    CaseList();

    /// `cases` are indices into Review::cases. The selected case stays selected if it is among them.
    void showCases(std::shared_ptr<const Review> review, std::vector<int> cases, int threshold);
    /// Selects a case that is listed.
    void choose(int index);

signals:
    /// `index` is into Review::cases, or -1 if no case is selected.
    void chosen(int index);

private:
    class Rows;

    Rows* m_rows;
};

} // namespace headroom
