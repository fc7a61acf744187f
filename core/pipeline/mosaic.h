#pragma once

#include "core/pipeline/augment.h"

#include <functional>

namespace headroom {

/// The class of a whole image does not hold for a piece of it, and a pose would be cut in two.
constexpr bool takesMosaics(LabelTraits labels)
{
    return labels.isSpatial && !labels.classesAreKeypoints;
}

/// Like augment(), but with the chance `limits.mosaic` the canvas is split in four at a random point. `whole`
/// then fills one part, and each of the others is a view of the image that `another` reads.
Example augmentOrPieceTogether(const Example& whole, const std::function<Example(Random)>& another,
                               cv::Size canvas, const Augmentation& limits, Random random);

} // namespace headroom
