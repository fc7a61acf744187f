#pragma once

#include "core/tasks/detect/detector_spec.h"
#include "core/tasks/recipe.h"

namespace headroom {

constexpr double minAnchorScale = 2;
constexpr double maxAnchorScale = 4096;
constexpr double minAnchorRatio = 0.05;

struct BoxSettings {
    Auto<std::vector<double>> anchorScales;
    Auto<std::vector<double>> anchorRatios;
    Auto<int> rois;
    Auto<int> proposals;
    Auto<int> maxBoxes;

    bool operator==(const BoxSettings&) const = default;
};

std::vector<Parameter> boxKeys();

// The next three take a detector's recipe.

nn::Anchors anchorsOf(const Recipe& recipe);
nn::AnchorRule anchorRuleOf(const Recipe& recipe);
DetectorSpec detectorSpecOf(const Recipe& recipe);

/// The objects of the training images in pixels at training size. A common class is subsampled evenly.
Boxes objectsAtTrainingSize(const Dataset& dataset, const Framing& framing);

/// Chooses a value for each `auto` that concerns boxes.
void resolveBoxes(Recipe& recipe, const Dataset& dataset);

/// If the size of the images has changed since `before` and the user's anchor scales have not, rescales them
/// in `after` to match. Returns a sentence that says so, or nothing.
QString rescaleAnchors(const Settings& before, Settings& after, const Dataset& dataset);

} // namespace headroom
