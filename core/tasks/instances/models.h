#pragma once

#include "core/tasks/architecture.h"

namespace headroom {

/// A U-Net that adds its skip connections and has one convolution on each level of the way up, as LinkNet has
/// (Chaurasia and Culurciello 2017). That halves the work, and in a given time more steps gain more than more
/// layers. It outputs [N, NetworkSpec::classes, H, W].
Architecture flowUNetArchitecture();

/// The same, with a backbone as the way down.
Architecture backboneFlowUNetArchitecture();

} // namespace headroom
