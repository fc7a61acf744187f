#pragma once

#include "widgets/forecaster.h"

#include <QWidget>

namespace headroom {

class AnchorEditor;
class KeypointEditor;
class ParameterForm;
class SweepController;
class TimeCard;

/// The parameter editor, beside what its settings do to a sample and to memory.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    /// `tools` become buttons beside the editor's search, and `lrFinder` goes below the learning rate.
    ModelPage(Project& project, Forecaster& forecaster, SweepController& sweep, const QList<QAction*>& tools,
              QWidget* lrFinder);

    void setLocked(bool isLocked);

signals:
    void adviceChosen(const headroom::Advice& advice);

private:
    ParameterForm* m_form;
    AnchorEditor* m_anchors;
    KeypointEditor* m_keypoints;
    TimeCard* m_time;
};

} // namespace headroom
