#include "core/tasks/detect/box_scorer.h"

namespace headroom {

void BoxScorer::add(const Annotations& groundTruth, const Prediction& prediction)
{
    const Boxes labels = groundTruth.boxes();
    const Boxes predicted = prediction.labels.boxes();
    m_precision.add(labels, predicted, [&](int index) {
        const Bounds& box = predicted[index].bounds;
        std::vector<AveragePrecision::Contact> contacts;
        for (int label = 0; const Box& other : labels) {
            const float overlap =
                other.role == Box::Role::Crowd ? box.fractionWithin(other.bounds) : iou(box, other.bounds);
            if (overlap > 0)
                contacts.push_back({label, overlap});
            ++label;
        }
        return contacts;
    });
}

} // namespace headroom
