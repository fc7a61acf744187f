#pragma once

#include "core/nn/map_sizes.h"

#include <QJsonObject>

#include <array>

namespace headroom {

/// The kinds of work that take different times per unit. A MAC is one multiplication and addition.
enum class Effort : std::uint8_t {
    WinogradMacs,    ///< 3×3 convolutions in training, of the shapes that Winograd's algorithm takes.
    NarrowMacs,      ///< Dense convolutions with too few channels to fill the vector registers.
    ConvolutionMacs, ///< Other dense convolutions.
    MatrixMacs,      ///< Linear layers, 1×1 convolutions and attention.
    DepthwiseMacs,
    ConvolutionValues, ///< What all of those read and write, which bounds narrow layers.
    BatchNormValues,   ///< Only where it takes batch statistics.
    CostlyValues,      ///< Other norms, GELU and max pooling.
    InPlaceValues,     ///< ReLU, and batch norm with fixed statistics.
    CopiedValues,      ///< Other layers, and biases.
    LossValues,        ///< The network's outputs.
    RegionValues,      ///< What RoIAlign pools.
    WeightReads,       ///< Weights are repacked for each pass, however few its images.
    Updates,
    Operators,
    AugmentedValues,
    DecodedPixels,
    ScoredPixels,
    StoredValues, ///< Weights and optimizer state that are created, loaded or saved.
    Starts,
};

constexpr std::size_t effortCount = static_cast<std::size_t>(Effort::Starts) + 1;

/// An amount of each kind of work. It does not depend on the machine.
class Work {
public:
    double& operator[](Effort effort) { return m_amounts.at(static_cast<std::size_t>(effort)); }
    double operator[](Effort effort) const { return m_amounts.at(static_cast<std::size_t>(effort)); }
    Work& operator+=(const Work& other);
    Work operator*(double factor) const;

    QJsonObject toJson() const;

private:
    std::array<double, effortCount> m_amounts{};
};

/// One pass of some images through a network.
struct Pass {
    nn::MapSize image;
    double images = 1;
    bool isTraining = false; ///< Whether it goes backward too.
    int checkpointedBlocks = 0;
    int regions = 0; ///< For each image, if the network has a region head.
};

Work workOf(const nn::Graph& graph, const Pass& pass);

} // namespace headroom
