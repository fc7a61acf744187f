#include "widgets/canvas/mask_item.h"

#include "core/datasets/drawing.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <opencv2/imgproc.hpp>
namespace headroom {

namespace {

QList<QRgb> coloursAt(int opacity, int firstIndex)
{
    QList<QRgb> colours(256, 0);
    for (int index = firstIndex; index < ignoredPixel; ++index) {
        const QColor colour = classColour(index);
        colours[index] =
            qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), 255 * opacity / 100));
    }
    return colours;
}

} // namespace

MaskRegions MaskRegions::of(const cv::Mat& mask)
{
    MaskRegions regions{cv::Mat::zeros(mask.size(), CV_32S)};
    std::array<bool, 256> isPresent{};
    for (const uchar index : cv::Mat1b(mask))
        isPresent.at(index) = true;
    for (int index = 1; index < ignoredPixel; ++index) {
        if (!isPresent.at(index))
            continue;
        const cv::Mat isOfClass = mask == index;
        cv::Mat ids;
        cv::Mat1i stats;
        cv::Mat centres;
        cv::connectedComponentsWithStats(isOfClass, ids, stats, centres, 4);
        cv::add(ids, static_cast<double>(regions.bounds.size()), regions.ids, isOfClass);
        for (int id = 1; id < stats.rows; ++id)
            regions.bounds.append(QRect(stats(id, cv::CC_STAT_LEFT), stats(id, cv::CC_STAT_TOP),
                                        stats(id, cv::CC_STAT_WIDTH), stats(id, cv::CC_STAT_HEIGHT)));
    }
    return regions;
}

MaskItem::MaskItem(QGraphicsItem* parent) : QGraphicsItem(parent)
{
    setFlag(ItemUsesExtendedStyleOption);
}

void MaskItem::setMask(cv::Mat mask)
{
    prepareGeometryChange();
    m_mask = std::move(mask);
    setRegions({});
}

void MaskItem::setRegions(MaskRegions regions)
{
    m_regions = std::move(regions);
    update();
}

void MaskItem::setDisplay(const Display& display)
{
    m_display = display;
    setVisible(display.showsLabels);
    update();
}

void MaskItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const double ratio = painter->device()->devicePixelRatio();
    const QTransform toDevice = painter->transform() * QTransform::fromScale(ratio, ratio);
    const QRect area = toDevice.mapRect(option->exposedRect).toRect();
    if (m_mask.empty() || area.isEmpty())
        return;
    const cv::Mat1b indices = sample(area, toDevice.inverted());
    const int first = m_look == Look::Strokes ? 0 : 1;
    const int stripeWidth = ratio < 1.5 ? 4 : 8; // It is one bit of x + y.
    const int stripe = m_look == Look::Proposal ? stripeWidth : 0;
    const QList<QRgb> fills = coloursAt(m_display.opacity, first);
    const QList<QRgb> outlines = m_display.showsOutlines ? coloursAt(100, first) : fills;
    const int reach = qRound(ratio);
    QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < indices.rows; ++y) {
        const uchar* const above = indices[std::max(y - reach, 0)];
        const uchar* const row = indices[y];
        const uchar* const below = indices[std::min(y + reach, indices.rows - 1)];
        auto* const pixels = reinterpret_cast<QRgb*>(layer.scanLine(y));
        for (int x = 0; x < indices.cols; ++x) {
            const uchar index = row[x];
            const bool isInside = above[x] == index && below[x] == index &&
                                  row[std::max(x - reach, 0)] == index &&
                                  row[std::min(x + reach, indices.cols - 1)] == index;
            const QRgb colour = isInside ? fills[index] : outlines[index];
            pixels[x] = ((x + y) & stripe) == 0 ? colour : 0;
        }
    }
    painter->drawImage(toDevice.inverted().mapRect(QRectF(area)), layer);
}

cv::Mat MaskItem::sample(const QRect& area, const QTransform& toMask) const
{
    const bool usesRegions = m_display.coloursEachObject && !m_regions.ids.empty();
    const auto sourceOf = [&](int x, int y) {
        return toMask.map(QPointF(area.x() + x + 0.5, area.y() + y + 0.5));
    };
    std::vector<int> columns(area.width());
    for (int x = 0; x < area.width(); ++x)
        columns[x] = std::clamp(static_cast<int>(sourceOf(x, 0).x()), 0, m_mask.cols - 1);
    cv::Mat1b indices(area.height(), area.width());
    for (int y = 0; y < area.height(); ++y) {
        const int row = std::clamp(static_cast<int>(sourceOf(0, y).y()), 0, m_mask.rows - 1);
        if (usesRegions)
            std::ranges::transform(columns, indices[y], [ids = m_regions.ids.ptr<int>(row)](int column) {
                return ids[column] == 0 ? 0 : 1 + (ids[column] - 1) % (ignoredPixel - 1);
            });
        else
            std::ranges::transform(columns, indices[y],
                                   [classes = m_mask.ptr(row)](int column) { return classes[column]; });
    }
    return indices;
}

} // namespace headroom
