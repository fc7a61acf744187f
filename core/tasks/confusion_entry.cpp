#include "core/tasks/confusion_entry.h"

namespace headroom {
namespace {

struct ScoredPrediction {
    int classIndex;
    float score;
    int index; // in the caller's list
};

/// Matches predictions (`candidates`) to the ground truth, whose classes are in `labels`. `closeness` of a
/// label and a candidate is negative if they are too far apart to match. A candidate for which `isIgnored`
/// holds is dropped unless it matches a label of its own class.
template <typename Closeness, typename IgnoreRule>
ConfusionEntries matchGreedily(std::vector<int> labels, std::vector<ScoredPrediction> candidates,
                               Closeness closeness, IgnoreRule isIgnored)
{
    std::ranges::stable_sort(candidates, std::greater(), &ScoredPrediction::score);
    ConfusionEntries entries;
    const auto tryMatch = [&](const ScoredPrediction& candidate, bool acrossClasses) {
        int best = -1;
        float closest = 0;
        for (int label = 0; label < std::ssize(labels); ++label) {
            if (labels[label] == ConfusionEntry::nothing ||
                (labels[label] != candidate.classIndex) != acrossClasses)
                continue;
            if (const float value = closeness(label, candidate.index); value >= closest)
                std::tie(best, closest) = std::pair(label, value);
        }
        if (best >= 0)
            entries.push_back({std::exchange(labels[best], ConfusionEntry::nothing), candidate.classIndex, 1,
                               candidate.score});
        return best >= 0;
    };
    std::vector<ScoredPrediction> unmatched;
    for (const ScoredPrediction& candidate : candidates) {
        const bool isMatched = tryMatch(candidate, false);
        if (!isMatched && !isIgnored(candidate.index))
            unmatched.push_back(candidate);
    }
    for (const ScoredPrediction& candidate : unmatched) {
        const bool isMatched = tryMatch(candidate, true);
        if (!isMatched)
            entries.push_back({ConfusionEntry::nothing, candidate.classIndex, 1, candidate.score});
    }
    for (const int label : labels) {
        if (label != ConfusionEntry::nothing)
            entries.push_back({label, ConfusionEntry::nothing, 1, 0});
    }
    return entries;
}

} // namespace

ConfusionEntries matchBoxes(const Boxes& groundTruth, const Boxes& predicted)
{
    constexpr float iouThreshold = 0.5F;
    std::vector<int> labels;
    for (const Box& box : groundTruth)
        labels.push_back(box.isObject() ? box.classIndex : ConfusionEntry::nothing);
    std::vector<ScoredPrediction> candidates;
    for (const Box& box : predicted)
        candidates.push_back({box.classIndex, box.score, static_cast<int>(candidates.size())});
    const auto closeness = [&](int label, int candidate) {
        const Bounds& box = predicted[candidate].bounds;
        return (groundTruth[label].role == Box::Role::Crowd ? box.fractionWithin(groundTruth[label].bounds)
                                                            : iou(box, groundTruth[label].bounds)) -
               iouThreshold;
    };
    return matchGreedily(labels, candidates, closeness, [&](int candidate) {
        for (int label = 0; label < std::ssize(groundTruth); ++label) {
            if (!groundTruth[label].isObject() &&
                groundTruth[label].classIndex == predicted[candidate].classIndex &&
                closeness(label, candidate) >= 0)
                return true;
        }
        return false;
    });
}

ConfusionEntries matchKeypoints(const Poses& groundTruth, const Pose& predicted, float tolerance,
                                bool countsHidden)
{
    std::vector<int> labels;
    std::vector<Keypoint> points;
    std::vector<ScoredPrediction> candidates;
    for (int index = 0; index < std::ssize(predicted); ++index) {
        for (const Pose& pose : groundTruth) {
            if (pose[index].counts(countsHidden)) {
                labels.push_back(index);
                points.push_back(pose[index]);
            }
        }
        if (predicted[index].isPlaced() && !labels.empty() && labels.back() == index)
            candidates.push_back({index, predicted[index].score, index});
    }
    return matchGreedily(
        labels, candidates,
        [&](int label, int candidate) { return tolerance - points[label].distanceTo(predicted[candidate]); },
        [](int) { return false; });
}

} // namespace headroom
