#include "core/labelling/looks.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

constexpr int side = 96;
constexpr int gridSide = 12;
constexpr int quantiles = 8;
constexpr int scales = 3;
constexpr std::array partLengths{gridSide * gridSide, 3 * quantiles, scales * quantiles};

/// Logarithms, so that faint images differ as much from each other as bright ones do.
void appendLogQuantiles(std::vector<float>& descriptor, const cv::Mat& plane)
{
    cv::Mat_<float> sorted;
    cv::sort(plane.reshape(1, 1), sorted, cv::SORT_EVERY_ROW);
    for (const double fraction : std::array<double, quantiles>{0.02, 0.1, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99})
        descriptor.push_back(std::log(std::abs(sorted(static_cast<int>(fraction * sorted.cols))) + 0.01F));
}

std::vector<float> describe(const ImageRef& image)
{
    const PixelFormat format = viewingFormatOf(image);
    cv::Mat pixels;
    readImage(image, format, {side, side}).convertTo(pixels, CV_32F, format.isHighBitDepth ? 1 : 1.0 / 255);
    std::vector<cv::Mat> colours;
    cv::split(pixels, colours);
    colours.resize(3, cv::Mat(colours.back()));
    cv::Mat grey = (colours[0] + colours[1] + colours[2]) / 3;

    cv::Mat_<float> layout;
    cv::resize(grey, layout, {gridSide, gridSide}, 0, 0, cv::INTER_AREA);
    cv::normalize(layout - cv::mean(layout), layout);
    std::vector<float> descriptor(layout.begin(), layout.end());
    for (const cv::Mat& colour : colours)
        appendLogQuantiles(descriptor, colour);
    for (int scale = 0; scale < scales; ++scale) {
        cv::Mat detail;
        cv::Laplacian(grey, detail, CV_32F);
        appendLogQuantiles(descriptor, cv::abs(detail));
        cv::pyrDown(grey, grey);
    }
    return descriptor;
}

/// Scales each part to a mean squared distance of 1 from its mean. A part in which the images hardly differ,
/// as the colours do within one video, stays smaller, since it would only add noise.
void balanceParts(cv::Mat& descriptors)
{
    constexpr double minSpread = 0.5;
    for (int first = 0; const int length : partLengths) {
        cv::Mat part = descriptors.colRange(first, first + length);
        cv::Mat mean;
        cv::reduce(part, mean, 0, cv::REDUCE_AVG);
        part -= cv::repeat(mean, part.rows, 1);
        part /= std::max(cv::norm(part) / std::sqrt(part.rows), minSpread);
        first += length;
    }
}

} // namespace

cv::Mat describeLooks(std::vector<ImageId>& wanted, const ProjectImages& images, ProposalStore& cache,
                      const ProgressMonitor& monitor)
{
    constexpr std::size_t length = partLengths[0] + partLengths[1] + partLengths[2];
    std::ranges::sort(wanted); // A video is decoded fastest in order.
    std::map<ImageId, std::vector<float>> known = cache.looks();
    std::map<ImageId, std::vector<float>> fresh;
    cv::Mat descriptors;
    std::vector<ImageId> readable;
    for (std::int64_t done = 0; const ImageId image : wanted) {
        monitor.report(done++, std::ssize(wanted));
        try {
            if (known[image].size() != length)
                known[image] = fresh[image] = describe(images.open(image));
        } catch (const InputError&) {
            continue; // The editor and the health report say what is wrong with it.
        }
        descriptors.push_back(cv::Mat(known[image]).reshape(1, 1));
        readable.push_back(image);
    }
    cache.putLooks(fresh);
    wanted = readable;
    if (!descriptors.empty())
        balanceParts(descriptors);
    return descriptors;
}

} // namespace headroom
