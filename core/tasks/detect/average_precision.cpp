#include "core/tasks/detect/average_precision.h"

namespace headroom {
namespace {

/// The one of `truth` that a box with these overlaps counts as, or -1. Objects come before all else, and only
/// a crowd can be found twice.
int bestMatch(const Boxes& truth, const std::vector<float>& overlaps, const std::vector<bool>& isTaken,
              float least)
{
    int best = -1;
    for (int index = 0; index < std::ssize(truth); ++index) {
        if (best >= 0 && truth[best].isObject() && !truth[index].isObject())
            break;
        if (overlaps[index] >= least && (!isTaken[index] || truth[index].role == Box::Role::Crowd)) {
            best = index;
            least = overlaps[index];
        }
    }
    return best;
}

} // namespace

void BoxScorer::add(const Labels& truth, const Prediction& prediction)
{
    std::map<int, std::pair<Boxes, Boxes>> byClass;
    for (const Box& box : truth.boxes)
        byClass[box.classIndex].first.push_back(box);
    for (const Box& box : prediction.labels.boxes)
        byClass[box.classIndex].second.push_back(box);
    for (auto& [index, boxes] : byClass)
        judge(m_tallies[index], std::move(boxes.first), std::move(boxes.second));
}

void BoxScorer::judge(Tally& tally, Boxes truth, Boxes found)
{
    tally.objects += std::ranges::stable_partition(truth, &Box::isObject).begin() - truth.begin();
    std::ranges::stable_sort(found, std::greater(), &Box::score);

    std::vector isTaken(thresholds, std::vector<bool>(truth.size()));
    std::vector<float> overlaps(truth.size());
    for (const Box& box : found) {
        std::ranges::transform(truth, overlaps.begin(), [&](const Box& other) {
            return other.role == Box::Role::Crowd ? box.bounds.shareWithin(other.bounds)
                                                  : iou(box.bounds, other.bounds);
        });
        Finding& finding = tally.findings.emplace_back(Finding{box.score, {}});
        for (int threshold = 0; threshold < thresholds; ++threshold) {
            const int match =
                bestMatch(truth, overlaps, isTaken[threshold], static_cast<float>(0.5 + 0.05 * threshold));
            if (match >= 0) {
                isTaken[threshold][match] = true;
                finding.verdicts.at(threshold) = truth[match].isObject() ? Verdict::Right : Verdict::Neither;
            }
        }
    }
}

double BoxScorer::averagePrecision(const std::vector<Finding>& findings, std::int64_t objects, int threshold)
{
    std::vector<double> precisions; // after each right finding
    double counted = 0;
    for (const Finding& finding : findings) {
        counted += finding.verdicts.at(threshold) == Verdict::Neither ? 0 : 1;
        if (finding.verdicts.at(threshold) == Verdict::Right)
            precisions.push_back(static_cast<double>(precisions.size() + 1) / counted);
    }

    // At each hundredth of recall: the best precision at that recall or a higher one.
    constexpr int steps = 100;
    double sum = 0;
    double best = 0;
    for (int step = steps; step >= 0; --step) {
        while (!precisions.empty() &&
               static_cast<double>(precisions.size()) / static_cast<double>(objects) >= step * 0.01) {
            best = std::max(best, precisions.back());
            precisions.pop_back();
        }
        sum += best;
    }
    return sum / (steps + 1);
}

Metrics BoxScorer::metrics() const
{
    std::map<QString, double> loose;
    std::map<QString, double> strict;
    std::map<QString, double> mean;
    for (int index = 0; index < m_classes.size(); ++index) {
        auto [objects, findings] = m_tallies[index];
        if (objects == 0)
            continue;
        std::ranges::stable_sort(findings, std::greater(), &Finding::score);
        const QString& name = m_classes[index];
        loose[name] = averagePrecision(findings, objects, 0);
        strict[name] = averagePrecision(findings, objects, thresholds / 2);
        for (int threshold = 0; threshold < thresholds; ++threshold)
            mean[name] += averagePrecision(findings, objects, threshold) / thresholds;
    }
    return {{{"map", meanOf(mean)}, {"map50", meanOf(loose)}, {"map75", meanOf(strict)}},
            {{"ap", mean}, {"ap50", loose}}};
}

} // namespace headroom
