#pragma once

#include "core/pipeline/augment.h"

#include <functional>

namespace headroom {

/// Like augment(), but with the chance `limits.copyPaste` it adds the animals from a view of the image that
/// `another` reads (Ghiasi et al. 2021). Animals then touch and cross in ways that few labelled frames show.
Example augmentAndPaste(const Example& whole, const std::function<Example(Random)>& another, cv::Size canvas,
                        const Augmentation& limits, Random random);

} // namespace headroom
