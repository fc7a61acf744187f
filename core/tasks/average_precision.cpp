#include "core/tasks/average_precision.h"

#include <numeric>

namespace headroom {
namespace {

/// The label that a detection matches, or -1. In `contacts`, objects come before all other labels. Only a
/// crowd can be matched twice.
int bestMatch(const Boxes& groundTruth, const std::vector<AveragePrecision::Contact>& contacts,
              const std::vector<bool>& isTaken, float minIou)
{
    int best = -1;
    for (const auto& [label, overlap] : contacts) {
        if (best >= 0 && groundTruth[best].isObject() && !groundTruth[label].isObject())
            break;
        if (overlap >= minIou && (!isTaken[label] || groundTruth[label].role == Box::Role::Crowd)) {
            best = label;
            minIou = overlap;
        }
    }
    return best;
}

} // namespace

void AveragePrecision::add(const Boxes& groundTruth, const Boxes& predicted, const ContactsOf& contactsOf)
{
    for (const Box& label : groundTruth)
        m_tallies[label.classIndex].objects += label.isObject() ? 1 : 0;
    std::vector<int> order(predicted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return predicted[index].score; });

    std::vector isTaken(thresholds, std::vector<bool>(groundTruth.size()));
    for (const int index : order) {
        const Box& box = predicted[index];
        std::vector<Contact> contacts = contactsOf(index);
        std::erase_if(contacts,
                      [&](Contact each) { return groundTruth[each.label].classIndex != box.classIndex; });
        std::ranges::sort(contacts, {}, [&](Contact each) {
            return std::pair(!groundTruth[each.label].isObject(), each.label);
        });
        Detection& detection = m_tallies[box.classIndex].detections.emplace_back(Detection{box.score, {}});
        for (int threshold = 0; threshold < thresholds; ++threshold) {
            const int match = bestMatch(groundTruth, contacts, isTaken[threshold],
                                        static_cast<float>(0.5 + 0.05 * threshold));
            if (match >= 0) {
                isTaken[threshold][match] = true;
                detection.results.at(threshold) =
                    groundTruth[match].isObject() ? MatchResult::TruePositive : MatchResult::Ignored;
            }
        }
    }
}

double AveragePrecision::averagePrecision(const std::vector<Detection>& detections, std::int64_t objects,
                                          int threshold)
{
    std::vector<double> precisions; // after each true positive
    double counted = 0;
    for (const Detection& detection : detections) {
        counted += detection.results.at(threshold) == MatchResult::Ignored ? 0 : 1;
        if (detection.results.at(threshold) == MatchResult::TruePositive)
            precisions.push_back(static_cast<double>(precisions.size() + 1) / counted);
    }

    // COCO's 101-point interpolation takes, at each hundredth of recall, the best precision at that recall
    // or a higher one.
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

Metrics AveragePrecision::metrics(const QString& prefix) const
{
    std::map<QString, double> ap50;
    std::map<QString, double> ap75;
    std::map<QString, double> ap;
    for (int index = 0; index < m_classes.size(); ++index) {
        auto [objects, detections] = m_tallies[index];
        if (objects == 0)
            continue;
        std::ranges::stable_sort(detections, std::greater(), &Detection::score);
        const QString& name = m_classes[index];
        ap50[name] = averagePrecision(detections, objects, 0);
        ap75[name] = averagePrecision(detections, objects, thresholds / 2);
        for (int threshold = 0; threshold < thresholds; ++threshold)
            ap[name] += averagePrecision(detections, objects, threshold) / thresholds;
    }
    return {
        {{prefix + "map", meanOf(ap)}, {prefix + "map50", meanOf(ap50)}, {prefix + "map75", meanOf(ap75)}},
        {{prefix + "ap", ap}, {prefix + "ap50", ap50}}};
}

} // namespace headroom
