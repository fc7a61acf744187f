#pragma once

#include "core/base/numbers.h"

#include <optional>

/// LibTorch's caching allocator for one CUDA device. Reaching it takes CUDA's headers at build time.
/// Without them there is no usage and no limit, and only recovery makes a run fit.
namespace headroom::gpu_pool {

struct Usage {
    Bytes allocated = 0; ///< Held by tensors.
    Bytes reserved = 0;  ///< Taken from the driver.
    Bytes peakAllocated = 0;
    Bytes peakReserved = 0;
};

/// Any thread may ask, once the device is in use.
std::optional<Usage> usage(int device);

/// Caps the reserved bytes, hands unused ones back and starts the peaks afresh.
void setLimit(int device, Bytes limit, Bytes deviceTotal);

/// For checks: while it is on, an operation that would wait for the GPU's queue to empty throws.
void forbidWaiting(bool isForbidden);

} // namespace headroom::gpu_pool
