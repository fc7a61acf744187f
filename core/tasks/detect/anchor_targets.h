#pragma once

#include "core/tasks/detect/box_coder.h"

#include <ATen/core/Tensor.h>

namespace headroom {

/// The training targets of anchors or regions, one row each. Unassigned rows add nothing to the loss.
class AnchorTargets {
public:
    /// `device` is where the network's outputs are.
    AnchorTargets(std::int64_t rows, at::Device device);

    void assignNegative(std::int64_t row, float weight);
    /// `classIndex` does not count the background.
    void assignPositive(std::int64_t row, int classIndex, const std::array<float, 4>& deltas, float weight);
    /// Adds negatives that were chosen on the device, as a weight for each row, 0 for most.
    /// No row can be assigned afterwards.
    void finishWithNegatives(const at::Tensor& weights);

    /// The weighted sum of the cross-entropy, and for objects the smooth L1 error of the deltas.
    /// `logProbabilities` is [rows, 1 + classes], the background first. `deltas` is [rows, 4], or
    /// [rows, 4 x (1 + classes)] if each class has its own.
    at::Tensor loss(const at::Tensor& logProbabilities, const at::Tensor& deltas) const;

private:
    at::Tensor m_classes; // int64 [rows, 1], 0 for the background
    at::Tensor m_weights; // [rows, 1]
    at::Tensor m_deltas;  // [rows, 4]
};

} // namespace headroom
