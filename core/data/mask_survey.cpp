#include "core/data/mask_survey.h"

#include "core/base/text.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

/// How far JPEG moves the value of a flat region.
constexpr int jpegDrift = 12;
/// More values than this among grey levels or colours cannot all have been meant.
constexpr std::size_t fewValues = 64;

int distance(MaskValue a, MaskValue b)
{
    return cv::saturate_cast<int>(cv::norm(colourOf(a) - colourOf(b), cv::NORM_INF));
}

} // namespace

void MaskSurvey::add(const cv::Mat& values, const ValueCounts& counts, bool isJpeg)
{
    m_anyJpeg |= isJpeg;
    ++m_masks;
    m_mostValues = std::max(m_mostValues, counts.size());
    m_anyHasOneAnd255 |= counts.contains(1) && counts.contains(255);
    const MaskValue largest = counts.rbegin()->first;
    ++m_masksByLargest[largest];
    if (10 * std::ssize(counts) >= 9 * std::int64_t{largest})
        ++m_gaplessMasks;

    // Doubles hold every value exactly. Bands keep them small, and a band's seam costs a row's accuracy.
    constexpr int bandRows = 64;
    for (int top = 0; top < values.rows; top += bandRows) {
        cv::Mat_<double> band;
        cv::Mat_<double> lowest;
        cv::Mat_<double> highest;
        values.rowRange(top, std::min(top + bandRows, values.rows)).convertTo(band, CV_64F);
        cv::erode(band, lowest, cv::Mat());
        cv::dilate(band, highest, cv::Mat());
        const double* const value = band[0];
        const double* const low = lowest[0];
        const double* const high = highest[0];
        Tally* tally = nullptr;
        for (std::size_t i = 0; i < band.total(); ++i) {
            if (i == 0 || value[i] != value[i - 1])
                tally = &m_tallies[static_cast<MaskValue>(value[i])];
            ++tally->pixels;
            tally->interior += low[i] == high[i] ? 1 : 0;
            tally->between += low[i] < value[i] && value[i] < high[i] ? 1 : 0;
        }
    }
}

bool MaskSurvey::endsVary() const
{
    return 2 * m_masksByLargest.rbegin()->second <= m_masks || m_masks == 1;
}

/// Instance masks count their objects from 1, each mask up to a number of its own. Class masks skip the
/// classes that they lack.
bool MaskSurvey::countsUp() const
{
    return !m_anyJpeg && m_tallies.rbegin()->first != 255 && endsVary() && 10 * m_gaplessMasks >= 9 * m_masks;
}

/// Crops and slices of instance masks have gaps, but more regions than one image has classes.
bool MaskSurvey::numbersObjects() const
{
    constexpr int manyClasses = 40;
    const auto regions =
        std::ranges::count_if(m_tallies, [](const auto& entry) { return entry.second.fillsRegions(); });
    return (countsUp() && m_tallies.rbegin()->first > manyClasses) ||
           (!m_anyJpeg && endsVary() && m_mostValues > manyClasses &&
            5 * regions >= 4 * std::ssize(m_tallies));
}

/// Small numbers, and perhaps 255, rather than grey levels meant to be looked at.
bool MaskSurvey::holdsIndices() const
{
    const auto limit = std::max<std::int64_t>(48, std::min<std::int64_t>(2 * std::ssize(m_tallies), 200));
    return !m_anyJpeg && std::ranges::all_of(m_tallies, [&](const auto& entry) {
        return entry.first < limit || entry.first == 255;
    });
}

std::vector<MaskValue> MaskSurvey::edgeValues() const
{
    std::vector<MaskValue> values;
    for (const auto& [value, tally] : m_tallies) {
        if (tally.interior == 0 && 10 * tally.between >= 9 * tally.pixels &&
            tally.pixels >= 4 * std::int64_t{m_masks})
            values.push_back(value);
    }
    return values;
}

