#pragma once

#include <cstdint>
#include <optional>

namespace headroom::nn {

/// The memory format of an image tensor: NCHW or NHWC.
enum class Layout : std::uint8_t { Contiguous, ChannelsLast };

/// How networks are computed on one device. An Accelerator gives the same one to a run and to its dry run.
struct Backend {
    std::optional<int> cudaIndex; ///< Empty for the CPU.
    /// The layout of weights and of fp32 activations. 16-bit activations are always channels-last.
    Layout fp32Layout = Layout::ChannelsLast;
    /// Whether fp32 layers are computed by the kernels in nn/cpu/, where there is one.
    bool usesOwnKernels = false;
    /// Whether the host queues operators without waiting for them. Each then costs a kernel launch, however
    /// small its tensors are, and reading a result synchronizes. So a step uses few, large operators.
    bool isAsynchronous = false;
    /// Whether tensors are on the Meta device, and account for the memory that the real device would need.
    bool isDryRun = false;
    /// The threads that the real run will have, if they are not the caller's. Each has its workspace.
    std::optional<int> plannedThreads;
};

} // namespace headroom::nn
