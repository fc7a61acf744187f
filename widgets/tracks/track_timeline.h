#pragma once

#include "core/tracking/proofreading.h"

#include <QAbstractScrollArea>

namespace headroom {

/// A row for each track, which is darker where the model is surer, with a mark at each doubtful moment.
class TrackTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    TrackTimeline();

    /// Call it again after each correction.
    void showTracks(std::shared_ptr<const Proofreading> proofreading);
    void setRow(int row);
    /// The one or two tracks that corrections apply to, the latest choice first.
    const QList<int>& chosen() const { return m_chosen; }
    /// The track that was chosen before stays chosen too.
    void choose(int track);
    void setChosen(QList<int> tracks);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void rowRequested(int row);
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 2; }
    int namesWidth() const { return 12 * fontMetrics().averageCharWidth(); }
    int rowAt(double x) const;
    double xOf(double row) const;
    void paintTrack(QPainter& painter, int track, QRect line) const;
    void fitScrollBar();

    std::shared_ptr<const Proofreading> m_proofreading;
    QList<int> m_tracks; // from the top down
    QList<int> m_chosen;
    int m_row = 0;
};

} // namespace headroom
