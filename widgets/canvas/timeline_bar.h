#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QPushButton;
class QSlider;
namespace headroom {

/// Plays, steps and seeks through a video or a series of images. Its owner shows the frames.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    /// The names of its controls begin with `prefix`, which tells the bars of one window apart.
    explicit TimelineBar(const QString& prefix = {});

    int frame() const;
    void rewind();
    /// Pauses, and requests this frame.
    void goTo(int frame);
    void pause() { setPlaying(false); }
    /// Tells the bar that the requested frame is on screen. Playback goes in real time, unless frames come
    /// slower.
    void setFrameShown(std::int64_t frames, double framesPerSecond);
    /// Whether the ruler counts time rather than images.
    void setIsVideo(bool isVideo);

signals:
    void frameRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setPlaying(bool isPlaying);
    void request();

    QPushButton* m_play;
    QSlider* m_slider;
    bool m_isVideo = false;
    double m_framesPerSecond = 0;
    QElapsedTimer m_sinceRequest;
    QTimer m_nextFrame;
};

} // namespace headroom
