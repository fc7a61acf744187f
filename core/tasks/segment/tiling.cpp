#include "core/tasks/segment/tiling.h"

#include "core/pipeline/framing.h"
#include "core/tasks/scoring.h"

#include <opencv2/core.hpp>

namespace headroom {

namespace {

/// Where an output pixel falls between two input pixels.
struct Interpolation {
    int low;
    int high;
    float fraction; // the weight of `high`
};

Interpolation locate(int index, int from, int to)
{
    const double position = std::clamp((index + 0.5) * from / to - 0.5, 0.0, from - 1.0);
    const int low = cvFloor(position);
    return {low, std::min(low + 1, from - 1), static_cast<float>(position - low)};
}

/// Takes rows of scores from top to bottom, and writes the mask's rows as soon as they can be known.
class MaskWriter {
public:
    MaskWriter(cv::Size from, cv::Size to, int classes, cv::Mat percents)
        : m_from(from), m_classes(classes), m_mask(to, CV_8U), m_percents(std::move(percents))
    {
        m_columns.reserve(to.width);
        for (int x = 0; x < to.width; ++x)
            m_columns.push_back(locate(x, from.width, to.width));
    }

    void addRow(int index, const cv::Mat& scores)
    {
        for (; m_written < m_mask.rows; ++m_written) {
            const Interpolation row = locate(m_written, m_from.height, m_mask.rows);
            if (row.high > index)
                break;
            cv::addWeighted(row.low == index ? scores : m_previous, 1 - row.fraction, scores, row.fraction, 0,
                            m_mixed);
            for (int x = 0; x < m_mask.cols; ++x) {
                const auto [best, score] = bestAt(m_columns[x]);
                m_mask.at<uchar>(m_written, x) = static_cast<uchar>(best);
                if (!m_percents.empty())
                    m_percents.at<uchar>(m_written, x) = static_cast<uchar>(percentOf(score));
            }
        }
        scores.copyTo(m_previous);
    }

    const cv::Mat& mask() const { return m_mask; }

private:
    std::pair<int, float> bestAt(Interpolation column) const
    {
        const auto* const low = m_mixed.ptr<float>(0, column.low * m_classes);
        const auto* const high = m_mixed.ptr<float>(0, column.high * m_classes);
        int best = 0;
        float bestScore = std::numeric_limits<float>::lowest();
        for (int index = 0; index < m_classes; ++index) {
            const float score = low[index] + column.fraction * (high[index] - low[index]);
            if (score > bestScore)
                std::tie(best, bestScore) = std::pair(index, score);
        }
        return {best, bestScore};
    }

    cv::Size m_from;
    int m_classes;
    std::vector<Interpolation> m_columns;
    cv::Mat m_previous;
    cv::Mat m_mixed;
    cv::Mat m_mask;
    cv::Mat m_percents;
    int m_written = 0;
};

/// For each tile along one axis, the weight of each of its pixels. At any pixel they add up to 1.
std::vector<std::vector<float>> blendWeights(const std::vector<int>& offsets, int tile)
{
    const auto tent = [tile](int index) { return static_cast<float>(std::min(index + 1, tile - index)); };
    std::vector<float> sums(offsets.back() + tile);
    for (const int offset : offsets) {
        for (int index = 0; index < tile; ++index)
            sums[offset + index] += tent(index);
    }
    std::vector<std::vector<float>> weights;
    for (const int offset : offsets) {
        weights.emplace_back();
        for (int index = 0; index < tile; ++index)
            weights.back().push_back(tent(index) / sums[offset + index]);
    }
    return weights;
}

} // namespace

void Tiling::blend(const TileScores& scoresOf, const std::function<void(int, const cv::Mat&)>& take) const
{
    const std::vector<int> lefts = tileOffsets(image.width, tile.width);
    const std::vector<int> tops = tileOffsets(image.height, tile.height);
    const auto across = blendWeights(lefts, tile.width);
    const auto down = blendWeights(tops, tile.height);

    cv::Mat band = cv::Mat::zeros(tile.height, image.width * classes, CV_32F); // a ring: row y is at y % rows
    for (std::size_t row = 0; row < tops.size(); ++row) {
        for (std::size_t column = 0; column < lefts.size(); ++column) {
            const cv::Mat scores = scoresOf({cv::Point(lefts[column], tops[row]), tile});
            for (int y = 0; y < tile.height; ++y) {
                auto* const sums = band.ptr<float>((tops[row] + y) % band.rows, lefts[column] * classes);
                for (int index = 0; index < scores.cols; ++index)
                    sums[index] +=
                        down[row][y] * across[column][index / classes] * scores.at<float>(y, index);
            }
        }
        const int finished = row + 1 < tops.size() ? tops[row + 1] : image.height;
        for (int y = tops[row]; y < finished; ++y) {
            take(y, band.row(y % band.rows));
            band.row(y % band.rows).setTo(0);
        }
    }
}

cv::Mat Tiling::bestClasses(const TileScores& scoresOf, cv::Size size, const cv::Mat& percents) const
{
    MaskWriter writer(image, size, classes, percents);
    blend(scoresOf, std::bind_front(&MaskWriter::addRow, &writer));
    return writer.mask();
}

Bytes Tiling::workingBytes(cv::Size size) const
{
    constexpr Bytes perScore = sizeof(float);
    return (Bytes{tile.height} * image.width + pixelCount(tile)) * classes * perScore + pixelCount(size);
}

} // namespace headroom
