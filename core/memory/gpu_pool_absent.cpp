#include "core/memory/gpu_pool.h"

namespace headroom::gpu_pool {

std::optional<Usage> usage(int /*device*/)
{
    return std::nullopt;
}

void setLimit(int /*device*/, Bytes /*limit*/, Bytes /*deviceTotal*/) {}

void forbidWaiting(bool /*isForbidden*/) {}

} // namespace headroom::gpu_pool
