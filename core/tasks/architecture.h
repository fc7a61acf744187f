#pragma once

#include "core/nn/blocks.h"

#include <algorithm>
#include <set>
#include <span>
#include <string_view>

namespace headroom {

/// What can be set about a network. The parameter table shows only the keys that a model has a use for.
enum class Capability : std::uint8_t {
    Backbone,
    Filters,
    Depth,
    Stacks,
    Norm,
    Dropout,
    RegionHead,
    Crops,    ///< It may train on crops that are smaller than what it predicts for.
    Grouping, ///< It groups keypoints into several animals.
};

/// The layers of a model, and its defaults.
struct Architecture {
    std::string_view name;

    nn::Graph (*define)(const nn::NetworkSpec& spec);

    std::set<Capability> capabilities;
    std::set<nn::Backbone> unsuitedBackbones;
    nn::AnchorRule (*anchorRule)(nn::Backbone backbone) = nullptr; ///< Null unless the model is a detector.

    // These decide what `auto` means for the model.
    nn::Backbone backbone = nn::Backbone::ResNet18;
    int filters = 0;
    int (*depth)(int shorterSide) = nullptr;
    int shorterSide = 0; ///< Larger images are reduced to this.
    int batch = 32;
    double adamLr = 0;
    double sgdLr = 0.05;
    /// Scales the learning rate of a network that no trained norm layer keeps in scale: one whose batch norm
    /// is frozen, VGG-16, or one without norm if `needsLowerLrWithoutNorm`.
    double frozenNormLrFactor = 1;
    bool needsLowerLrWithoutNorm = false;

    bool has(Capability capability) const { return capabilities.contains(capability); }
    bool suits(nn::Backbone candidate) const { return !unsuitedBackbones.contains(candidate); }
};

} // namespace headroom
