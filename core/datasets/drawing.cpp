#include "core/datasets/drawing.h"

#include "core/annotations/region.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QGuiApplication>
#include <QPainter>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <ranges>

namespace headroom {
namespace {

QImage copyOf(const cv::Mat& bytes, QImage::Format format)
{
    return QImage(bytes.data, bytes.cols, bytes.rows, static_cast<qsizetype>(bytes.step), format).copy();
}

/// Makes a false-colour composite: each channel is tinted with its own hue, and each pixel takes the maximum.
/// An image of two channels is shown in magenta and green.
cv::Mat composite(const cv::Mat& bytes)
{
    cv::Mat rgb = cv::Mat::zeros(bytes.size(), CV_8UC3);
    cv::Mat plane;
    cv::Mat tinted;
    for (int channel = 0; channel < bytes.channels(); ++channel) {
        const QColor hue = bytes.channels() == 2
                               ? QColor(channel == 0 ? Qt::magenta : Qt::green)
                               : QColor::fromHsv(360 * channel / bytes.channels(), 255, 255);
        cv::extractChannel(bytes, plane, channel);
        cv::transform(plane, tinted, cv::Matx31f(hue.redF(), hue.greenF(), hue.blueF()));
        cv::max(rgb, tinted, rgb);
    }
    return rgb;
}

/// Draws an instance's region with the painter's pen, or else its box.
void paintOutline(QPainter& painter, const Instance& instance, const QTransform& toPainter)
{
    const QRectF box = toPainter.mapRect(toRect(instance.bounds));
    constexpr double dot = 4; // No shape can be made out at this size.
    if (instance.region().empty() || std::max(box.width(), box.height()) < dot) {
        painter.drawRect(box);
        return;
    }
    const auto draw = [&](const auto& corners) {
        QPolygonF ring;
        for (const auto& corner : corners)
            ring.append(QPointF(corner.x, corner.y));
        painter.drawPolygon(toPainter.map(ring));
    };
    for (const Shape& shape : instance.region()) {
        if (const auto* const polygon = std::get_if<Shape::Polygon>(&shape.form))
            draw(polygon->corners);
        else
            std::ranges::for_each(ringsOf(bitmapOf({shape}, unbounded)), draw);
    }
}

} // namespace

QColor classColour(int classIndex)
{
    // The first classes take Okabe and Ito's palette, and later ones take hues a golden angle apart.
    static constexpr std::array<QRgb, 7> palette{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7,
                                                 0xf0e442, 0x0072b2, 0xd55e00};
    if (classIndex < std::ssize(palette))
        return {palette.at(classIndex)};
    return QColor::fromHsv(classIndex * 137 % 360, 150 + classIndex % 3 * 50, 230 - classIndex % 2 * 60);
}

QImage toPicture(const cv::Mat& image)
{
    cv::Mat bytes = image;
    if (image.depth() != CV_8U)
        image.convertTo(bytes, CV_8U, 255);
    if (image.channels() == 1)
        return copyOf(bytes, QImage::Format_Grayscale8);
    return copyOf(image.channels() == 3 ? bytes : composite(bytes), QImage::Format_RGB888);
}

QImage toOverlay(const cv::Mat& mask)
{
    constexpr int opacity = 115;
    QList<QRgb> colours(256, qRgba(0, 0, 0, 0));
    for (int index = 1; index < ignoredPixel; ++index) {
        const QColor colour = classColour(index);
        colours[index] = qRgba(colour.red(), colour.green(), colour.blue(), opacity);
    }
    QImage overlay = copyOf(mask, QImage::Format_Indexed8);
    overlay.setColorTable(colours);
    return overlay;
}

QPen penFor(const Box& box, double width)
{
    QPen pen(classColour(box.classIndex), width, box.isObject() ? Qt::SolidLine : Qt::DotLine);
    pen.setCosmetic(true);
    return pen;
}

QRectF toRect(const Bounds& bounds)
{
    return {bounds.left, bounds.top, bounds.width(), bounds.height()};
}

QPointF toPoint(const Keypoint& point)
{
    return {point.x + 0.5, point.y + 0.5};
}

void paintPoses(QPainter& painter, const Poses& poses, const Skeleton& skeleton, const QTransform& toPainter,
                double radius, const QColor& colour)
{
    const auto colourOf = [&](int keypoint) { return colour.isValid() ? colour : classColour(keypoint); };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Pose& pose : poses) {
        const auto positionOf = [&](int index) { return toPainter.map(toPoint(pose[index])); };
        for (const auto& [from, to] : skeleton.edges) {
            painter.setPen(QPen(colourOf(to), radius / 2));
            if (pose[from].isPlaced() && pose[to].isPlaced())
                painter.drawLine(positionOf(from), positionOf(to));
        }
        for (int index = 0; index < std::ssize(pose); ++index) {
            const bool isRing = pose[index].isHidden;
            painter.setPen(isRing ? QPen(colourOf(index), radius / 2)
                                  : QPen(QColor(0, 0, 0, 170), radius / 4));
            painter.setBrush(isRing ? QBrush() : colourOf(index));
            if (pose[index].isPlaced())
                painter.drawEllipse(positionOf(index), radius, radius);
        }
    }
}

