#include "core/planning/speed.h"

#include <algorithm>

namespace headroom {
namespace {

struct Rate {
    Effort effort;
    SpeedProbe follows;
    double nanoseconds; ///< For one unit, on the reference machine.
};

// `./run bench duration-rates` prints both tables. These are of two cores of an AMD EPYC (Zen 3).
constexpr ProbeTimes referenceProbes{0.00455,  0.00143, 0.00314, 0.00276,
                                     0.000788, 0.00444, 0.00107, 6.79e-05};
constexpr std::array<Rate, effortCount> rates{{
    {Effort::WinogradMacs, SpeedProbe::Winograd, 0.0041},
    {Effort::WinogradValues, SpeedProbe::Values, 0.359},
    {Effort::WinogradWeights, SpeedProbe::Weights, 0.472},
    {Effort::ConvolutionMacs, SpeedProbe::Convolution, 0.0109},
    {Effort::DepthwiseMacs, SpeedProbe::Depthwise, 0.000112},
    {Effort::RaggedMacs, SpeedProbe::Convolution, 0.0248},
    {Effort::MatrixMacs, SpeedProbe::Matrix, 0.0132},
    {Effort::ConvolutionValues, SpeedProbe::Depthwise, 0.241},
    {Effort::ConvolutionCalls, SpeedProbe::Operators, 940},
    {Effort::KernelWeights, SpeedProbe::Weights, 0.348},
    {Effort::MatrixWeights, SpeedProbe::Weights, 0.21},
    {Effort::NormValues, SpeedProbe::Values, 0.337},
    {Effort::RaggedPositions, SpeedProbe::Values, 35.1},
    {Effort::CostlyValues, SpeedProbe::Values, 1.16},
    {Effort::CheapValues, SpeedProbe::Values, 0.287},
    {Effort::LossValues, SpeedProbe::Values, 5.76},
    {Effort::OutputValues, SpeedProbe::Values, 12.1},
    {Effort::RegionValues, SpeedProbe::Values, 7.76},
    {Effort::Updates, SpeedProbe::Weights, 1.69},
    {Effort::Operators, SpeedProbe::Operators, 1.19e4},
    {Effort::Examples, SpeedProbe::Images, 5.03e3},
    {Effort::AugmentedValues, SpeedProbe::Images, 1.69},
    {Effort::DecodedPixels, SpeedProbe::Images, 1},
    {Effort::ScoredPixels, SpeedProbe::Images, 58.4},
    {Effort::ScoredKeypoints, SpeedProbe::Images, 1.64e6},
    {Effort::StoredValues, SpeedProbe::Images, 24.6},
    {Effort::Starts, SpeedProbe::Images, 1.19e9},
}};

} // namespace

Speed Speed::reference()
{
    return {referenceProbes, false, 0};
}

Speed::Speed(const ProbeTimes& probes, bool isAsynchronous, int loaderThreads)
    : m_isAsynchronous(isAsynchronous), m_loaderThreads(loaderThreads)
{
    std::ranges::transform(probes, referenceProbes, m_slowness.begin(), std::divides());
}

double Speed::secondsFor(const Work& work) const
{
    double computing = 0;
    double launching = 0;
    double loading = 0;
    for (const auto& [effort, probe, nanoseconds] : rates) {
        const double seconds =
            work[effort] * nanoseconds / 1e9 * m_slowness.at(static_cast<std::size_t>(probe));
        if (effort == Effort::AugmentedValues || effort == Effort::DecodedPixels)
            loading += seconds;
        else
            (probe == SpeedProbe::Operators ? launching : computing) += seconds;
    }
    const double network = m_isAsynchronous ? std::max(computing, launching) : computing + launching;
    return m_loaderThreads > 0 ? std::max(network, loading / m_loaderThreads) : network + loading;
}

double Speed::slowness() const
{
    return m_slowness.at(static_cast<std::size_t>(SpeedProbe::Winograd));
}

} // namespace headroom
