#pragma once

#include "widgets/measure/object_list.h"

#include <QTableView>

namespace headroom {

/// A row for each object, with its measurements.
class ObjectTable : public QTableView {
    Q_OBJECT

public:
    ObjectTable();

    /// The order of the rows stays, and so does the selection if its object is still listed.
    void showObjects(ObjectList list);
    void choose(ObjectList::Entry entry);

signals:
    void chosen(ObjectList::Entry entry);

private:
    class Rows;

    Rows* m_rows;
};

} // namespace headroom
