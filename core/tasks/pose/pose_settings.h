#pragma once

#include "core/base/notice.h"
#include "core/tasks/pose/heatmap_style.h"
#include "core/tasks/recipe.h"

namespace headroom {

struct PoseSettings {
    Auto<double> sigma;
    HeatmapLoss heatmapLoss = HeatmapLoss::CrossEntropy;
    Auto<NamePairs> flipPairs;
    bool trainsOnHiddenPoints = false;
    Auto<QStringList> landmarks;

    bool operator==(const PoseSettings&) const = default;
};

std::vector<Parameter> keypointKeys();

/// `recipe` must be a pose model's.
HeatmapStyle heatmapStyleOf(const Recipe& recipe);

/// Whether the model is one for poses that finds every animal in a frame.
bool findsSeveralAnimals(const Settings& resolved);

/// Chooses sigma, the landmarks and the flip pairs as far as they are `auto`. Pairs that are unknown stay
/// `auto`, and flipping is then turned off. Throws InputError if a setting names an unknown keypoint, or one
/// twice.
void resolvePose(Recipe& recipe, const Dataset& dataset);

/// The notice for a one-animal model, on frames that show up to `maxAnimals` animals. There is none for a
/// single animal.
Notices severalAnimalsNotices(int maxAnimals);

} // namespace headroom
