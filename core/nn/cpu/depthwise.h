#pragma once

#include "core/nn/cpu/stencil.h"

// Convolutions in which each channel has a kernel of its own. The channels must fill vectors.

namespace headroom::nn::cpu {

void convolveDepthwise(const Pass& pass, const Epilogue* epilogue, int threads);

/// Adds the gradient of the weights to `gradient`, which is laid out like them.
void addDepthwiseGradient(const Pass& pass, float* gradient, int threads);

} // namespace headroom::nn::cpu
