#pragma once

#include "widgets/training/run_controller.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace headroom {

class Scrubber;

/// Tries the window's run on a video, and writes its answers for all frames.
class VideoPanel : public QWidget {
    Q_OBJECT
public:
    explicit VideoPanel(const RunController& controller);

    void openVideo(const QString& path);

signals:
    void said(const QString& message);

private:
    bool hasModel() const;
    void refresh();
    void browse();
    void predictAll();
    void setPredicting(bool isPredicting);

    const RunController& m_controller;
    QString m_video;
    QLabel* m_title;
    QLabel* m_guidance;
    QPushButton* m_open;
    QPushButton* m_predict;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    Scrubber* m_scrubber;
    BackgroundJob m_job;
};

} // namespace headroom
