#include "core/tasks/instances/matching.h"

#include "core/annotations/overlaps.h"

namespace headroom {
namespace {

using Verdict = ObjectMatching::Verdict;

/// Returns the pixels of the instances, and lists each among `objects`.
std::vector<Bitmap> paint(const Annotations& labels, std::vector<ObjectMatching::Object>& objects,
                          Verdict unmatched)
{
    std::vector<Bitmap> bitmaps;
    for (const Instance& each : labels.instances) {
        // A polygon may reach past the image, where its box ends.
        bitmaps.push_back(bitmapOf(each.region(), {cvCeil(each.bounds.right), cvCeil(each.bounds.bottom)}));
        objects.push_back(
            {each.box(), bitmaps.back().area(), each.box().isObject() ? unmatched : Verdict::Ignored});
    }
    return bitmaps;
}

} // namespace

ObjectMatching::ObjectMatching(const Annotations& groundTruth, const Annotations& predicted)
    : m_contacts(predicted.instances.size())
{
    const std::vector<Bitmap> labelled = paint(groundTruth, m_labels, Verdict::Missed);
    const std::vector<Overlap> overlaps =
        overlapsOf(paint(predicted, m_predictions, Verdict::False), labelled);
    std::vector<int> labelsHeld(m_predictions.size());
    std::vector<int> predictionsHeld(m_labels.size());
    for (const auto& [one, other, pixels] : overlaps) {
        const Object& label = m_labels[other];
        const int area = m_predictions[one].area;
        const int all = label.box.role == Box::Role::Crowd ? area : area + label.area - pixels;
        m_contacts[one].push_back({other, static_cast<float>(1.0 * pixels / all)});
        if (label.box.isObject()) {
            labelsHeld[one] += 2 * pixels > label.area ? 1 : 0;
            predictionsHeld[other] += 2 * pixels > area ? 1 : 0;
        } else if (2 * pixels >= area) {
            m_predictions[one].verdict = Verdict::Ignored;
        }
    }
    pairUp();
    for (const auto& [one, other, pixels] : overlaps) {
        Object& prediction = m_predictions[one];
        Object& label = m_labels[other];
        if (!label.box.isObject() || prediction.verdict == Verdict::Ignored)
            continue;
        if (labelsHeld[one] > 1 && 2 * pixels > label.area)
            prediction.verdict = label.verdict = Verdict::Merged;
        else if (predictionsHeld[other] > 1 && 2 * pixels > prediction.area)
            prediction.verdict = label.verdict = Verdict::Split;
    }
}

/// Predictions do not overlap, so an object has two candidates only at an IoU of exactly a half, or where
/// labels do.
void ObjectMatching::pairUp()
{
    std::vector<std::tuple<bool, float, int, int>> pairs;
    for (int index = 0; index < std::ssize(m_contacts); ++index) {
        for (const auto& [label, iou] : m_contacts[index]) {
            if (iou >= minIou && m_labels[label].box.isObject())
                pairs.emplace_back(m_labels[label].box.classIndex == m_predictions[index].box.classIndex, iou,
                                   index, label);
        }
    }
    std::ranges::sort(pairs, std::greater());
    for (const auto& [isRight, iou, prediction, label] : pairs) {
        if (m_predictions[prediction].partner >= 0 || m_labels[label].partner >= 0)
            continue;
        Object& found = m_predictions[prediction];
        Object& wanted = m_labels[label];
        found = {found.box, found.area, isRight ? Verdict::Right : Verdict::False, label, iou, isRight};
        wanted = {wanted.box, wanted.area, isRight ? Verdict::Right : Verdict::Missed,
                  prediction, iou,         isRight};
    }
}

ConfusionEntries ObjectMatching::entries() const
{
    ConfusionEntries entries;
    for (const Object& each : m_predictions) {
        if (each.verdict != Verdict::Ignored)
            entries.push_back(
                {each.partner < 0 ? ConfusionEntry::nothing : m_labels[each.partner].box.classIndex,
                 each.box.classIndex, 1, each.box.score});
    }
    for (const Object& each : m_labels) {
        if (each.verdict != Verdict::Ignored && each.partner < 0)
            entries.push_back({each.box.classIndex, ConfusionEntry::nothing, 1, 0});
    }
    return entries;
}

} // namespace headroom
