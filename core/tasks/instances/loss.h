#pragma once

#include "core/nn/step.h"
#include "core/tasks/instances/channels.h"

namespace headroom {

/// It is added to the output for the foreground's logit, so that a new network finds little. From even odds,
/// the first steps would turn all weights of the foreground negative, and no pixel might ever pass one half
/// again.
constexpr float foregroundPrior = -2.5F;

/// The sum of the foreground's cross-entropy, the squared error of the flows, and within objects the classes'
/// cross-entropy, per labelled pixel. `output` is [N, channels, H, W], with the channels of channels.h.
at::Tensor flowLoss(const at::Tensor& output, const at::Tensor& targets, nn::BatchTotals totals);

} // namespace headroom
