#include "core/distributed/backends.h"

#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

namespace headroom::backends {

BackendPointer connectNccl(const StorePointer& store, int rank, int ranks)
{
    const auto options = c10d::ProcessGroupNCCL::Options::create();
    options->timeout = noTimeout;
    return c10::make_intrusive<c10d::ProcessGroupNCCL>(c10::make_intrusive<c10d::PrefixStore>("nccl", store),
                                                       rank, ranks, options);
}

} // namespace headroom::backends
