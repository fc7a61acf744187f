#include "core/tracking/motion/motion_plots.h"

#include "core/datasets/drawing.h"
#include "core/io/files.h"

#include <QPainter>
#include <QSaveFile>

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

constexpr double longerSide = 1024; // of a plot, in pixels
constexpr int squareSide = 8;

void savePng(const QImage& picture, const QString& path)
{
    QSaveFile file(path);
    openForWriting(file);
    if (!picture.save(&file, "png"))
        throwWriteError(file);
    commit(file);
}

} // namespace

MotionPlots::MotionPlots(const QImage& background, QRectF extent, std::vector<Zone> zones)
    : m_zones(std::move(zones))
{
    const double margin = std::max({extent.width(), extent.height(), 200.0}) / 20;
    const QRectF area =
        background.isNull() ? extent.adjusted(-margin, -margin, margin, margin) : QRectF(background.rect());
    const double scale = longerSide / std::max(area.width(), area.height());
    m_toPicture.scale(scale, scale).translate(-area.left(), -area.top());
    m_background =
        QImage((area.size() * scale).toSize().expandedTo({squareSide, squareSide}), QImage::Format_RGB32);
    m_background.fill(Qt::white);
    QPainter painter(&m_background);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.5); // It is faded, so that any colour shows on it.
    painter.drawImage(m_background.rect(), background);
    painter.end();
    m_paths = m_background;
    m_seconds = cv::Mat::zeros(m_background.height() / squareSide, m_background.width() / squareSide, CV_64F);
}

void MotionPlots::add(const FrameMotion& moment)
{
    const std::map<int, QPointF> earlier = std::exchange(m_latest, {});
    QPainter painter(&m_paths);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [track, movement] : moment.animals) {
        const QPointF place = m_latest[track] = m_toPicture.map(QPointF(movement.place.x, movement.place.y));
        if (earlier.contains(track) && !moment.followsBreak) {
            painter.setPen(QPen(classColour(track), 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(earlier.at(track), place);
        }
        const cv::Point square(cvFloor(place.x() * m_seconds.cols / m_paths.width()),
                               cvFloor(place.y() * m_seconds.rows / m_paths.height()));
        if (cv::Rect({}, m_seconds.size()).contains(square))
            m_seconds(square) += movement.duration;
    }
}

void MotionPlots::save(const QString& folder) const
{
    // By the square root of the time, or one resting place would leave all else blank.
    cv::Mat levels;
    cv::GaussianBlur(m_seconds, levels, {}, 1.5);
    cv::sqrt(levels, levels);
    cv::normalize(levels, levels, 255, 0, cv::NORM_INF, CV_8U);
    cv::Mat colours;
    cv::applyColorMap(levels, colours, cv::COLORMAP_VIRIDIS);
    cv::Mat layer;
    cv::merge(std::vector<cv::Mat>{colours, cv::min(8 * levels, 225)},
              layer); // BGRA, as Format_ARGB32 is stored
    QImage occupancy = m_background;
    QPainter painter(&occupancy);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(occupancy.rect(), QImage(layer.data, layer.cols, layer.rows, QImage::Format_ARGB32));
    painter.end();

    savePng(withZones(m_paths), folder + "/paths.png");
    savePng(withZones(occupancy), folder + "/occupancy.png");
}

QImage MotionPlots::withZones(QImage picture) const
{
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 1.5, Qt::DashLine));
    for (const Zone& zone : m_zones)
        painter.drawPolygon(m_toPicture.map(zone.outline));
    painter.end();
    return picture;
}

} // namespace headroom
