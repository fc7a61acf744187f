#pragma once

#include "core/base/random.h"
#include "core/config/settings.h"
#include "core/pipeline/example.h"

namespace headroom {

/// The limits of the random changes, which the parameter table explains. With all at zero, nothing changes.
struct Augmentation {
    Flip flip = Flip::None;
    double shift = 0;
    double zoom = 0;
    double rotate = 0; ///< The maximum angle in degrees.
    double brightness = 0;
    /// The constant that pads an image, for each channel. If it is empty, the image is padded by reflection,
    /// which for boxes or keypoints would show objects that have no labels.
    std::vector<double> padding;
    std::vector<KeypointPair> flipPairs;
    /// If this is not 0, a crop of a larger mask is placed on one of so many classes, each as often as any.
    int maskClasses = 0;
    double mosaic = 0;
    double copyPaste = 0;
    /// How far an elastic deformation moves a pixel, as a fraction of the canvas. Of the labels, it moves
    /// only keypoints.
    double elastic = 0;
    /// Whether `brightness` also changes the exposure and the colour of the light, as between microscopes.
    bool variesLight = false;
    /// The share of examples that are rotated and zoomed. The others keep the corners, which a rotation
    /// loses.
    double warpedShare = 0.5;
    /// How far the point that a crop is placed on stays from the crop's edges, as a fraction of its sides.
    double inset = 0;
};

/// A randomly augmented view of `whole`, of the size `canvas`: cropped where the image is larger, and padded
/// where it is smaller. Pixels and labels go through the same affine transform. Most crops are placed to
/// contain one of the boxes or keypoints, which may be rare in a large image.
Example augment(const Example& whole, cv::Size canvas, const Augmentation& limits, Random random);

} // namespace headroom
