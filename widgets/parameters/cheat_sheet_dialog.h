#pragma once

#include <QDialog>

namespace headroom {
/// Every parameter with its default, its meaning and its effect on memory. It deletes itself when it is
/// closed.
class CheatSheetDialog : public QDialog {
    Q_OBJECT

public:
    explicit CheatSheetDialog(QWidget* parent);
};
} // namespace headroom
