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
constexpr ProbeTimes referenceProbes{0.00809, 0.00122, 0.0037, 0.00582, 0.00478, 0.003, 0.00165, 7.01e-05};
constexpr std::array<Rate, effortCount> rates{{
    {Effort::WinogradMacs, SpeedProbe::Winograd, 0.00331},
    {Effort::WinogradValues, SpeedProbe::Values, 0.431},
    {Effort::WinogradCalls, SpeedProbe::Operators, 1.48e5},
    {Effort::ConvolutionMacs, SpeedProbe::Convolution, 0.00975},
    {Effort::UpConvolutionMacs, SpeedProbe::Convolution, 0.0436},
    {Effort::RaggedMacs, SpeedProbe::Convolution, 0.0227},
    {Effort::MatrixMacs, SpeedProbe::Matrix, 0.0115},
    {Effort::ConvolutionValues, SpeedProbe::Depthwise, 0.211},
    {Effort::ConvolutionCalls, SpeedProbe::Operators, 6.54e4},
    {Effort::KernelWeights, SpeedProbe::Weights, 0.688},
    {Effort::MatrixWeights, SpeedProbe::Weights, 0.177},
    {Effort::NormValues, SpeedProbe::Values, 0.529},
    {Effort::RaggedPositions, SpeedProbe::Values, 25.5},
    {Effort::CostlyValues, SpeedProbe::Values, 1.22},
    {Effort::CheapValues, SpeedProbe::Values, 0.124},
    {Effort::LossValues, SpeedProbe::Values, 3.51},
    {Effort::OutputValues, SpeedProbe::Values, 14.1},
    {Effort::RegionValues, SpeedProbe::Values, 7.7},
    {Effort::Updates, SpeedProbe::Weights, 0.989},
    {Effort::Operators, SpeedProbe::Operators, 7.08e3},
    {Effort::Examples, SpeedProbe::Images, 4.97e3},
    {Effort::AugmentedValues, SpeedProbe::Images, 1.55},
    {Effort::DecodedPixels, SpeedProbe::Images, 1.78},
    {Effort::ScoredPixels, SpeedProbe::Images, 39.5},
    {Effort::ScoredKeypoints, SpeedProbe::Images, 1.74e6},
    {Effort::StoredValues, SpeedProbe::Images, 21.4},
    {Effort::Starts, SpeedProbe::Images, 8.92e8},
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
