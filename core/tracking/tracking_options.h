#pragma once

#include <optional>

namespace headroom {

struct TrackingOptions {
    /// How many animals the whole video has. With it, there are never more tracks, however long one is away.
    std::optional<int> animals;
    /// Instances that score less get no track. Without it, Detection::isConfident() decides.
    std::optional<double> minScore;
};

} // namespace headroom
