#include "core/annotations/label_image.h"

#include <numeric>

namespace headroom {

void LabelImageScanner::add(const cv::Mat_<int>& values)
{
    for (int y = 0; y < values.rows; ++y, ++m_row) {
        const int* const row = values[y];
        for (int x = 0, end = 0; x < values.cols; x = end) {
            while (end < values.cols && row[end] == row[x])
                ++end;
            if (row[x] != 0)
                m_spans[row[x]].emplace_back(x, m_row, end - x, 1);
        }
    }
}

std::map<int, Instance> LabelImageScanner::objects() const
{
    std::map<int, Instance> objects;
    for (const auto& [value, spans] : m_spans) {
        const cv::Rect around = std::accumulate(spans.begin(), spans.end(), cv::Rect(), std::bit_or());
        Bitmap bitmap{cv::Mat_<uchar>::zeros(around.size()), around.tl()};
        for (const cv::Rect span : spans)
            std::fill_n(&bitmap.pixels(span.tl() - around.tl()), span.width, 1);
        objects.emplace(value, objectOf(bitmap));
    }
    return objects;
}

cv::Mat labelImageOf(std::span<const Instance> objects, cv::Rect area, int type)
{
    cv::Mat labels = cv::Mat::zeros(area.size(), type);
    const cv::Rect2f edges = area;
    for (int value = 1; const Instance& object : objects) {
        if (object.bounds.within({edges.x, edges.y, edges.br().x, edges.br().y}).hasArea()) {
            if (const Bitmap part = bitmapOf(object.region(), unbounded).within(area); !part.pixels.empty())
                labels(part.rect() - area.tl()).setTo(value, part.pixels);
        }
        ++value;
    }
    return labels;
}

} // namespace headroom
