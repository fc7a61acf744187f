#pragma once

#include "core/nn/map_sizes.h"

#include <QJsonObject>

#include <array>

namespace headroom {

/// The kinds of work that take different times per unit. A MAC is one multiplication and addition.
enum class Effort : std::uint8_t {
    WinogradMacs,    ///< 3×3 convolutions of the shapes that Winograd's algorithm takes.
    WinogradValues,  ///< What those read and write, and so transform.
    WinogradWeights, ///< Their weights, which are transformed for each pass.
    ConvolutionMacs, ///< Other convolutions, plain or transposed.
    DepthwiseMacs,
    RaggedMacs, ///< What is multiplied on top of those, to fill whole panels of channels and tiles of pixels.
    MatrixMacs, ///< Linear layers and attention.
    ConvolutionValues, ///< What all of those read and write, which bounds narrow layers.
    KernelWeights,     ///< Weights are repacked for each pass, however few its images.
    MatrixWeights,
    NormValues,      ///< Batch norm in training, and max pooling.
    RaggedPositions, ///< The pixels of such maps whose channels do not fill whole registers.
    CostlyValues,    ///< Group norm, layer norm, GELU and standardizing.
    CheapValues,     ///< All other layers, and biases.
    LossValues,      ///< The network's outputs in training.
    OutputValues,    ///< Its outputs in prediction, which are decoded.
    RegionValues,    ///< What RoIAlign pools.
    Updates,
    Operators,
    Examples, ///< Each image is handled by itself on its way into a batch.
    AugmentedValues,
    Pastes,         ///< Examples into which another animal is pasted.
    FlowPixels,     ///< The pixels of objects whose flows are computed as targets.
    JpegPixels,     ///< These two are decoded. A JPEG is mostly decoded at a reduced size.
    LosslessPixels, ///< Any other file, such as a PNG or a TIFF.
    ScoredPixels,
    ScoredImages, ///< Those whose objects are thinned out and matched with the labels.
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
    int normGroup = 1;
    int regions = 0;              ///< For each image, if the network has a region head.
    double regionPasses = 1;      ///< How often the region head runs on that many.
    bool decodesWholeMaps = true; ///< In prediction. A CenterNet's many maps are read only at the animals.
};

Work workOf(const nn::Graph& graph, const Pass& pass);

} // namespace headroom
