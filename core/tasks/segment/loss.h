#pragma once

#include "core/nn/step.h"

namespace headroom {

/// [N, classes, H, W] logits from a network's output, which has a single channel for two classes.
at::Tensor classLogits(const at::Tensor& output);

/// Cross-entropy per labelled pixel, plus a soft Dice loss per sample over the classes in it. Dice keeps
/// thin or rare classes from being drowned by the background.
///
/// `targets` is uint8 [N, H, W]. A value that is no class index marks a pixel to leave out. Where only
/// strokes are labelled, the classes are weighted towards their shares of the whole sample.
at::Tensor segmentationLoss(const at::Tensor& output, const at::Tensor& targets, nn::BatchTotals totals);

/// The same, but in a sample with three classes or more, a pixel's cross-entropy is weighted by the inverse
/// square root of its class's area. A thin class between two others, such as a boundary, is otherwise never
/// the likeliest in a short run. Between only two classes, weights just move the threshold, and score lower.
at::Tensor balancedSegmentationLoss(const at::Tensor& output, const at::Tensor& targets,
                                    nn::BatchTotals totals);

} // namespace headroom
