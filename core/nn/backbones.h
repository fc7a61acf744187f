#pragma once

#include "core/nn/blocks.h"

#include <map>
#include <span>
#include <string_view>

namespace headroom::nn {

struct BackboneTraits {
    Backbone kind;
    std::string_view name;            ///< The value of the `backbone` setting.
    std::string_view hubModel;        ///< The Hugging Face model with its pretrained weights.
    std::string_view signatureTensor; ///< A tensor name that no later entry of backbones() has.
    Value (*appendStage)(Graph& graph, const std::string& prefix, Value x, int stage,
                         const NetworkSpec& spec);
    bool hasBatchNorm = true;
    double lrFactor = 1; ///< What `backbone_lr=auto` means for its pretrained weights.
};

/// All backbones, the heaviest first.
std::span<const BackboneTraits> backbones();
const BackboneTraits& traitsOf(Backbone kind);

constexpr int backboneStages = 5;
constexpr int coarsestStride = 32;

/// In a network that has more than a classifier's last layer, the backbone's tensor names begin with this
/// prefix, as in torchvision's detectors.
constexpr const char* backbonePrefix = "backbone.body.";

/// Feature maps by their stride, which is the distance in input pixels between two positions.
using FeatureMaps = std::map<int, Value>;

/// Appends the spec's backbone to the standardised image `x`, whose sides must divide by `coarsestStride`,
/// and freezes what the spec says. Returns the feature maps of stride 4 to 32. VGG's end at 16, and DINOv2
/// has only that one. Stages past `maxStride` are left out, except in DINOv2.
FeatureMaps appendBackbone(Graph& graph, Value x, const NetworkSpec& spec,
                           const std::string& prefix = backbonePrefix, int maxStride = coarsestStride);

/// Appends the backbone as a classifier has it, to an image of any size. Returns features of shape [N, C].
Value appendPooledBackbone(Graph& graph, Value x, const NetworkSpec& spec);

/// The norm for the layers that follow the backbone. A backbone without batch statistics allows micro-batches
/// of one image, so those layers then avoid them too.
Norm decoderNorm(const NetworkSpec& spec);

} // namespace headroom::nn