std::vector<MaskValue> MaskSurvey::solidValues() const
{
    std::vector<std::pair<MaskValue, Tally>> byPixels(m_tallies.begin(), m_tallies.end());
    std::ranges::stable_sort(byPixels, std::greater(), [](const auto& entry) { return entry.second.pixels; });

    const bool noisy = m_anyJpeg || m_tallies.size() > fewValues;
    std::vector<MaskValue> solid;
    for (const auto& entry : byPixels) {
        const Tally& tally = entry.second;
        const bool fillsRegions = tally.fillsRegions();
        const bool linesEdges = !fillsRegions && 2 * tally.between >= tally.pixels;
        const bool drifted = m_anyJpeg && std::ranges::any_of(solid, [&](MaskValue other) {
                                 return distance(entry.first, other) <= jpegDrift;
                             });
        if (solid.empty() || ((noisy ? fillsRegions : !linesEdges) && !drifted))
            solid.push_back(entry.first);
    }
    // Blurred thin lines fill no region. Their class is the value furthest from the background.
    if (solid.size() == 1) {
        solid.push_back(std::ranges::max_element(byPixels, {}, [&](const auto& entry) {
                            return distance(entry.first, solid.front());
                        })->first);
    }
    std::ranges::sort(solid);
    return solid;
}

MaskSurvey::Decision MaskSurvey::decide(Auto<MaskValues> wish) const
{
    using Others = MaskCoding::Others;
    std::vector<MaskValue> all;
    all.reserve(m_tallies.size());
    for (const auto& entry : m_tallies)
        all.push_back(entry.first);

    if (wish == MaskValues::Binary)
        return {{{0, 1}, Others::Foreground}};
    if (wish == MaskValues::Exact || all.size() <= 2)
        return {{all}};

    const QString advice =
        ' ' +
        Tr::tr("mask_values=exact makes every value a class, and mask_values=binary all but 0 one class.");
    if (all == std::vector{0, 1, 255} && !m_anyHasOneAnd255)
        return {{{0, 1}, Others::Foreground},
                Tr::tr("Some masks mark their objects with 1 and others with 255, so both are one class.") +
                    advice};
    if (numbersObjects()) {
        return {{{0, 1}, Others::Foreground},
                Tr::tr("The masks seem to number their objects, so all values but 0 are one class.") +
                    advice};
    }
    if (holdsIndices()) {
        if (const std::vector<MaskValue> blends = edgeValues(); !blends.empty()) {
            std::erase_if(all, [&](MaskValue value) {
                return value == 255 || std::ranges::binary_search(blends, value);
            });
            QStringList names;
            std::ranges::transform(blends, std::back_inserter(names), nameOfValue);
            return {{all, Others::Ignored, blends},
                    fill(Tr::tr("The mask values %1 only lie between two others, as smooth resizing leaves "
                                "them, and are ignored."),
                         names.join(", ")) +
                        advice};
        }
        if (all.size() > 3 && m_masks > 1 && countsUp())
            return {{all},
                    Tr::tr("Each mask value is a class. If the masks number their objects instead, set "
                           "mask_values=binary.")};
        if (std::erase(all, 255) == 0)
            return {{all}};
        return {{all},
                fill(Tr::tr("The mask value 255 is taken to mean “ignore” (%1 pixels)."),
                     formatCount(m_tallies.at(255).pixels)) +
                    advice};
    }

    constexpr MaskValue vocVoid = colourFlag + 0xE0E0C0;
    if (!m_anyJpeg && all.size() <= fewValues && std::erase(all, vocVoid) > 0)
        return {{all, Others::Ignored, {vocVoid}},
                Tr::tr("The cream colour with which Pascal VOC marks outlines is taken to mean “ignore”.") +
                    advice};

    const std::vector<MaskValue> solid = solidValues();
    if (solid == all)
        return {{all}};
    std::int64_t snapped = 0;
    for (const auto& [value, tally] : m_tallies)
        snapped += std::ranges::binary_search(solid, value) ? 0 : tally.pixels;
    return {{solid, Others::Nearest},
            fill(Tr::tr("%1 mask pixels have values that compression or resizing left along edges. Each "
                        "goes to the nearest class."),
                 formatCount(snapped)) +
                advice};
}

} // namespace headroom
