#pragma once

#include "core/tasks/recipe.h"

namespace headroom {

/// The memory that a run's images take outside tensors. A figure for one image is that of the worst sample.
struct DataNeeds {
    DataNeeds(const Recipe& recipe, const Dataset& dataset,
              const std::function<Bytes(cv::Size original)>& predictionBytes);

    /// Packed images and the GUI's thumbnails, which are held for the whole run.
    Bytes held = 0;
    Bytes opening = 0;            ///< The peak while the dataset is opened, before there are tensors.
    Bytes example = 0;            ///< One example, as it is trained on.
    Bytes decoding = 0;           ///< One loader thread, while it decodes an image.
    Bytes validationImage = 0;    ///< One whole validation image at training size.
    Bytes validationDecoding = 0; ///< The extra memory to decode one validation image.
    Bytes scoring = 0;            ///< One image's prediction, and its labels at full size.
    Bytes fullCache = 0;          ///< A cache of every image that is read more than once, or of its features.

    int examplesAtOnce = 1; ///< A batch, or one image if only its features are kept.

    /// Whether images are scaled down so much that decoding one takes longer than training on it.
    bool isDecodingBound = false;

    cv::Size largestWindow; ///< The largest image or tile that the network sees in validation.
    int windowShapes = 0;   ///< The number of different window sizes in validation.
    std::int64_t validationImages = 0;
};

} // namespace headroom
