#pragma once

#include "core/memory/placement.h"

#include <memory>

namespace headroom {

/// Where tensors on the Meta device would lie. While it lives, it takes those that its thread creates.
struct ShapeMemory {
    explicit ShapeMemory(Backend kind);
    ~ShapeMemory();
    ShapeMemory(const ShapeMemory&) = delete;
    ShapeMemory& operator=(const ShapeMemory&) = delete;

    void resetPeaks();

    Backend backend;
    std::unique_ptr<Placement> placement;
    Bytes scratchBytes = 0; ///< The part of the live bytes that the backend holds during one kernel.
    Bytes peakWithoutScratch = 0;

    // What kernels take from malloc, which is not placed.
    Bytes mostPatches = 0; ///< At once, for one kernel.
    Bytes largestPanel = 0;
};

} // namespace headroom
