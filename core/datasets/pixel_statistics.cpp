#include "core/datasets/pixel_statistics.h"

#include "core/base/error.h"
#include "core/base/evenly_spaced.h"
#include "core/base/text.h"
#include "core/datasets/survey.h"
#include "core/media/value_sample.h"

#include <opencv2/core.hpp>

#include <numeric>

namespace headroom {
namespace {

constexpr std::size_t maxImagesMeasured = 48;

/// Calls `visit` with up to `maxCount` evenly spaced images, and skips those that fail to decode.
template <typename Visit>
void visitSome(const std::vector<const ImageRef*>& images, std::size_t maxCount,
               const ProgressMonitor& monitor, Visit visit)
{
    for (const ImageRef* const image : evenlySpaced(images, maxCount)) {
        throwIfStopped(monitor.stop);
        try {
            visit(*image);
        } catch (const InputError&) {
            continue; // The data loader reports the image when it gets to it.
        }
    }
}

void addNote(Dataset& dataset, const QString& text)
{
    dataset.problems.push_back({Problem::Severity::Info, dataset.root, text});
}

/// Returns whether the alpha channel holds measurements. Many programs save the fourth band of any image as
/// alpha, whereas real transparency is mostly either clear or opaque.
bool isAlphaData(const std::vector<const ImageRef*>& images, const ProgressMonitor& monitor)
{
    constexpr std::size_t maxImagesChecked = 6;
    if (!std::ranges::all_of(images, &ImageRef::hasAlpha))
        return false;
    double surplus = 0;
    visitSome(images, maxImagesChecked, monitor,
              [&](const ImageRef& image) { surplus += ValueSample(image).translucentFraction() - 0.5; });
    return surplus > 0;
}

PixelFormat formatFor(const std::vector<const ImageRef*>& images, const std::vector<int>& chosen)
{
    std::map<int, int> imagesByChannels;
    for (const ImageRef* const image : images)
        ++imagesByChannels[image->channels()];
    const int commonest =
        std::ranges::max_element(imagesByChannels, {}, [](const auto& entry) { return entry.second; })->first;
    const bool isHighBitDepth = std::ranges::any_of(images, &ImageRef::isHighBitDepth);
    PixelFormat format{.isHighBitDepth = isHighBitDepth,
                       .chosen = chosen,
                       .accepts8Bit =
                           isHighBitDepth && !std::ranges::all_of(images, &ImageRef::isHighBitDepth)};
    if (!chosen.empty()) {
        format.channels = static_cast<int>(chosen.size());
        format.sourceChannels = imagesByChannels.size() == 1 ? commonest : 0;
    } else if (std::ranges::any_of(images, [&](const ImageRef* image) {
                   return image->channels() == commonest && image->extraChannels > 0;
               })) {
        format.channels = format.sourceChannels = commonest;
    } else {
        format.channels =
            std::ranges::any_of(
                images, [](const ImageRef* image) { return image->isColour && image->extraChannels == 0; })
                ? 3
                : 1;
    }
    return format;
}

void checkChannels(const Dataset& dataset)
try {
    for (const Sample& sample : dataset.samples)
        dataset.profile.pixels.check(sample.image);
} catch (const InputError& error) {
    throw InputError(
        fill(Tr::tr("%1. Or exclude it, or choose channels that all images have, as in channels=0."),
             messageOf(error)));
}

/// A 12-bit camera fills a sixteenth of a 16-bit file's range, so the range is taken from the data. Red,
/// green and blue share one range, which keeps their balance. Other channels each have their own, since they
/// may be in different units.
void measureLevels(PixelFormat& format, std::vector<const ImageRef*> images, const ProgressMonitor& monitor)
{
    std::erase_if(images, [](const ImageRef* image) { return !image->isHighBitDepth; });
    constexpr Levels unmeasured{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    format.levels.assign(format.isGreyOrRgb() ? 1 : format.channels, unmeasured);
    std::vector<Levels> extremes = format.levels;
    std::vector<bool> isBlank(extremes.size(), true); // A blank channel is constant within every image.
    const auto widen = [](Levels& levels, Levels seen) {
        levels = {std::min(levels.black, seen.black), std::max(levels.white, seen.white)};
    };
    visitSome(images, maxImagesMeasured, monitor, [&](const ImageRef& image) {
        const ValueSample sample(image);
        for (int channel = 0; channel < std::ssize(format.levels); ++channel) {
            const std::vector<float> values =
                format.isGreyOrRgb() ? sample.visibleValues() : sample.valuesOf(format.sourceOf(channel));
            if (const std::optional<Levels> range = robustRangeOf(values)) {
                widen(format.levels[channel], *range);
                widen(extremes[channel], {values.front(), values.back()});
                isBlank[channel] = isBlank[channel] && values.front() == values.back();
            }
        }
    });
    for (std::size_t channel = 0; channel < extremes.size(); ++channel) {
        Levels& levels = format.levels[channel];
        if (levels.black >= levels.white) // The channel is flat, or shows only a few spots.
            levels = extremes[channel];
        if (levels.black >= levels.white)
            levels = levels.black == levels.white ? Levels{levels.black, levels.black + 1} : Levels();
    }
    // A blank channel takes the widest range. Scaled by its own, its drift from image to image would dominate
    // all other channels.
    const double widest = std::ranges::max(format.levels, {}, &Levels::span).span();
    for (std::size_t channel = 0; channel < extremes.size(); ++channel) {
        if (isBlank[channel])
            format.levels[channel].white = format.levels[channel].black + widest;
    }
}

int tagOf(const ImageRef& image, const Dataset& dataset)
{
    return std::ranges::find(dataset.samples, &image, [](const Sample& each) { return &each.image; })
        ->annotations.tag();
}

cv::Mat readReduced(const ImageRef& image, const Dataset& dataset)
{
    return readImage(image, dataset.profile.pixels, fitWithin(image.size, measuredSide));
}

/// On a few dozen images, chance alone moves Asymmetry::byClass by about 0.03, and now and then by enough to
/// rule out flips. So a slight figure is measured again on `maxCount` images.
void confirmAsymmetry(Dataset& dataset, const std::vector<const ImageRef*>& images, std::size_t maxCount,
                      const ProgressMonitor& monitor)
{
    DataSurvey& survey = dataset.survey;
    const auto isInDoubt = [](const Asymmetry& each) { return each.byClass > 0.05 && each.byClass < 0.25; };
    if (!isInDoubt(survey.leftRight) && !isInDoubt(survey.topBottom))
        return;
    AsymmetryMeter leftRight(AsymmetryMeter::Axis::LeftRight);
    AsymmetryMeter topBottom(AsymmetryMeter::Axis::TopBottom);
    visitSome(images, maxCount, monitor, [&](const ImageRef& image) {
        const cv::Mat pixels = readReduced(image, dataset);
        leftRight.add(pixels, tagOf(image, dataset));
        topBottom.add(pixels, tagOf(image, dataset));
    });
    survey.leftRight = leftRight.result();
    survey.topBottom = topBottom.result();
}

/// `images` are those of the training samples.
void surveyImages(Dataset& dataset, const std::vector<const ImageRef*>& images,
                  const ProgressMonitor& monitor)
{
    DataProfile& profile = dataset.profile;
    AsymmetryMeter leftRight(AsymmetryMeter::Axis::LeftRight);
    AsymmetryMeter topBottom(AsymmetryMeter::Axis::TopBottom);
    const double unit = profile.pixels.isHighBitDepth ? 1 : 255;
    cv::Mat_<double> meanSum(profile.pixels.channels, 1, 0.0);
    cv::Mat_<double> squareSum = meanSum.clone();
    std::vector<double> brightnesses;
    std::vector<double> contrasts;
    // Fewer images are measured if they are large, since each then takes a tenth of a second.
    constexpr std::int64_t largePixels = 4'000'000;
    const bool areLarge = !images.empty() && pixelCount(images[images.size() / 2]->size) > largePixels;
    const std::size_t maxCount = areLarge ? maxImagesMeasured / 4 : maxImagesMeasured;
    visitSome(images, maxCount, monitor, [&](const ImageRef& image) {
        cv::Mat mean;
        cv::Mat deviation;
        const cv::Mat pixels = readReduced(image, dataset);
        cv::meanStdDev(pixels, mean, deviation);
        const int tag = tagOf(image, dataset);
        leftRight.add(pixels, tag);
        topBottom.add(pixels, tag);
        brightnesses.push_back(cv::mean(mean)[0]);
        contrasts.push_back(cv::mean(deviation)[0]);
        meanSum += mean;
        squareSum += mean.mul(mean) + deviation.mul(deviation);
    });
    dataset.survey = {leftRight.result(), topBottom.result(), unevennessOf(brightnesses, contrasts)};
    if (images.size() > maxCount)
        confirmAsymmetry(dataset, images, 4 * maxCount, monitor);
    const double count = std::max(static_cast<double>(brightnesses.size()), 1.0);
    for (int channel = 0; channel < profile.pixels.channels; ++channel) {
        const double mean = meanSum(channel) / count;
        const double deviation = std::sqrt(std::max(squareSum(channel) / count - mean * mean, 0.0));
        profile.mean.push_back(static_cast<float>(mean / unit));
        // The lower bound keeps normalisation from amplifying the noise of an empty channel.
        profile.deviation.push_back(static_cast<float>(std::max(deviation / unit, 0.01)));
    }
}

void addNoteOnLevels(Dataset& dataset)
{
    const PixelFormat& format = dataset.profile.pixels;
    if (format.levels.size() == 1) {
        addNote(dataset,
                fill(Tr::tr("Images of more than 8 bits are scaled so that %1 is black and %2 is white."),
                     format.levels.front().black, format.levels.front().white));
        return;
    }
    constexpr int maxListed = 8;
    QStringList ranges;
    for (int channel = 0; channel < std::min(format.channels, maxListed); ++channel)
        ranges.append(fill(Tr::tr("%1 to %2"), format.levels[channel].black, format.levels[channel].white));
    addNote(dataset, fill(Tr::tr("Each channel is scaled by its own range from black to white: %1."),
                          ranges.join(", ") + (format.channels > maxListed ? ", …" : "")));
}

} // namespace

void measurePixels(Dataset& dataset, const std::vector<int>& chosen, const ProgressMonitor& monitor)
{
    std::vector<const ImageRef*> images;
    for (const int index : dataset.indicesIn(Split::Train))
        images.push_back(&dataset.samples[index].image);

    PixelFormat& format = dataset.profile.pixels;
    format = formatFor(images, chosen);
    checkChannels(dataset);
    if (chosen.empty() && isAlphaData(images, monitor)) {
        std::vector<int> withAlpha(images.front()->channelsWithAlpha());
        std::iota(withAlpha.begin(), withAlpha.end(), 0);
        format = formatFor(images, withAlpha);
        checkChannels(dataset);
        addNote(dataset,
                fill(Tr::tr("The alpha channel holds measurements rather than transparency, so it is "
                            "learned as channel %1. The setting channels can leave it out."),
                     withAlpha.back()));
    }
    if (chosen.empty() && std::ranges::any_of(images, &ImageRef::isStack))
        addNote(dataset, fill(Tr::tr("Each TIFF stack has one set of labels, so its pages are learned as %1 "
                                     "channels of one image. The setting channels chooses among them."),
                              format.channels));
    if (format.isHighBitDepth) {
        measureLevels(format, images, monitor);
        addNoteOnLevels(dataset);
    }
    surveyImages(dataset, images, monitor);
}

PixelFormat formatToShow(const ImageRef& image, int channel)
{
    PixelFormat format{.channels = 1, .isHighBitDepth = image.isHighBitDepth, .chosen = {channel}};
    if (format.isHighBitDepth)
        measureLevels(format, {&image}, {});
    return format;
}

} // namespace headroom
