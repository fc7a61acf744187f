#include "core/formats/masks/mask_survey.h"

#include "core/base/text.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

using Others = MaskCoding::Others;

/// How far JPEG moves the value of a flat region.
constexpr int jpegDrift = 12;
/// With more grey levels or colours than this, not all of them can be intended as classes.
constexpr std::size_t fewValues = 64;

int distance(MaskValue a, MaskValue b)
{
    return cv::saturate_cast<int>(cv::norm(colourOf(a) - colourOf(b), cv::NORM_INF));
}

QString withAdvice(const QString& notice)
{
    return notice + ' ' +
           Tr::tr("mask_values=exact makes every value a class, and mask_values=binary all but 0 one class.");
}

} // namespace

void MaskSurvey::add(const cv::Mat& values, const ValueCounts& counts, const ImageRef& file)
{
    m_anyJpeg |= file.isJpeg;
    ++m_masks;
    m_anyHasOneAnd255 |= counts.contains(1) && counts.contains(255);
    if (!m_anyJpeg)
        m_instances.add(values, counts, file.isHighBitDepth);

    // Doubles hold every mask value exactly. Working in bands of rows keeps the buffers small, at the cost of
    // inexact neighbours in the rows at each seam.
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
    m_tallies.erase(ignoredValue);
}

std::vector<MaskValue> MaskSurvey::values() const
{
    std::vector<MaskValue> all;
    all.reserve(m_tallies.size());
    for (const auto& entry : m_tallies)
        all.push_back(entry.first);
    return all;
}

/// Whether the values are small class indices, and perhaps 255, rather than grey levels meant
/// to be looked at.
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

std::vector<MaskValue> MaskSurvey::solidValues(const std::set<MaskValue>& named) const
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
        if (solid.empty() || (named.contains(entry.first) && !m_anyJpeg) ||
            ((noisy ? fillsRegions : !linesEdges) && !drifted))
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

InstanceEvidence::MaskKind MaskSurvey::classify(bool suggestsObjects) const
{
    // Blurred edges make many values too, but those fill no regions.
    const auto regions =
        std::ranges::count_if(m_tallies, [](const auto& entry) { return entry.second.fillsRegions(); });
    return m_instances.classify(suggestsObjects, regions, std::ssize(m_tallies));
}

bool MaskSurvey::mayNumberObjects() const
{
    return !m_anyJpeg && classify(true) != InstanceEvidence::MaskKind::Classes;
}

MaskSurvey::Decision MaskSurvey::decide(Auto<MaskValues> requested, const Hints& hints) const
{
    const std::vector<MaskValue> all = values();
    const MaskCoding binary{{0, 1}, Others::Foreground};
    if (requested == MaskValues::Binary)
        return {binary};
    if (requested == MaskValues::Exact || all.size() <= 2 || hints.named.size() == all.size())
        return {{all}};

    if (all == std::vector{0, 1, 255} && !m_anyHasOneAnd255)
        return {.coding = binary,
                .notice = withAdvice(Tr::tr(
                    "Some masks mark their objects with 1 and others with 255, so both are one class.")),
                .isWarning = true};

    const bool mayBeObjects = !m_anyJpeg && 2 * hints.named.size() <= all.size();
    switch (mayBeObjects ? classify(hints.suggestsObjects) : InstanceEvidence::MaskKind::Classes) {
    case InstanceEvidence::MaskKind::Objects:
        return {.coding = binary,
                .notice = withAdvice(fill(
                    Tr::tr("The masks number their objects (%1), which are merged into one class. A model "
                           "learns where objects are, but does not tell those that touch apart."),
                    formatCount(m_instances.objects()))),
                .isWarning = true,
                .areObjects = true};
    case InstanceEvidence::MaskKind::Either:
        return {.notice =
                    Tr::tr("Each value of a mask marks one region, so the values may number objects or stand "
                           "for classes. A class_names.txt with a line for each value would settle that."),
                .isAmbiguous = true};
    case InstanceEvidence::MaskKind::Classes:
        break;
    }
    const bool areAllNamed =
        hints.named.size() + 1 == all.size() && m_tallies.contains(255) && !hints.named.contains(255);
    return holdsIndices() || areAllNamed ? decideOnIndices(hints.named) : decideOnColours(hints.named);
}

MaskSurvey::Decision MaskSurvey::decideOnIndices(const std::set<MaskValue>& named) const
{
    std::vector<MaskValue> classes = values();
    const auto extract = [&](const std::function<bool(MaskValue)>& isWanted) {
        const auto tail = std::ranges::stable_partition(
            classes, [&](MaskValue value) { return named.contains(value) || !isWanted(value); });
        std::vector<MaskValue> extracted(tail.begin(), tail.end());
        classes.erase(tail.begin(), tail.end());
        return extracted;
    };
    // StarDist marks what to ignore with -1, and PyTorch with -100.
    const std::vector<MaskValue> voids =
        extract([&](MaskValue value) { return value == 255 || (value < 0 && m_tallies.contains(0)); });
    const std::vector<MaskValue> edges = edgeValues();
    const std::vector<MaskValue> blends =
        extract([&](MaskValue value) { return std::ranges::binary_search(edges, value); });

    Decision decision{.coding = {classes, Others::Ignored, blends}, .isWarning = !blends.empty()};
    QStringList notices;
    for (const MaskValue value : voids) {
        if (value != 255)
            decision.coding.ignored.push_back(value);
        notices.append(fill(Tr::tr("The mask value %1 is taken to mean “ignore” (%2 pixels)."), value,
                            formatCount(m_tallies.at(value).pixels)));
    }
    if (!blends.empty()) {
        QStringList names;
        std::ranges::transform(blends, std::back_inserter(names), nameOfValue);
        notices.append(fill(Tr::tr("The mask values %1 only lie between two others, as smooth "
                                   "resizing leaves them, and are ignored."),
                            names.join(", ")));
    }
    if (!notices.isEmpty())
        decision.notice = withAdvice(notices.join(' '));
    return decision;
}

MaskSurvey::Decision MaskSurvey::decideOnColours(const std::set<MaskValue>& named) const
{
    constexpr MaskValue vocVoid = colourFlag + 0xE0E0C0;
    std::vector<MaskValue> all = values();
    if (!m_anyJpeg && all.size() <= fewValues && m_tallies.contains(vocVoid)) {
        std::erase(all, vocVoid);
        return {{all, Others::Ignored, {vocVoid}},
                withAdvice(Tr::tr(
                    "The cream colour with which Pascal VOC marks outlines is taken to mean “ignore”."))};
    }

    const std::vector<MaskValue> solid = solidValues(named);
    if (solid == all)
        return {{all}};
    std::int64_t snapped = 0;
    for (const auto& [value, tally] : m_tallies)
        snapped += std::ranges::binary_search(solid, value) ? 0 : tally.pixels;
    return {{solid, Others::Nearest},
            withAdvice(
                fill(Tr::tr("%1 mask pixels have values that compression or resizing left along edges. Each "
                            "goes to the nearest class."),
                     formatCount(snapped)))};
}

} // namespace headroom
