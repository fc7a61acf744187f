#pragma once

#include "core/inference/output_format.h"
#include "core/tracking/motion/motion.h"
#include "widgets/feedback/activity.h"

#include <QStackedWidget>

class QComboBox;

namespace headroom {

class MotionView;
class ProofreadingView;

/// The tracks of a folder of predictions: proofreading them, measuring them, and writing them for other
/// tools.
class TracksPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit TracksPanel(Feedback& feedback);

    void open(const QString& folder);

private:
    QLayout* createToolbar();
    void browse();
    void trackFile();
    void openVideo();
    void measure();
    void write(const OutputTraits& format);
    void fail(const QString& message);

    Feedback& m_feedback;
    QString m_root;
    QString m_folder; // that of the video that is shown

    MotionRequest m_request;

    QComboBox* m_videos;
    QStackedWidget* m_views;
    ProofreadingView* m_proofreading;
    MotionView* m_motion;
    Activity m_reading;
    Activity m_writing;
};

} // namespace headroom
