#pragma once

#include "core/tasks/average_precision.h"
#include "core/tasks/pose/animal_labels.h"
#include "core/tasks/pose/point_errors.h"

namespace headroom {

/// COCO's object keypoint similarity (OKS), with SLEAP's choices for animals: every keypoint has a sigma of
/// 0.025, and the area is that of the box around the labelled keypoints. Each side counts as 32 pixels at
/// least.
float oks(const Pose& labelled, const Pose& predicted);

/// Pairs the animals so that their keypoints lie nearest, and gives the index in `predicted` for each
/// labelled one, or -1. On average, the points of a pair are nearer than half the diagonal of that same box.
std::vector<int> matchAnimals(const Poses& labelled, const Poses& predicted);

/// Scores whole animals: the mAP by OKS, the errors of the paired ones, and those that are missed or false.
class AnimalScorer final : public Scorer {
public:
    explicit AnimalScorer(const Recipe& recipe) : m_labels(recipe), m_errors(recipe.profile.classes) {}

    void add(const Annotations& groundTruth, const Prediction& prediction) override;
    Metrics metrics() const override;

private:
    AnimalLabels m_labels;
    PointErrors m_errors;
    AveragePrecision m_precision{{"animal"}};
    double m_labelled = 0;
    double m_predicted = 0;
    double m_paired = 0;
    double m_mixed = 0;
};

} // namespace headroom
