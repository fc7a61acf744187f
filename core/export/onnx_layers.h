#pragma once

#include "core/export/onnx_value.h"
#include "core/nn/graph.h"

namespace headroom::onnx {

/// Appends a part of a network as it predicts, and returns its outputs. Weights keep their names.
Values appendLayers(const nn::Graph& graph, const nn::Graph::Part& part, const Value& input);

/// Of integers.
Value roundedUp(const Value& sizes, const Ints& multiples);

} // namespace headroom::onnx
