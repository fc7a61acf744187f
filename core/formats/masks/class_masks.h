#pragma once

#include "core/formats/masks/mask_pairs.h"
#include "core/formats/reader.h"

// This layout has a folder for each image, with a binary mask for each class:
// 1/masks/liver.png and 1/masks/kidney.png.

namespace headroom {

/// The class in the name of a mask: "liver" for "case_7_liver_mask_2.png", if its image is "case_7.png".
QString classOfMask(const QString& mask, const QString& image);

/// Whether the names of the masks recur from image to image. Masks of single objects have numbers or names of
/// their own, which do not recur.
bool hasMaskForEachClass(const MaskPairs& found, const ReadRequest& request);

/// Gives the dataset its classes and samples. Throws InputError and Cancelled.
void addMasksOfClasses(Dataset& dataset, const MaskPairs& found, const ReadRequest& request);

} // namespace headroom
