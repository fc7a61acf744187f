#pragma once

#include "core/data/dataset.h"

#include <QColor>
#include <QImage>
#include <QPen>

namespace headroom {

/// The colour of a class wherever it is shown. The first seven stay distinct for colour-blind people.
QColor classColour(int classIndex);

/// A copy of network input, for the screen.
QImage toPicture(const cv::Mat& image);

/// A mask as a translucent layer. Ignored pixels stay clear, and so does the first class, which is
/// usually the background.
QImage toOverlay(const cv::Mat& mask);

/// The pen for a box, of the same width at any zoom. What need not be found is dashed.
QPen penFor(const Box& box, double width);
QRectF toRect(const Bounds& bounds);

/// The image with its mask or boxes painted over it.
QImage toPicture(const cv::Mat& image, const Labels& labels);

} // namespace headroom
