#include "core/tasks/pose/candidates.h"

#include "core/base/quantile.h"
#include "core/base/text.h"
#include "core/tasks/recipe.h"
#include "core/tasks/sided_classes.h"

#include <numeric>

namespace headroom {
namespace {

/// The poses of some training images, evenly spaced, in pixels of an image of the typical size.
Poses somePoses(const Dataset& dataset)
{
    constexpr std::size_t enough = 500;
    const std::vector<int> samples = dataset.indicesIn(Split::Train);
    const auto native = static_cast<float>(typicalShorterSide(dataset));
    Poses poses;
    for (std::size_t index = 0; index < samples.size(); index += divideUp(samples.size(), enough)) {
        const Sample& sample = dataset.samples[samples[index]];
        const float scale =
            native / static_cast<float>(std::min(sample.image.size.width, sample.image.size.height));
        for (Pose& pose : sample.annotations.poses()) {
            for (Keypoint& point : poses.emplace_back(std::move(pose)))
                point = {point.x * scale, point.y * scale};
        }
    }
    return poses;
}

/// For each animal, the vector between the two keypoints that lie farthest apart in all of them together.
std::vector<cv::Point2f> bodyAxesOf(const Poses& poses)
{
    const auto axesBetween = [&](std::size_t from, std::size_t to) {
        std::vector<cv::Point2f> axes;
        for (const Pose& pose : poses) {
            if (pose[from].isPlaced() && pose[to].isPlaced())
                axes.emplace_back(pose[to].x - pose[from].x, pose[to].y - pose[from].y);
        }
        return axes;
    };
    std::vector<cv::Point2f> longest;
    double longestSum = 0;
    for (std::size_t to = 0; !poses.empty() && to < poses.front().size(); ++to) {
        for (std::size_t from = 0; from < to; ++from) {
            const std::vector<cv::Point2f> axes = axesBetween(from, to);
            const double sum = std::transform_reduce(axes.begin(), axes.end(), 0.0, std::plus(),
                                                     [](cv::Point2f axis) { return cv::norm(axis); });
            if (sum > longestSum)
                std::tie(longest, longestSum) = std::tie(axes, sum);
        }
    }
    return longest;
}

/// Seen from the side, an animal points left and right, and a person up. Only from above do they point up,
/// down and across.
bool areSeenFromAbove(const Poses& poses)
{
    const std::vector<cv::Point2f> axes = bodyAxesOf(poses);
    const auto areCommon = [&](bool (*points)(cv::Point2f)) {
        return 15 * std::ranges::count_if(axes, points) > std::ssize(axes);
    };
    return areCommon([](cv::Point2f axis) { return axis.y > std::abs(axis.x); }) &&
           areCommon([](cv::Point2f axis) { return -axis.y > std::abs(axis.x); }) &&
           areCommon([](cv::Point2f axis) { return std::abs(axis.x) > std::abs(axis.y); });
}

/// Grey videos and their frames are often stored as RGB, with three channels that are nearly the same.
bool isInColour(const DataProfile& profile)
{
    const auto differ = [](const std::vector<float>& byChannel) {
        constexpr float rounding = 1.0F / 255;
        return std::ranges::max(byChannel) - std::ranges::min(byChannel) > rounding;
    };
    return profile.pixels.channels == 3 && (differ(profile.mean) || differ(profile.deviation));
}

/// Resting animals show only a few directions, and a model that has seen no others fails once they turn. So
/// several animals count as seen from above unless the frames look like photographs: in colour, with an
/// upright.
bool areSeenFromAbove(const Dataset& dataset)
{
    const DataProfile& profile = dataset.profile;
    return areSeenFromAbove(somePoses(dataset)) ||
           (profile.skeleton.maxAnimals > 1 && (!isInColour(profile) || hasNoUpright(dataset)));
}

/// The median diagonal of the box around an animal's keypoints, or 0 without animals.
double typicalLength(const Poses& poses)
{
    std::vector<double> lengths;
    for (const Pose& pose : poses) {
        if (const std::optional<Bounds> bounds = boundsOf(Poses{pose}))
            lengths.push_back(std::hypot(bounds->width(), bounds->height()));
    }
    return lengths.empty() ? 0 : quantile(lengths, 0.5);
}

/// Reduces the frames until the animal is at most `maxLength` pixels long, and crops around it if it is
/// small.
Suggestion framingAt(int maxLength, const Poses& poses, const Dataset& dataset)
{
    // A single keypoint tells nothing of the animal's size.
    const double length = typicalLength(poses);
    if (length < 1)
        return {};
    const int native = typicalShorterSide(dataset);
    const QString resolution = resolutionFor(native * maxLength / length, dataset);
    const double side = resolution == "native" ? native : resolution.toInt();
    const int tile = std::max(128, roundUp(cvRound(1.2 * length * side / native), 32));
    if (side >= 2 * tile)
        return {fill(Tr::tr("The animal is about %1 pixels long and fills little of a frame, so training "
                            "takes tiles around it."),
                     cvRound(length)),
                {{"resolution", resolution}, {"tile", QString::number(tile)}}};
    if (resolution == "native")
        return {};
    return {
        fill(Tr::tr("The animal is about %1 pixels long, so the frames can be reduced."), cvRound(length)),
        {{"resolution", resolution}}};
}

} // namespace

Suggestion framingOfAnimals(const Dataset& dataset)
{
    constexpr double shortest = 32; // pixels, like the next two
    constexpr double longest = 128;
    constexpr int largestWindow = 1536;
    const int native = typicalShorterSide(dataset);
    double length = typicalLength(somePoses(dataset));
    // A single keypoint tells nothing of the size, so the animal is taken to be a small part of the frame.
    if (length < 2)
        length = std::max(native / 10.0, shortest);
    const double scale = std::min(std::clamp(length, shortest, longest) / length, 2.0);
    const int percent = scale > 0.8 && scale < 1.25 ? 100 : 5 * std::max(cvRound(20 * scale), 1);
    const cv::Size scaled = scaledBy(typicalSize(dataset), percent / 100.0);
    return {
        fill(Tr::tr(
                 "At this scale an animal is about %1 pixels long. Training takes crops around the animals."),
             cvRound(length * percent / 100)),
        {{"resolution", percent == 100 ? "native" : QString::number(percent) + '%'},
         {"tile",
          std::max(scaled.width, scaled.height) > 2 * largestWindow ? QString::number(largestWindow) : "0"},
         {"crop", QString::number(std::max(32 * cvRound(1.25 * length * percent / 100 / 32), 96))}}};
}

std::vector<Candidate> poseCandidates(const Dataset& dataset)
{
    constexpr int minSide = 128;
    if (typicalShorterSide(dataset) < minSide)
        return {};
    const bool hasSeveral = dataset.profile.skeleton.maxAnimals > 1;
    const Suggestion framing =
        hasSeveral ? framingOfAnimals(dataset) : framingAt(192, somePoses(dataset), dataset);
    std::vector<Candidate> all;
    if (!areSeenFromAbove(dataset))
        all.push_back(
            {{Tr::tr("The animals are not seen from above, so a backbone that knows photographs helps."),
              {{"model", hasSeveral ? "backbone-centernet" : "backbone-pose"}}},
             framing,
             true,
             1000});
    if (hasSeveral)
        all.push_back({{Tr::tr("The frames show several animals, so the model finds each one's centre, and "
                               "its keypoints from there."),
                        {{"model", "centernet"}}},
                       framing});
    else
        all.push_back(
            {{Tr::tr("A small hourglass takes the most steps in the time, which precise keypoints need."),
              {{"model", "hourglass"}}},
             framing});
    return all;
}

std::vector<Suggestion> poseAugmentation(const Dataset& dataset)
{
    if (!areSeenFromAbove(dataset))
        return {};
    return {{Tr::tr("The animals seem to be seen from above, so the frames are rotated freely."),
             {{"rotate", "180"}}}};
}

} // namespace headroom
