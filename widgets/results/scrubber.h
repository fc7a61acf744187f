#pragma once

#include "core/inference/playback.h"
#include "core/tasks/scoring.h"
#include "widgets/common/background_job.h"

#include <QWidget>

class QCheckBox;
class QLabel;
namespace headroom {

class Canvas;
class ThresholdSlider;
class TimelineBar;

/// A video or some images with a model's predictions drawn in, to play or to step through, or a camera live.
class Scrubber : public QWidget {
    Q_OBJECT
public:
    Scrubber();

    /// The current frame is kept if `input` is the same as before.
    void open(const ModelChoice& model, const DataProfile& profile, const QString& input);
    double scoreThreshold() const;
    /// Whether the user has moved the threshold away from the model's own.
    bool isThresholdMoved() const
    {
        return qRound(100 * scoreThreshold()) != qRound(100 * m_modelsThreshold);
    }
    enum class Picture : std::uint8_t { Clear, Keep };
    /// Unloads the model, to free its memory.
    void close(Picture picture);

signals:
    void failed(const QString& message);

private:
    /// The model is loaded by the first request, on the job's thread.
    struct Session {
        ModelChoice model;
        QString input;
        std::optional<Playback> playback;
    };

    void request();
    void showFrame(Playback::Frame frame, double framesPerSecond);
    void draw();

    DataProfile m_profile;
    QString m_input;
    std::shared_ptr<Session> m_session;
    Playback::Frame m_frame;
    Canvas* m_canvas;
    TimelineBar* m_timeline;
    QCheckBox* m_showsHeatmaps;
    ThresholdSlider* m_threshold;
    double m_modelsThreshold = confidentScore; // The slider returns to it only with another model.
    QLabel* m_position;
    BackgroundJob m_job;
};

} // namespace headroom