void paintBoxes(QPainter& painter, const Annotations& labels, const QStringList& classes,
                const QTransform& toPainter, double width)
{
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setBrush(Qt::NoBrush);
    // The highest score is painted last, on top.
    for (const Instance& instance : labels.instances | std::views::reverse) {
        if (!instance.hasBox())
            continue;
        const Box box = instance.box();
        const QRectF outline = toPainter.mapRect(toRect(box.bounds));
        if (!outline.adjusted(-width, -width, width, width).intersects(painter.window()))
            continue;
        painter.setPen(penFor(box, instance.region().empty() ? width : 0.75 * width));
        paintOutline(painter, instance, toPainter);

        // A caption that would hide its object is shortened, or left out at this zoom.
        const QString& name = classes[box.classIndex];
        const QStringList captions = instance.origin == Instance::Origin::Model
                                         ? QStringList{captionOf(name, box.score), captionOf({}, box.score)}
                                         : QStringList(name);
        const auto caption = std::ranges::find_if(captions, [&](const QString& text) {
            return metrics.horizontalAdvance(text) + 4 <= outline.width() &&
                   3 * metrics.height() <= outline.height();
        });
        if (caption != captions.end())
            paintCaption(painter, outline.topLeft(), *caption, classColour(box.classIndex));
    }
}

void paintCaption(QPainter& painter, QPointF corner, const QString& text, const QColor& background)
{
    const QRectF area(
        corner, QSizeF(painter.fontMetrics().horizontalAdvance(text) + 4, painter.fontMetrics().height()));
    painter.fillRect(area, background);
    painter.setPen(qGray(background.rgb()) > 110 ? Qt::black : Qt::white);
    painter.drawText(area, Qt::AlignCenter, text);
}

double drawingScaleOf(QSize picture)
{
    return std::max(std::max(picture.width(), picture.height()) / 800.0, 1.0);
}

QFont captionFont(double scale)
{
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr)
        throw Error(Tr::tr("Names cannot be drawn without Qt's offscreen platform plugin."));
    QFont font;
    font.setPixelSize(qRound(12 * scale));
    return font;
}

QString captionOf(const QString& name, double score)
{
    return fill("%1 %2%", name, percentOf(score)).trimmed();
}

QColor confusionCellColour(bool isCorrect, double fraction)
{
    QColor shade = classColour(isCorrect ? 5 : 6);
    shade.setAlphaF(static_cast<float>(0.6 * std::sqrt(fraction))); // Rare mistakes still show.
    return shade;
}

QImage toPicture(const cv::Mat& image, const Annotations& labels, const Skeleton& skeleton)
{
    QImage picture = toPicture(image);
    if (labels.mask.empty() && labels.instances.empty())
        return picture;
    picture.convertTo(QImage::Format_RGB32);
    QPainter painter(&picture);
    if (!labels.mask.empty())
        painter.drawImage(picture.rect(), toOverlay(labels.mask));
    const int side = std::max(image.cols, image.rows);
    for (const Instance& instance : labels.instances) {
        painter.setPen(penFor(instance.box(), divideUp(side, instance.region().empty() ? 160 : 320)));
        if (instance.hasBox())
            paintOutline(painter, instance, {});
    }
    paintPoses(painter, labels.poses(), skeleton, {}, std::max(side / 75.0, 1.5));
    painter.end();
    return picture;
}

QImage toEnlargedPicture(const cv::Mat& image, const Annotations& labels, const Skeleton& skeleton)
{
    constexpr int minLongerSide = 256;
    if (labels.poses().empty())
        return toPicture(image, labels, skeleton);
    const int factor = divideUp(minLongerSide, std::max(image.cols, image.rows));
    cv::Mat enlarged;
    cv::resize(image, enlarged, image.size() * factor, 0, 0, cv::INTER_NEAREST);
    return toPicture(enlarged, labels.resized(extentOf(image.size()), extentOf(enlarged.size())), skeleton);
}

QImage toHeatmapOverlay(const cv::Mat& heatmaps)
{
    QList<QRgb> colours;
    for (int level = 0; level < 256; ++level) // The colour map runs from black through red to yellow.
        colours.append(qRgba(std::min(3 * level, 255), std::clamp(2 * level - 128, 0, 240), level / 4,
                             std::min(140 + level, 255)));
    cv::Mat levels;
    heatmaps.convertTo(levels, CV_8U, 255);
    QImage overlay = copyOf(levels, QImage::Format_Indexed8);
    overlay.setColorTable(colours);
    return overlay;
}

QImage toHeatmapPicture(const cv::Mat& image, const cv::Mat& heatmaps)
{
    QImage picture = toPicture(image).convertToFormat(QImage::Format_RGB32);
    QPainter(&picture).drawImage(picture.rect(), toHeatmapOverlay(heatmaps));
    return picture;
}

} // namespace headroom
