#include "core/planning/speed.h"

#include <algorithm>
#include <cmath>

namespace headroom {
namespace {

struct Rate {
    Effort effort;
    SpeedProbe follows;
    double nanoseconds; ///< For one unit, on the machine of `fittedProbes`.
};

// Two cores of an AMD EPYC (Zen 3).
constexpr ProbeTimes referenceProbes{0.00455,  0.00143, 0.00314, 0.00276,
                                     0.000788, 0.00444, 0.00107, 6.79e-05};

// `./run bench duration-rates` prints these two tables. They are of two cores of an AMD EPYC (Zen 5).
constexpr ProbeTimes fittedProbes{0.00166, 0.000491, 0.00104, 0.00108, 0.000494, 0.00262, 0.000534, 4.78e-05};
constexpr std::array<Rate, effortCount> rates{{
    {Effort::WinogradMacs, SpeedProbe::Winograd, 0.00156},
    {Effort::WinogradValues, SpeedProbe::Values, 0.0606},
    {Effort::WinogradWeights, SpeedProbe::Weights, 0.443},
    {Effort::ConvolutionMacs, SpeedProbe::Convolution, 0.00313},
    {Effort::DepthwiseMacs, SpeedProbe::Depthwise, 0.0109},
    {Effort::RaggedMacs, SpeedProbe::Convolution, 0.0139},
    {Effort::MatrixMacs, SpeedProbe::Matrix, 0.00436},
    {Effort::ConvolutionValues, SpeedProbe::Depthwise, 0.107},
    {Effort::KernelWeights, SpeedProbe::Weights, 0.381},
    {Effort::MatrixWeights, SpeedProbe::Weights, 0.125},
    {Effort::NormValues, SpeedProbe::Values, 0.367},
    {Effort::RaggedPositions, SpeedProbe::Values, 12.8},
    {Effort::CostlyValues, SpeedProbe::Values, 0.566},
    {Effort::CheapValues, SpeedProbe::Values, 0.0856},
    {Effort::LossValues, SpeedProbe::Values, 11.5},
    {Effort::OutputValues, SpeedProbe::Values, 19},
    {Effort::RegionValues, SpeedProbe::Values, 4.75},
    {Effort::Updates, SpeedProbe::Weights, 0.882},
    {Effort::Operators, SpeedProbe::Operators, 2.56e3},
    {Effort::Examples, SpeedProbe::Images, 3.89e3},
    {Effort::AugmentedValues, SpeedProbe::Images, 1.84},
    {Effort::Pastes, SpeedProbe::Images, 5.41e5},
    {Effort::FlowPixels, SpeedProbe::Images, 198},
    {Effort::DecodedPixels, SpeedProbe::Images, 1.02},
    {Effort::ScoredPixels, SpeedProbe::Images, 13.2},
    {Effort::ScoredImages, SpeedProbe::Images, 1.54e6},
    {Effort::StoredValues, SpeedProbe::Images, 13.5},
    {Effort::Starts, SpeedProbe::Images, 7.68e8},
}};

} // namespace

Speed Speed::reference()
{
    return {referenceProbes, false, 0};
}

Speed::Speed(const ProbeTimes& probes, bool isAsynchronous, int loaderThreads)
    : m_isAsynchronous(isAsynchronous), m_loaderThreads(loaderThreads)
{
    std::ranges::transform(probes, fittedProbes, m_slowness.begin(), std::divides());
}

double Speed::secondsFor(const Work& work) const
{
    double computing = 0;
    double launching = 0;
    double loading = 0;
    for (const auto& [effort, probe, nanoseconds] : rates) {
        const double seconds =
            work[effort] * nanoseconds / 1e9 * m_slowness.at(static_cast<std::size_t>(probe));
        if (effort == Effort::AugmentedValues || effort == Effort::Pastes || effort == Effort::DecodedPixels)
            loading += seconds;
        else
            (probe == SpeedProbe::Operators ? launching : computing) += seconds;
    }
    const double network = m_isAsynchronous ? std::max(computing, launching) : computing + launching;
    return m_loaderThreads > 0 ? std::max(network, loading / m_loaderThreads) : network + loading;
}

double Speed::slowness() const
{
    // Processors differ far more in their arithmetic than in their memory, and a run needs both.
    double product = 1;
    for (std::size_t probe = 0; probe < m_slowness.size(); ++probe)
        product *= m_slowness.at(probe) * fittedProbes.at(probe) / referenceProbes.at(probe);
    return std::pow(product, 1.0 / static_cast<double>(m_slowness.size()));
}

} // namespace headroom
