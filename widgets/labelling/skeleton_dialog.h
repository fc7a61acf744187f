#pragma once

#include "widgets/labelling/label_controller.h"

#include <QDialog>

class QComboBox;

namespace headroom {

/// Edits which keypoints are joined by an edge, and which swap in a mirror.
class SkeletonDialog : public QDialog {
    Q_OBJECT

public:
    SkeletonDialog(LabelController& labels, QWidget* parent);

private:
    QComboBox* m_one;
    QComboBox* m_other;
};

} // namespace headroom
