#pragma once

#include <QColor>
#include <QPolygonF>

namespace headroom {

/// A line chart for a web page. Unlike a chart drawn with QPainter, it needs no fonts on this machine.
struct SvgChart {
    struct Line {
        QString title;
        QColor colour;
        QPolygonF points;     ///< Points that are not finite are skipped.
        bool isJoined = true; ///< Otherwise each point is a dot.
    };

    QString title;
    QString xLabel;
    std::vector<Line> lines;
    bool showsFractions = false; ///< Both axes go from 0 to 1.

    /// Returns an HTML figure with its legend, or an empty string if there is nothing to draw.
    QString toHtml() const;
};

/// Returns HTML for a square of this colour, followed by the text.
QString legendEntry(const QColor& colour, const QString& text);

} // namespace headroom
