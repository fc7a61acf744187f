#pragma once

#include "core/formats/masks/mask_pairs.h"
#include "core/formats/reader.h"

namespace headroom {

/// Gives the dataset a sample for each pair, whose instances are the objects of its masks: one for each file,
/// or for each value of a label image. If the masks show classes instead, each connected area is an object.
/// If boxes are asked for, only those are kept. Throws InputError and Cancelled.
void addNumberedObjects(Dataset& dataset, const MaskPairs& found, const ReadRequest& request);

} // namespace headroom
