#include "core/datasets/validation_split.h"

#include "core/datasets/duplicates.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace headroom {

namespace {

const QRegularExpression& lastNumber()
{
    static const QRegularExpression pattern(R"(\d+(?=[^\d/]*\.[^./]*$))");
    return pattern;
}

bool hasKeypoints(const Sample& sample)
{
    const std::vector<Instance>& instances = sample.annotations.instances;
    return !instances.empty() && !instances.front().keypoints().empty();
}

qint64 frameNumberOf(const Sample& sample)
{
    return sample.image.store ? sample.image.frame
                              : lastNumber().match(sample.image.path).captured().toLongLong();
}

/// Labelled frames often come in bursts. This adjusts `count`, the number of frames held out from the end of
/// `series`, by up to a half, so that the split falls between two bursts.
std::int64_t countAlignedToGap(const std::vector<Sample*>& series, std::int64_t count)
{
    constexpr qint64 maxStepInBurst = 10; // frames
    for (std::int64_t change = 0; change <= count / 2; ++change) {
        for (const std::int64_t candidate : {count - change, count + change}) {
            const std::int64_t first = std::ssize(series) - candidate;
            if (first > 0 && candidate > 0 &&
                std::abs(frameNumberOf(*series[first]) - frameNumberOf(*series[first - 1])) > maxStepInBurst)
                return candidate;
        }
    }
    return count;
}

void holdOutSeriesEnds(const std::vector<Sample*>& samples, double fraction)
{
    // Samples come in natural order, which the series keep.
    std::map<int, std::map<QString, std::vector<Sample*>>> seriesByClass;
    for (Sample* const sample : samples) {
        const QString& path = sample->image.path;
        const bool isVideoFrame = sample->image.store && hasKeypoints(*sample);
        seriesByClass[sample->annotations.tag()][isVideoFrame ? path : seriesOf(path)].push_back(sample);
    }

    for (const auto& [classIndex, allSeries] : seriesByClass) {
        std::int64_t total = 0;
        for (const auto& [name, series] : allSeries)
            total += std::ssize(series);
        if (total < 2)
            continue;
        const auto wanted =
            std::clamp<std::int64_t>(std::llround(fraction * static_cast<double>(total)), 1, total - 1);

        // Rounding is carried from one series to the next, so that series of one image are held out too.
        std::int64_t seen = 0;
        for (const auto& [name, series] : allSeries) {
            const std::int64_t takenBefore = seen * wanted / total;
            seen += std::ssize(series);
            const std::int64_t count = seen * wanted / total - takenBefore;
            for (Sample* sample : std::span(series).last(
                     hasKeypoints(*series.front()) ? countAlignedToGap(series, count) : count))
                sample->split = Split::Val;
        }
    }
}

} // namespace

QString seriesOf(QString path)
{
    return path.remove(lastNumber());
}

void splitValidation(std::vector<Sample>& samples, double fraction)
{
    const std::vector<int> originals = originalsOf(samples);
    std::vector<Sample*> distinct;
    for (int index = 0; index < std::ssize(samples); ++index) {
        if (originals[index] == index)
            distinct.push_back(&samples[index]);
    }
    holdOutSeriesEnds(distinct, fraction);
    for (int index = 0; index < std::ssize(samples); ++index)
        samples[index].split = samples[originals[index]].split;
}

} // namespace headroom
