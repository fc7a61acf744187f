#pragma once

#include "core/formats/masks/mask_pairs.h"
#include "core/formats/reader.h"

namespace headroom {

/// Calls `take` with the sample of a pair, its mask and the probe of the mask's file. Two TIFF stacks with
/// the same number of pages give a sample for each page. After an InputError, also from `take`, the pair is
/// left out.
void forEachMaskFrame(Dataset& dataset, const MaskPairs::Pair& pair, const ReadRequest& request,
                      const std::function<void(Sample, MaskRef, const ImageRef& maskFile)>& take);

} // namespace headroom
