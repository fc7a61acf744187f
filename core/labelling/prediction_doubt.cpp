#include "core/labelling/prediction_doubt.h"

namespace headroom {
namespace {

double wayBetween(const Instance& one, const Instance& other)
{
    if (one.hasBox())
        return std::hypot(one.bounds.centreX() - other.bounds.centreX(),
                          one.bounds.centreY() - other.bounds.centreY());
    double longest = 0;
    for (std::size_t index = 0; index < one.keypoints().size(); ++index) {
        if (one.keypoints()[index].isPlaced() && other.keypoints()[index].isPlaced())
            longest = std::max<double>(longest, one.keypoints()[index].distanceTo(other.keypoints()[index]));
    }
    return longest;
}

} // namespace

double doubtOf(const Prediction& prediction, double threshold)
{
    if (std::vector<float> ranked = prediction.probabilities; ranked.size() > 1) {
        std::ranges::partial_sort(ranked, ranked.begin() + 2, std::greater());
        return 1 - (ranked[0] - ranked[1]);
    }
    if (!prediction.percents.empty())
        return 1 - cv::mean(prediction.percents)[0] / 100;

    // A box is most doubtful at the threshold. Those far below it are noise, and count for as little.
    double doubts = 0;
    double weights = 0;
    for (const Instance& instance : prediction.labels.instances) {
        if (instance.hasBox()) {
            const bool isFound = instance.score >= threshold;
            const double weight = isFound ? 1 : std::pow(instance.score / threshold, 2);
            doubts += isFound ? (1 - instance.score) / std::max(1 - threshold, 0.01) : weight;
            weights += weight;
        }
        for (const Keypoint& point : instance.keypoints()) {
            doubts += point.isPlaced() ? 1 - std::clamp(point.score, 0.0F, 1.0F) : 1;
            ++weights;
        }
    }
    return weights > 0 ? doubts / weights : 0.5;
}

double jumpBetween(const Annotations& frame, const Annotations& next)
{
    if (frame.instances.empty() || next.instances.empty())
        return frame.instances.size() == next.instances.size() ? 0 : 1;
    double longest = 0;
    for (const Instance& object : frame.instances) {
        double way = std::numeric_limits<double>::max();
        for (const Instance& other : next.instances)
            way = std::min(way, wayBetween(object, other));
        const Bounds place = placeOf(object);
        longest = std::max(longest, way / std::max({place.width(), place.height(), 1.0F}));
    }
    return longest;
}

void ThresholdFit::add(const ImageLabels& labels, const Annotations& predicted)
{
    constexpr float minIou = 0.5F;
    Boxes unmatched = labels.annotations.boxes();
    Boxes detections = predicted.boxes();
    std::ranges::stable_sort(detections, std::greater(), &Box::score);
    for (const Box& found : detections) {
        if (!labels.isCompleteAt(found.bounds))
            continue;
        const auto overlap = [&](const Box& label) { return iou(label.bounds, found.bounds); };
        const auto best = std::ranges::max_element(unmatched, {}, overlap);
        const bool isRight = best != unmatched.end() && overlap(*best) >= minIou;
        m_detections.emplace_back(found.score, isRight);
        if (isRight)
            unmatched.erase(best);
    }
}

std::optional<double> ThresholdFit::best() const
{
    constexpr std::ptrdiff_t enough = 10;
    if (std::ranges::count(m_detections, true, &std::pair<float, bool>::second) < enough)
        return std::nullopt;
    std::vector ranked = m_detections;
    std::ranges::sort(ranked, std::greater());
    std::optional<double> threshold;
    for (int saved = 0, mostSaved = 0; const auto& [score, isRight] : ranked) {
        saved += isRight ? 1 : -1;
        if (saved > mostSaved)
            std::tie(mostSaved, threshold) = std::pair(saved, score);
    }
    return threshold;
}

} // namespace headroom
