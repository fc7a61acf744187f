#pragma once

#include "core/tasks/instances/matching.h"
#include "core/tasks/instances/object_settings.h"

namespace headroom {

/// Scores predicted objects as StarDist's `matching` does, pooled over the images, and by COCO's mask mAP.
/// The mAP takes every prediction, and all else those that pass the thresholds. A threshold that is `auto` is
/// first fitted to these very images.
class ObjectScorer final : public Scorer {
public:
    ObjectScorer(const QStringList& classes, ObjectSettings thresholds)
        : m_classes(classes), m_thresholds(thresholds), m_precision(classes)
    {
    }

    void add(const Annotations& groundTruth, const Prediction& prediction) override;
    Metrics metrics() const override;

private:
    struct Found {
        float score;
        int area;
        int classIndex;
        int image;
        float iou; ///< With the label of its class that it matches, or 0.
    };
    struct Tally;

    /// Of one class, or by default of all.
    Tally tally(ObjectFilter filter, float minIou, std::optional<int> classIndex = {}) const;
    ObjectFilter fittedFilter() const;
    /// For each image, as a share of its true count.
    std::vector<double> countErrors(ObjectFilter filter) const;
    double meanCountError(ObjectFilter filter) const;

    QStringList m_classes;
    ObjectSettings m_thresholds;
    AveragePrecision m_precision;
    std::vector<Found> m_found;
    std::vector<int> m_labelAreas;
    std::vector<int> m_labelsByImage;
    std::map<int, int> m_labelsByClass;
};

} // namespace headroom
