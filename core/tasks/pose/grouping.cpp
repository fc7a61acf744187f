#include "core/tasks/pose/grouping.h"

#include "core/base/assignment.h"
#include "core/tasks/pose/centre_maps.h"

#include <numeric>

namespace headroom {
namespace {

using namespace centre_maps;

float probabilityOf(float output)
{
    return 1 / (1 + std::exp(-output - logitPrior));
}

/// One channel of a map whose channels are interleaved.
struct Channel {
    const cv::Mat_<float>& values;
    int count;
    int index;

    float at(cv::Point cell) const { return values(cell.y, cell.x * count + index); }
    cv::Size size() const { return {values.cols / count, values.rows}; }
};

template <typename Visit>
void forEachAround(cv::Point cell, cv::Size size, Visit visit)
{
    const cv::Rect area = cv::Rect(cell.x - 1, cell.y - 1, 3, 3) & cv::Rect({}, size);
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x)
            visit(cv::Point(x, y));
    }
}

bool isPeak(const Channel& logits, cv::Point cell)
{
    bool isHighest = true;
    forEachAround(cell, logits.size(),
                  [&](cv::Point other) { isHighest &= logits.at(other) <= logits.at(cell); });
    return isHighest;
}

/// The place, in cells, that the vectors of a peak and its neighbours point to. Each counts by its squared
/// probability, as in the loss.
cv::Point2f votedPlace(const Channel& logits, cv::Point peak, const Channel& alongX, const Channel& alongY,
                       float unit)
{
    cv::Point2f sum;
    float total = 0;
    forEachAround(peak, logits.size(), [&](cv::Point cell) {
        const float probability = probabilityOf(logits.at(cell));
        sum += probability * probability *
               (cv::Point2f(cell) + unit * cv::Point2f(alongX.at(cell), alongY.at(cell)));
        total += probability * probability;
    });
    return sum / total;
}

float sizeOf(const Pose& pose)
{
    const Bounds box = boundsOf(Poses{pose}).value_or(Bounds());
    return std::max(std::hypot(box.width(), box.height()), KeypointGrouping::minSize);
}

/// Non-maximum suppression (NMS) by the distance between poses.
std::vector<Instance> distinctOf(std::vector<Instance> animals)
{
    std::ranges::stable_sort(animals, std::greater(), &Instance::score);
    std::vector<Instance> kept;
    for (const Instance& animal : animals) {
        const Pose& pose = animal.keypoints();
        const float share = animal.score < KeypointGrouping::sureCentre ? KeypointGrouping::sameIfUnsure
                                                                        : KeypointGrouping::sameAnimal;
        const float limit = share * sizeOf(pose) * static_cast<float>(pose.size());
        if (std::ranges::none_of(kept, [&](const Instance& other) {
                return std::transform_reduce(pose.begin(), pose.end(), other.keypoints().begin(), 0.0F,
                                             std::plus(), std::mem_fn(&Keypoint::distanceTo)) < limit;
            }))
            kept.push_back(animal);
    }
    return kept;
}

/// Two cells of equal height, or two tiles, may show one point twice.
std::vector<Keypoint> distinctOf(std::vector<Keypoint> peaks)
{
    std::ranges::stable_sort(peaks, std::greater(), &Keypoint::score);
    std::vector<Keypoint> kept;
    for (const Keypoint& peak : peaks) {
        if (std::ranges::none_of(kept,
                                 [&](const Keypoint& other) { return peak.distanceTo(other) < stride; }))
            kept.push_back(peak);
    }
    return kept;
}

} // namespace

void KeypointGrouping::add(const cv::Mat_<float>& centres, const cv::Mat_<float>& maps, cv::Point origin,
                           cv::Rect core)
{
    const auto keypoints = static_cast<int>(m_peaks.size());
    const auto channel = [&](Group group, int keypoint) {
        return Channel{maps, Groups * keypoints, group * keypoints + keypoint};
    };
    const auto keypointAt = [&](cv::Point2f cell, float score) {
        const cv::Point2f pixel = cv::Point2f(origin) + cell * stride;
        return Keypoint{pixel.x, pixel.y, score};
    };
    const auto outputFor = [](float probability) {
        return std::log(probability / (1 - probability)) - logitPrior;
    };
    const float centreFloor = outputFor(minCentre);
    const float keypointFloor = outputFor(minKeypoint);
    const Channel centreLogits{centres, 1, 0};

    for (cv::Point cell; cell.y < centres.rows; ++cell.y) {
        for (cell.x = 0; cell.x < centres.cols; ++cell.x) {
            if (!core.contains(origin + cell * stride))
                continue;
            if (centreLogits.at(cell) >= centreFloor && isPeak(centreLogits, cell)) {
                Pose pose;
                for (int index = 0; index < keypoints; ++index)
                    pose.push_back(keypointAt(votedPlace(centreLogits, cell, channel(ReachX, index),
                                                         channel(ReachY, index), reachUnit),
                                              0));
                m_expected.emplace_back(pose, Instance::Origin::Model).score =
                    probabilityOf(centreLogits.at(cell));
            }
            for (int index = 0; index < keypoints; ++index) {
                if (const Channel logits = channel(Logit, index);
                    logits.at(cell) >= keypointFloor && isPeak(logits, cell))
                    m_peaks[index].push_back(keypointAt(
                        votedPlace(logits, cell, channel(OffsetX, index), channel(OffsetY, index), 1),
                        probabilityOf(logits.at(cell))));
            }
        }
    }
}

std::vector<Instance> KeypointGrouping::animals() const
{
    std::vector<Instance> animals = distinctOf(m_expected);
    std::vector<float> sizes;
    std::ranges::transform(animals, std::back_inserter(sizes), sizeOf, &Instance::keypoints);
    for (std::size_t index = 0; index < m_peaks.size(); ++index) {
        const std::vector<Keypoint> peaks = distinctOf(m_peaks[index]);
        std::vector<std::vector<Pairing>> options(animals.size());
        for (std::size_t animal = 0; animal < animals.size(); ++animal) {
            for (int peak = 0; peak < std::ssize(peaks); ++peak) {
                // The cost is a negative log-likelihood, and less than 0 within `maxSnap`.
                const float distance =
                    peaks[peak].distanceTo(animals[animal].keypoints()[index]) / sizes[animal];
                if (distance < maxSnap)
                    options[animal].push_back(
                        {peak, (distance * distance - maxSnap * maxSnap) / (2 * snapSigma * snapSigma) -
                                   2 * std::log(peaks[peak].score / minKeypoint)});
            }
        }
        for (std::size_t animal = 0;
             const int peak : assignCheapest(options, static_cast<int>(peaks.size()))) {
            if (peak >= 0)
                animals[animal].edit().keypoints[index] = peaks[peak];
            ++animal;
        }
    }

    for (Instance& animal : animals) {
        const Pose& pose = animal.keypoints();
        const float sum =
            std::transform_reduce(pose.begin(), pose.end(), 0.0F, std::plus(), std::mem_fn(&Keypoint::score));
        animal.score = std::sqrt(animal.score * sum / static_cast<float>(pose.size()));
    }
    std::erase_if(animals, [](const Instance& each) { return each.score < minAnimal; });
    std::ranges::stable_sort(animals, std::greater(), &Instance::score);
    return animals;
}

} // namespace headroom
