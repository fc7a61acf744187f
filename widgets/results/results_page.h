#pragma once

#include "widgets/feedback/feedback.h"
#include "widgets/training/run_controller.h"

#include <QStackedWidget>

class QTabWidget;

namespace headroom {

class PredictPanel;

/// The page that evaluates the window's run, predicts on new images, and exports the model.
class ResultsPage : public QStackedWidget {
    Q_OBJECT

public:
    ResultsPage(const Project& project, RunController& controller, Feedback& feedback);

    /// Opens `path`, which is an image, a folder or a video, on the Predict tab.
    void predictFor(const QString& path);

private:
    QTabWidget* m_tabs;
    PredictPanel* m_predict;
    QString m_folder; ///< Of the run that is shown.
};

} // namespace headroom
