#include "core/formats/masks/instance_evidence.h"

#include <span>

namespace headroom {
namespace {

/// Counts the 8-connected components of equal value, except the background. OpenCV's connectedComponents()
/// would join objects that touch. Only two rows are held, so a mask of any size takes little memory.
class RegionCounter {
public:
    std::int64_t count(const cv::Mat_<MaskValue>& values)
    {
        for (int y = 0; y < values.rows; ++y)
            addRow({values[y], static_cast<std::size_t>(values.cols)});
        return m_regions;
    }

private:
    struct Run {
        std::size_t begin;
        std::size_t end;
        MaskValue value;
    };

    std::size_t rootOf(std::size_t run)
    {
        while (m_parents[run] != run)
            run = m_parents[run] = m_parents[m_parents[run]];
        return run;
    }

    void addRow(std::span<const MaskValue> row)
    {
        const std::size_t above = m_runs.size();
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x > 0 && row[x] != 0 && row[x] == row[x - 1])
                ++m_runs.back().end;
            else if (row[x] != 0)
                m_runs.push_back({x, x + 1, row[x]});
        }
        for (std::size_t run = above, first = 0; run < m_runs.size(); ++run) {
            m_parents.push_back(run);
            ++m_regions;
            while (first < above && m_runs[first].end < m_runs[run].begin)
                ++first;
            for (std::size_t other = first; other < above && m_runs[other].begin <= m_runs[run].end;
                 ++other) {
                if (m_runs[other].value == m_runs[run].value && rootOf(other) != rootOf(run)) {
                    m_parents[rootOf(other)] = rootOf(run);
                    --m_regions;
                }
            }
        }
        // A region that goes on has its root in the new row, since a join makes the later run the parent.
        std::vector<std::size_t> parents;
        for (std::size_t run = above; run < m_runs.size(); ++run)
            parents.push_back(rootOf(run) - above);
        m_parents = std::move(parents);
        m_runs.erase(m_runs.begin(), m_runs.begin() + static_cast<std::ptrdiff_t>(above));
    }

    std::vector<Run> m_runs;            // Runs of the row above, then of the current row.
    std::vector<std::size_t> m_parents; // Union-find forest over m_runs.
    std::int64_t m_regions = 0;
};

} // namespace

void InstanceEvidence::add(const cv::Mat& values, const ValueCounts& counts, bool isHighBitDepth)
{
    constexpr std::int64_t enoughObjects = 2000;
    const std::int64_t objects = std::ssize(counts) - (counts.contains(0) ? 1 : 0);
    if (objects == 0)
        return;
    const MaskValue maxValue = counts.rbegin()->first;
    ++m_masks;
    ++m_masksByMaxValue[maxValue];
    m_gaplessMasks += 10 * objects >= 9 * std::int64_t{maxValue} ? 1 : 0;
    m_objects += objects;
    m_maxObjects = std::max(m_maxObjects, objects);
    m_isHighBitDepth |= isHighBitDepth;
    if (objects > 1 && m_sampledObjects < enoughObjects) {
        m_sampledObjects += objects;
        m_sampledRegions += RegionCounter().count(values);
    }
}

InstanceEvidence::MaskKind InstanceEvidence::classify(bool suggestObjects, std::int64_t solid,
                                                      std::int64_t distinct) const
{
    constexpr int fewClasses = 4;   // An organ, its parts and a tumour also count up in single regions.
    constexpr int manyClasses = 40; // A single image seldom shows more classes than this.
    const bool hasProof = suggestObjects || m_isHighBitDepth;
    if (m_maxObjects < (hasProof ? 2 : 3))
        return MaskKind::Classes;
    const bool maxValuesVary = 2 * m_masksByMaxValue.rbegin()->second <= m_masks;
    const bool countsUp = 10 * m_gaplessMasks >= 9 * m_masks;
    const bool areSingleRegions = 2 * m_sampledRegions <= 3 * m_sampledObjects;
    // Crops, slices and tracked cells have gaps in their numbers.
    const bool areMany = distinct > manyClasses && (countsUp || 5 * solid >= 4 * distinct);
    const bool isCrowded = areMany && m_maxObjects > manyClasses && (maxValuesVary || m_masks == 1);
    if (hasProof &&
        (isCrowded || (countsUp && areSingleRegions && maxValuesVary && m_maxObjects > fewClasses)))
        return MaskKind::Objects;
    const bool couldCount = countsUp && (maxValuesVary || (hasProof && m_maxObjects > fewClasses));
    return isCrowded || (areSingleRegions && (couldCount || areMany)) ? MaskKind::Either : MaskKind::Classes;
}

} // namespace headroom
