#pragma once

#include "core/tracking/motion/motion.h"

#include <QDialog>

class QDoubleSpinBox;
class QLineEdit;

namespace headroom {

/// Asks how tracks are to be measured. The scale and the zones are drawn on the video instead.
class MotionDialog : public QDialog {
    Q_OBJECT

public:
    MotionDialog(const MotionRequest& request, QWidget* parent);

    MotionRequest request() const;

private:
    QDoubleSpinBox* m_rate;
    QDoubleSpinBox* m_smoothing;
    QDoubleSpinBox* m_fill;
    QLineEdit* m_keypoints;
};

} // namespace headroom
