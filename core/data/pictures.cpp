#include "core/data/pictures.h"

#include <QPainter>

#include <opencv2/core.hpp>

namespace headroom {
namespace {

QImage copyOf(const cv::Mat& bytes, QImage::Format format)
{
    return QImage(bytes.data, bytes.cols, bytes.rows, static_cast<qsizetype>(bytes.step), format).copy();
}

} // namespace

QColor classColour(int classIndex)
{
    // Okabe and Ito's palette, then hues a golden angle apart.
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
    return copyOf(bytes, image.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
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

QImage toPicture(const cv::Mat& image, const Labels& labels)
{
    QImage picture = toPicture(image);
    if (!labels.mask.empty()) {
        picture.convertTo(QImage::Format_RGB32);
        QPainter(&picture).drawImage(picture.rect(), toOverlay(labels.mask));
    }
    if (!labels.boxes.empty()) {
        picture.convertTo(QImage::Format_RGB32);
        QPainter painter(&picture);
        for (const Box& box : labels.boxes) {
            painter.setPen(penFor(box, divideUp(std::max(image.cols, image.rows), 160)));
            painter.drawRect(toRect(box.bounds));
        }
    }
    return picture;
}

} // namespace headroom
