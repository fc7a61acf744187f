#include "core/pipeline/augment.h"

#include "core/annotations/region.h"
#include "core/pipeline/elastic.h"

#include <opencv2/imgproc.hpp>

#include <cstring>
#include <numbers>

namespace headroom {
namespace {

const cv::Point anywhere(-1, -1);

template <typename T>
T oneOf(const std::vector<T>& values, Random& random)
{
    return values[random.between(0, static_cast<int>(values.size()) - 1)];
}

/// Draws where the canvas's centre falls along one axis of the image. Offsets are whole pixels, so that an
/// example that is neither rotated nor zoomed is as sharp as the images that the model will be used on. The
/// pixel `wanted`, unless it is negative, ends up on the canvas.
double centreAlong(int image, int canvas, int wanted, const Augmentation& limits, Random& random)
{
    const int slack = image - canvas;
    const int reach = cvRound(limits.shift * std::min(image, canvas));
    int first = std::min(slack, 0) - reach;
    int last = std::max(slack, 0) + reach;
    if (wanted >= 0) {
        const int inset = cvRound(limits.inset * (canvas - 1));
        std::tie(first, last) = std::pair(std::clamp(wanted - canvas + 1 + inset, first, last),
                                          std::clamp(wanted - inset, first, last));
    }
    return random.between(first, last) + (canvas - 1) / 2.0;
}

/// Like centreAlong() for a crop anywhere, but shows the image's edges about as often as its middle. Among
/// crops that are all equally likely, next to none hold a corner.
double centreCoveringEdges(int image, int canvas, Random& random)
{
    const int slack = image - canvas;
    return std::clamp(random.between(-canvas / 2, slack + canvas / 2), 0, slack) + (canvas - 1) / 2.0;
}

/// The centres of the boxes, and the visible keypoints.
std::vector<cv::Point> pointsOfInterestIn(const Annotations& labels)
{
    std::vector<cv::Point> pointsOfInterest;
    for (const Instance& instance : labels.instances) {
        if (instance.hasBox())
            pointsOfInterest.emplace_back(cvFloor(instance.bounds.centreX()),
                                          cvFloor(instance.bounds.centreY()));
        for (const Keypoint& point : instance.keypoints()) {
            if (point.isVisible())
                pointsOfInterest.emplace_back(std::max(cvFloor(point.x - 0.5), 0),
                                              std::max(cvFloor(point.y - 0.5), 0));
        }
    }
    return pointsOfInterest;
}

/// A random pixel of a class, or `anywhere` if the mask has none. Each row that has the class is as likely as
/// any, which favours small regions and takes one fast pass.
cv::Point pixelOfClass(const cv::Mat& mask, int classIndex, Random random)
{
    std::vector<int> rows;
    for (int y = 0; y < mask.rows; ++y) {
        if (std::memchr(mask.ptr(y), classIndex, mask.cols) != nullptr)
            rows.push_back(y);
    }
    if (rows.empty())
        return anywhere;
    const int y = oneOf(rows, random);
    std::vector<cv::Point> columns;
    cv::findNonZero(mask.row(y) == classIndex, columns);
    return {oneOf(columns, random).x, y};
}

/// Draws the pixel that is to end up on the canvas.
cv::Point wantedPixelOf(const Example& whole, cv::Size canvas, const Augmentation& limits, Random& random)
{
    if (const cv::Mat& mask = whole.labels.mask;
        limits.maskClasses > 0 && (mask.cols > canvas.width || mask.rows > canvas.height)) {
        const int classIndex = random.between(0, limits.maskClasses - 1);
        return pixelOfClass(mask, classIndex, random.fork("pixel"));
    }
    const std::vector<cv::Point> pointsOfInterest = pointsOfInterestIn(whole.labels);
    if (pointsOfInterest.empty())
        return anywhere;
    const bool includesPoint = random.chance(0.75);
    return includesPoint ? oneOf(pointsOfInterest, random) : anywhere;
}

/// Draws a random affine transform from canvas pixels to image pixels.
cv::Matx23d randomAffine(const Example& whole, cv::Size canvas, const Augmentation& limits, Random& random)
{
    const cv::Point wanted = wantedPixelOf(whole, canvas, limits, random);
    // A lone animal's keypoints go to the best place in the frame, so one unfamiliar corner can draw them
    // off.
    const std::vector<Instance>& instances = whole.labels.instances;
    const bool coversEdges = wanted == anywhere && instances.size() == 1 && !instances.front().hasBox();
    const auto centre = [&](int image, int side, int pixel) {
        return coversEdges && image > side ? centreCoveringEdges(image, side, random)
                                           : centreAlong(image, side, pixel, limits, random);
    };
    const double x = centre(whole.image.cols, canvas.width, wanted.x);
    const double y = centre(whole.image.rows, canvas.height, wanted.y);
    const auto flipSign = [&](Flip axis) {
        const bool flips = random.chance(0.5);
        return flips && (limits.flip == axis || limits.flip == Flip::Both) ? -1.0 : 1.0;
    };
    cv::Matx22d linear = cv::Matx22d::eye();
    linear(0, 0) = flipSign(Flip::Horizontal);
    linear(1, 1) = flipSign(Flip::Vertical);
    const bool rotatesAndZooms = random.chance(limits.warpedShare);
    if (rotatesAndZooms) {
        const double angle = random.uniform(-1, 1) * limits.rotate * std::numbers::pi / 180;
        const double scale = std::pow(1 + limits.zoom, random.uniform(-1, 1));
        linear =
            cv::Matx22d(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle)) * linear * scale;
    }
    const cv::Vec2d origin =
        cv::Vec2d(x, y) - linear * cv::Vec2d((canvas.width - 1) / 2.0, (canvas.height - 1) / 2.0);
    return {linear(0, 0), linear(0, 1), origin[0], linear(1, 0), linear(1, 1), origin[1]};
}

/// After a rotation, a box is refitted around its inscribed ellipse (Kalra et al. 2021). A box around its
/// rotated corners would be too large for nearly every object.
Bounds transformed(const Bounds& box, const cv::Matx23d& affine)
{
    // The transform counts from the first pixel's centre, and boxes from its corner.
    const cv::Vec2f centre =
        affine * cv::Vec3d(box.centreX() - 0.5, box.centreY() - 0.5, 1) + cv::Vec2d(0.5, 0.5);
    const auto side = [&](int axis) {
        return static_cast<float>(std::hypot(affine(axis, 0) * box.width(), affine(axis, 1) * box.height()));
    };
    return Bounds::around(centre[0], centre[1], {side(0), side(1)});
}

/// A flip swaps the keypoints of each flip pair, since a flipped left ear looks like a right one. Flipping
/// both axes is a rotation by 180 degrees, which swaps nothing.
Pose transformed(Pose pose, const cv::Matx23d& affine, const std::vector<KeypointPair>& flipPairs)
{
    if (affine(0, 0) * affine(1, 1) < affine(0, 1) * affine(1, 0)) {
        for (const auto& [left, right] : flipPairs)
            std::swap(pose[left], pose[right]);
    }
    for (Keypoint& point : pose) {
        const cv::Vec2f position = affine * cv::Vec3d(point.x, point.y, 1);
        std::tie(point.x, point.y) = std::pair(position[0], position[1]);
    }
    return pose;
}

/// Moves an object's region and the box around it. One that misses the canvas gets a box without area.
void transformRegion(Instance& object, const cv::Matx23d& affine, cv::Size canvas)
{
    const Bounds rough = transformed(object.bounds, affine);
    const Bounds around =
        Bounds::around(rough.centreX(), rough.centreY(), {2 * rough.width(), 2 * rough.height()});
    object.bounds = {};
    if (!around.within(Bounds::of(extentOf(canvas))).hasArea())
        return;
    cv::Matx23d fromCorner = affine;
    for (const int axis : {0, 1})
        fromCorner(axis, 2) += (1 - affine(axis, 0) - affine(axis, 1)) / 2;
    object.edit().region = transformed(object.region(), fromCorner, canvas);
    object.bounds = boundsOf(object.region(), canvas);
}

/// Both changes are relative to the image's own mean, so they suit dark and bright images alike. In an image
/// that is neither grey nor RGB, each channel uses its own mean, since a bright one would drown a faint one.
void jitterBrightnessAndContrast(cv::Mat& image, double limit, Random& random)
{
    const double contrast = 1 + random.uniform(-limit, limit);
    const double brightness = 1 + random.uniform(-limit, limit);
    std::vector<cv::Mat> parts;
    if (image.channels() == 1 || image.channels() == 3)
        parts = {image};
    else
        cv::split(image, parts);
    for (cv::Mat& part : parts)
        part.convertTo(part, -1, contrast, cv::mean(part.reshape(1))[0] * (brightness - contrast));
    if (parts.size() > 1)
        cv::merge(parts, image);
}

/// Changes the contrast, and in half of the images the exposure and the colour of the light. A bright
/// background is not pushed past white, where it would take faint objects with it.
void jitterContrastAndLight(cv::Mat& image, double limit, Random& random)
{
    const double contrast = 1 + random.uniform(-limit, limit);
    const double reach = random.chance(0.5) ? 1 + limit : 1;
    const double nearlyWhite = image.depth() == CV_8U ? 240 : 240.0 / 255;
    const double exposure = std::min(std::pow(reach, random.uniform(-2, 2)),
                                     std::max(nearlyWhite / cv::mean(image.reshape(1))[0], 1.0));
    std::vector<cv::Mat> channels;
    cv::split(image, channels);
    for (cv::Mat& channel : channels) {
        const double gain = exposure * std::pow(reach, random.uniform(-0.5, 0.25));
        channel.convertTo(channel, -1, gain * contrast, gain * cv::mean(channel)[0] * (1 - contrast));
    }
    cv::merge(channels, image);
}

/// `sources` has the place in the image for each pixel of the canvas. If it is empty, `affine` gives them.
cv::Mat warped(const cv::Mat& image, const cv::Matx23d& affine, const cv::Mat& sources, cv::Size canvas,
               const std::vector<double>& padding)
{
    return withEachChannel(image, [&](const cv::Mat& channelGroup, int first) {
        cv::Scalar border;
        if (!padding.empty())
            std::copy_n(padding.begin() + first, channelGroup.channels(), border.val);
        cv::Mat view;
        const cv::BorderTypes beyond = padding.empty() ? cv::BORDER_REFLECT : cv::BORDER_CONSTANT;
        if (sources.empty())
            cv::warpAffine(channelGroup, view, affine, canvas, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                           beyond, border);
        else
            cv::remap(channelGroup, view, sources, cv::noArray(), cv::INTER_LINEAR, beyond, border);
        return view;
    });
}

} // namespace

