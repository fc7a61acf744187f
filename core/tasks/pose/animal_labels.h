#pragma once

#include "core/tasks/recipe.h"

namespace headroom {

/// Says which labelled points a model for several animals learns from, and is scored on.
class AnimalLabels {
public:
    explicit AnimalLabels(const Recipe& recipe);

    /// A pose for each animal, in which only the points that count are placed.
    Poses animalsIn(const Annotations& labels) const;
    void removeLandmarks(Pose& pose) const;
    const QStringList& landmarks() const { return m_landmarks; }

private:
    QStringList m_keypoints;
    QStringList m_landmarks;
    bool m_countsHidden;
};

/// The keypoints that mark the arena, like DeepLabCut's unique body parts: no frame has one of them twice,
/// and no pose has one of them beside a keypoint that some frame has twice.
QStringList landmarksOf(const Dataset& dataset);

/// The mean of the placed keypoints, which is itself not placed if none is.
Keypoint centreOf(const Pose& pose);

} // namespace headroom
