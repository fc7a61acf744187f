#include "core/pipeline/copy_paste.h"

#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

using Hull = std::vector<cv::Point>;

/// The convex hull of an animal's keypoints, with a margin for the body around them.
Hull hullOf(const Instance& animal, double margin)
{
    const Bounds box = boundsOf(Poses{animal.keypoints()}).value_or(Bounds());
    const int radius = cvCeil(margin * std::hypot(box.width(), box.height()));
    Hull hull;
    for (const Keypoint& point : animal.keypoints()) {
        Hull circle;
        if (point.isPlaced())
            cv::ellipse2Poly({cvRound(point.x), cvRound(point.y)}, {radius, radius}, 0, 0, 360, 45, circle);
        std::ranges::copy(circle, std::back_inserter(hull));
    }
    if (!hull.empty())
        cv::convexHull(Hull(hull), hull);
    return hull;
}

/// With fewer than three keypoints the hull misses the body, and a label would be pasted without its animal.
bool hasOutline(const Instance& animal)
{
    return std::ranges::count_if(animal.keypoints(), &Keypoint::isPlaced) >= 3;
}

cv::Mat maskOf(std::span<const Instance> animals, cv::Size canvas, double margin)
{
    cv::Mat mask = cv::Mat::zeros(canvas, CV_8U);
    for (const Instance& animal : animals) {
        if (const Hull hull = hullOf(animal, margin); !hull.empty())
            cv::fillConvexPoly(mask, hull, 255);
    }
    return mask;
}

/// Whether the animals of two views would cover so much of one another that their keypoints could not be
/// told.
bool wouldCover(const Example& first, const Example& second)
{
    constexpr double margin = 0.02;
    const cv::Mat ofFirst = maskOf(first.labels.instances, first.image.size(), margin);
    const cv::Mat ofSecond = maskOf(second.labels.instances, first.image.size(), margin);
    return 3 * cv::countNonZero(ofFirst & ofSecond) >
           std::min(cv::countNonZero(ofFirst), cv::countNonZero(ofSecond));
}

/// Labels give no outlines. So within the hulls of the pasted animals, each pixel is taken from the view in
/// which it differs more from the background.
void paste(const Example& pasted, Example& view)
{
    constexpr double margin = 0.12;
    const cv::Size canvas = view.image.size();
    const cv::Mat pastedMask = maskOf(pasted.labels.instances, canvas, margin);
    const cv::Mat ownBackground = ~maskOf(view.labels.instances, canvas, margin / 2);
    const cv::Mat pastedBackground = ~maskOf(pasted.labels.instances, canvas, margin / 2);
    if (!cv::countNonZero(ownBackground) || !cv::countNonZero(pastedBackground))
        return;
    cv::Mat weight;
    pastedMask.convertTo(weight, CV_32F, 1.0 / 255);
    cv::blur(weight, weight, {5, 5});

    std::vector<cv::Mat> channels;
    std::vector<cv::Mat> pastedChannels;
    cv::split(view.image, channels);
    cv::split(pasted.image, pastedChannels);
    for (std::size_t index = 0; index < channels.size(); ++index) {
        const double level = cv::mean(channels[index], ownBackground)[0];
        cv::Mat own;
        cv::Mat other;
        channels[index].convertTo(own, CV_32F, 1, -level);
        pastedChannels[index].convertTo(other, CV_32F, 1,
                                        -cv::mean(pastedChannels[index], pastedBackground)[0]);
        other = other.mul(weight);
        other.copyTo(own, cv::abs(other) > cv::abs(own));
        own.convertTo(channels[index], view.image.depth(), 1, level);
    }
    cv::merge(channels, view.image);
    std::ranges::copy(pasted.labels.instances, std::back_inserter(view.labels.instances));
}

} // namespace

Example augmentAndPaste(const Example& whole, const std::function<Example(Random)>& another, cv::Size canvas,
                        const Augmentation& limits, Random random)
{
    constexpr int attempts = 6;
    Example view = augment(whole, canvas, limits, random);
    Random own = random.fork("paste");
    if (!own.chance(limits.copyPaste))
        return view;

    const Example source = another(own.fork("source"));
    Augmentation anywhereInView = limits;
    anywhereInView.inset = 0;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Example pasted = augment(source, canvas, anywhereInView, own.fork(attempt));
        std::erase_if(pasted.labels.instances, [&](const Instance& animal) {
            return std::ranges::none_of(
                animal.keypoints(), [&](const Keypoint& point) { return point.liesIn(extentOf(canvas)); });
        });
        if (!pasted.labels.instances.empty() && std::ranges::all_of(pasted.labels.instances, hasOutline) &&
            !wouldCover(view, pasted)) {
            paste(pasted, view);
            break;
        }
    }
    return view;
}

} // namespace headroom
