#pragma once

#include "core/datasets/dataset.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QPen>

class QPainter;

namespace headroom {

/// The colour of a class wherever it is shown. The first seven stay distinct for colour-blind people.
QColor classColour(int classIndex);

/// Copies a network input (8-bit, or float from 0 to 1) for display.
QImage toPicture(const cv::Mat& image);

/// Converts a mask to a translucent layer. Ignored pixels stay clear, and so does the first class, which is
/// usually the background.
QImage toOverlay(const cv::Mat& mask);

/// Returns a cosmetic pen, which has the same width at any zoom. It is dotted for crowd and difficult boxes.
QPen penFor(const Box& box, double width);
QRectF toRect(const Bounds& bounds);

/// Adds half a pixel, since keypoints count from the first pixel's centre and QPainter from its corner.
QPointF toPoint(const Keypoint& point);
/// Paints the skeleton's edges, a dot for each visible keypoint and a ring for each hidden one. `radius` is
/// in the painter's own units. Each keypoint has its own colour, unless `colour` is given.
void paintPoses(QPainter& painter, const Poses& poses, const Skeleton& skeleton, const QTransform& toPainter,
                double radius, const QColor& colour = {});

/// Paints outlines, with captions where those fit: the class, and for detections the score. It needs fonts,
/// and so a QGuiApplication.
void paintBoxes(QPainter& painter, const Annotations& labels, const QStringList& classes,
                const QTransform& toPainter, double width);
/// Paints `text` on a filled rectangle whose top left is `corner`. It needs fonts, and so a QGuiApplication.
void paintCaption(QPainter& painter, QPointF corner, const QString& text, const QColor& background);
/// How much larger than on screen the lines and captions of a saved picture should be.
double drawingScaleOf(QSize picture);
/// The font of captions at that scale. Throws Error without a QGuiApplication.
QFont captionFont(double scale);
/// Returns a caption such as "cat 93%".
QString captionOf(const QString& name, double score);
/// Returns the translucent colour of a confusion matrix cell that holds `fraction` of its row.
QColor confusionCellColour(bool isCorrect, double fraction);

/// Returns the image with its mask, boxes or poses painted over it.
QImage toPicture(const cv::Mat& image, const Annotations& labels, const Skeleton& skeleton);
/// Paints the labels as toPicture() does, but first enlarges a small image that has poses, so that the
/// keypoints hide little of it.
QImage toEnlargedPicture(const cv::Mat& image, const Annotations& labels, const Skeleton& skeleton);

/// Converts heatmaps (CV_32F, from 0 to 1) to a layer that dims the image and is bright where they are high.
QImage toHeatmapOverlay(const cv::Mat& heatmaps);
/// Returns the image with toHeatmapOverlay() painted over it.
QImage toHeatmapPicture(const cv::Mat& image, const cv::Mat& heatmaps);

} // namespace headroom
