#pragma once

#include "widgets/common/cards.h"
#include "widgets/sweep/trial_look.h"

namespace headroom {

/// An upright axis for each varied parameter and for the score, and a line across them for each trial. A drag
/// along an axis (brushing) keeps only the trials that pass through that stretch.
class ParallelCoordinates : public Card {
    Q_OBJECT

public:
    ParallelCoordinates();

    void showTrials(const Sweep& sweep, const TrialLook& look);
    /// The trials of `sweep` that miss a brushed stretch.
    std::set<QString> filteredOut(const Sweep& sweep) const;
    /// The point in the widget of a place on an axis, which goes from 0 at the bottom to 1.
    QPointF pointOf(std::size_t axis, double place) const;

signals:
    void brushed();
    void trialChosen(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Axis {
        QString title;
        QStringList ticks; // spread evenly, from the bottom
    };
    struct Line {
        QString trial;
        std::vector<double> places;
        QPen pen;
    };
    struct Brush {
        double start = 0;
        double end = 0;
    };

    QRectF plotArea() const;
    double placeAt(double y) const;
    void paintAxis(QPainter& painter, std::size_t index) const;
    void chooseLineNear(QPointF point);

    QString m_folder;
    std::vector<Axis> m_axes;
    std::vector<Line> m_lines;
    std::map<std::size_t, Brush> m_brushes; // by axis
    std::optional<std::size_t> m_dragged;
};

} // namespace headroom
