#pragma once

#include "core/devices/accelerator.h"

#include <array>
#include <stop_token>

namespace headroom {

/// Small networks that each stress one part of a machine, and one test of its image processing.
enum class SpeedProbe : std::uint8_t {
    Winograd,
    Convolution,
    Matrix,
    Depthwise,
    Values,
    Weights,
    Operators,
    Images
};

/// The seconds that each SpeedProbe takes for one image.
using ProbeTimes = std::array<double, static_cast<std::size_t>(SpeedProbe::Images) + 1>;

/// Takes about three seconds, and some 50 MiB on a CPU. Throws Cancelled.
ProbeTimes runProbes(const Accelerator& accelerator, nn::Precision precision, const std::stop_token& stop);

} // namespace headroom
