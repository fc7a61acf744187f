#include "core/data/pixel_statistics.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <opencv2/core.hpp>

#include <span>

namespace headroom {
namespace {

constexpr std::size_t imagesMeasured = 48;

/// Calls `visit` with an evenly spread few of the images, passing over those that fail to decode.
template <typename Visit>
void visitSome(const std::vector<const ImageRef*>& images, std::size_t most, const Monitor& monitor,
               Visit visit)
{
    const std::size_t count = std::min(images.size(), most);
    for (std::size_t index = 0; index < count; ++index) {
        throwIfStopped(monitor.stop);
        try {
            visit(*images[index * images.size() / count]);
        } catch (const InputError&) {
            continue; // The loader names it when its turn comes.
        }
    }
}

/// A 12-bit camera fills a sixteenth of a 16-bit file's range, so the range is taken from the data.
/// It leaves out each image's extremes, which may be dead or hot pixels.
void measureRange(PixelFormat& format, std::vector<const ImageRef*> images, const Monitor& monitor)
{
    std::erase_if(images, [](const ImageRef* image) { return !image->isDeep; });
    double black = std::numeric_limits<double>::max();
    double white = std::numeric_limits<double>::lowest();
    visitSome(images, imagesMeasured, monitor, [&](const ImageRef& image) {
        const cv::Mat_<float> pixels = readImage(image, format, image.size).reshape(1, 1);
        const std::span values(pixels[0], pixels.total());
        std::vector<float> some;
        for (std::size_t index = 0; index < values.size(); index += values.size() / 200'000 + 1)
            some.push_back(values[index]);
        std::ranges::sort(some);
        black = std::min<double>(black, some[some.size() / 1000]);
        white = std::max<double>(white, some[some.size() - 1 - some.size() / 1000]);
    });
    if (black < white)
        std::tie(format.black, format.white) = std::pair(black, white);
}

void measureMoments(DataProfile& profile, const std::vector<const ImageRef*>& images, const Monitor& monitor)
{
    const double unit = profile.pixels.isDeep ? 1 : 255;
    cv::Scalar meanSum;
    cv::Scalar squareSum;
    double count = 0;
    // Fewer will do of large photographs, each of which takes a tenth of a second.
    constexpr std::int64_t largePixels = 4'000'000;
    const bool areLarge = !images.empty() && pixelCount(images[images.size() / 2]->size) > largePixels;
    visitSome(images, areLarge ? imagesMeasured / 4 : imagesMeasured, monitor, [&](const ImageRef& image) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(readImage(image, profile.pixels, fitWithin(image.size, 512)), mean, deviation);
        meanSum += mean;
        squareSum += mean.mul(mean) + deviation.mul(deviation);
        ++count;
    });
    count = std::max(count, 1.0);
    for (int channel = 0; channel < profile.pixels.channels; ++channel) {
        const double mean = meanSum[channel] / count;
        const double deviation = std::sqrt(std::max(squareSum[channel] / count - mean * mean, 0.0));
        profile.mean.push_back(static_cast<float>(mean / unit));
        // An empty channel must not have its noise blown up.
        profile.deviation.push_back(static_cast<float>(std::max(deviation / unit, 0.01)));
    }
}

} // namespace

void measurePixels(Dataset& dataset, const Monitor& monitor)
{
    std::vector<const ImageRef*> images;
    for (const int index : dataset.indicesIn(Split::Train))
        images.push_back(&dataset.samples[index].image);

    PixelFormat& format = dataset.profile.pixels;
    format = {.channels = std::ranges::any_of(images, &ImageRef::isColour) ? 3 : 1,
              .isDeep = std::ranges::any_of(images, &ImageRef::isDeep)};
    if (format.isDeep) {
        measureRange(format, images, monitor);
        dataset.problems.push_back(
            {Problem::Severity::Info, dataset.root,
             fill(Tr::tr("Images of more than 8 bits are scaled so that %1 is black and %2 is white."),
                  format.black, format.white)});
    }
    measureMoments(dataset.profile, images, monitor);
}

} // namespace headroom
