#pragma once

#include "widgets/training/run_controller.h"

#include <QStackedWidget>

class QLabel;

namespace headroom {

class ScoreTable;
class VideoPanel;

/// How good the window's run is at its best checkpoint, and what it makes of a video.
class ResultsPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit ResultsPage(const RunController& controller);

    void openVideo(const QString& path);

signals:
    void said(const QString& message);

private:
    void showBest(const std::optional<Validation>& best, const Recipe& recipe);

    QLabel* m_checkpoint;
    QLabel* m_metricTitles;
    QLabel* m_metricValues;
    ScoreTable* m_table;
    VideoPanel* m_video;
};

} // namespace headroom
