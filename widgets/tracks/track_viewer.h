#pragma once

#include "core/tracking/proofreading.h"
#include "widgets/canvas/canvas.h"
#include "widgets/tracks/track_layer.h"

namespace headroom {

class TimelineBar;

/// Plays a video with its tracks and their trails.
class TrackViewer : public Canvas {
    Q_OBJECT

public:
    TrackViewer();

    /// Throws InputError.
    void open(std::shared_ptr<const Proofreading> proofreading);
    int row() const;
    void goTo(int row);
    /// Draws the animals again, after a correction or another choice.
    void showAnimals(QList<int> chosen);
    TrackLayer& layer() const { return *m_layer; }

signals:
    void rowChanged(int row);
    void trackClicked(int track);
    /// The tracks are then shown on a blank frame.
    void videoMissing(const QString& reason);
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void load();
    void showPicture(const Pyramid& picture, int row);
    Pyramid blankPicture() const;

    std::shared_ptr<const Proofreading> m_proofreading;
    std::shared_ptr<FramePictures> m_pictures; // Only the job's thread uses it. It is null without the video.
    Pyramid m_blank;
    TrackLayer* m_layer;
    TimelineBar* m_bar;
    QList<int> m_chosen;
    int m_shownRow = 0;
    QPoint m_pressedAt;
    BackgroundJob m_loading;
};

} // namespace headroom
