#pragma once

#include "core/inference/model_use.h"

#include <stop_token>

namespace headroom {

/// The seconds in which a run's model predicts for one validation image that has been decoded, at its fastest
/// of several tries. Throws as evaluate() does.
double measurePredictionSeconds(const ModelChoice& choice, const Dataset& dataset,
                                const std::stop_token& stop);

} // namespace headroom