Example augment(const Example& whole, cv::Size canvas, const Augmentation& limits, Random random)
{
    const cv::Matx23d affine = randomAffine(whole, canvas, limits, random);
    Example view{.labels = {.tags = whole.labels.tags, .instances = whole.labels.instances},
                 .sample = whole.sample};
    std::optional<ElasticDeformation> elastic;
    if (limits.elastic > 0 && random.chance(limits.warpedShare))
        elastic.emplace(canvas, limits.elastic, random.fork("elastic"));
    view.image = warped(whole.image, affine, elastic ? elastic->sourcesThrough(affine) : cv::Mat(), canvas,
                        limits.padding);
    cv::Matx23d imageToCanvas;
    cv::invertAffineTransform(affine, imageToCanvas);
    for (Instance& instance : view.labels.instances) {
        if (!instance.region().empty())
            transformRegion(instance, imageToCanvas, canvas);
        else if (instance.hasBox())
            instance.bounds = transformed(instance.bounds, imageToCanvas);
        if (!instance.keypoints().empty())
            instance.edit().keypoints = transformed(instance.keypoints(), imageToCanvas, limits.flipPairs);
    }
    if (elastic)
        view.labels.forEachKeypoint([&](Keypoint& point) { elastic->move(point); });
    view.labels = view.labels.cropped({{}, canvas});
    if (!whole.labels.mask.empty()) {
        cv::warpAffine(whole.labels.mask, view.labels.mask, affine, canvas,
                       cv::INTER_NEAREST | cv::WARP_INVERSE_MAP, cv::BORDER_CONSTANT, ignoredPixel);
    }
    if (limits.brightness > 0)
        (limits.variesLight ? jitterContrastAndLight
                            : jitterBrightnessAndContrast)(view.image, limits.brightness, random);
    return view;
}

} // namespace headroom
