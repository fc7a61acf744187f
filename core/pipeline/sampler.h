#pragma once

#include "core/base/random.h"
#include "core/datasets/dataset.h"
#include "core/pipeline/framing.h"

namespace headroom {

/// The training samples as one endless stream, shuffled anew for each epoch.
/// The sample at a position follows from the seed alone, so the sampler has no state to save.
class Sampler {
public:
    struct Options {
        std::uint64_t seed = 0;
        bool includesValidation = false;
        /// Whether an epoch repeats the images of rare tags and mask classes, and takes more crops from rare
        /// cameras.
        bool balances = false;
    };

    Sampler(const Dataset& dataset, const Framing& framing, Options options);

    /// The number of positions in one epoch. With tiles, an image takes several.
    std::int64_t epochLength() const { return m_ends.empty() ? 0 : m_ends.back(); }

    /// Returns an index into the dataset's samples.
    int sampleAt(std::int64_t position) const;
    /// A training sample to use if the one at `position` cannot be read. Each attempt gives a different one.
    int substituteAt(std::int64_t position, int attempt) const;
    Random augmentationAt(std::int64_t position) const { return m_random.fork("augment").fork(position); }
    /// The augmentation of one of the fixed views of the sample at `position`. It goes by the sample's place
    /// in its split, since its index may be another when a run is resumed.
    Random augmentationOfViewAt(std::int64_t position, int view) const
    {
        return m_random.fork("view").fork(placeAt(position)).fork(view);
    }
    Random dropoutRngAt(std::int64_t position) const { return m_random.fork("noise").fork(position); }

private:
    /// An index into m_samples.
    std::int64_t placeAt(std::int64_t position) const;

    Random m_random;
    std::vector<int> m_samples;
    std::vector<std::int64_t> m_ends; // where each sample's positions end in an unshuffled epoch
};

} // namespace headroom
