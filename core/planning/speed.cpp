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
constexpr ProbeTimes fittedProbes{0.00153,  0.000461, 0.000976, 0.00102,
                                  0.000487, 0.00223,  0.000496, 4.62e-05};
constexpr std::array<Rate, effortCount> rates{{
    {Effort::WinogradMacs, SpeedProbe::Winograd, 0.00144},
    {Effort::WinogradValues, SpeedProbe::Values, 0.0641},
    {Effort::WinogradWeights, SpeedProbe::Weights, 0.375},
    {Effort::ConvolutionMacs, SpeedProbe::Convolution, 0.0018},
    {Effort::DepthwiseMacs, SpeedProbe::Depthwise, 0.000761},
    {Effort::RaggedMacs, SpeedProbe::Convolution, 0.013},
    {Effort::MatrixMacs, SpeedProbe::Matrix, 0.00456},
    {Effort::ConvolutionValues, SpeedProbe::Depthwise, 0.124},
    {Effort::KernelWeights, SpeedProbe::Weights, 0.422},
    {Effort::MatrixWeights, SpeedProbe::Weights, 0.0996},
    {Effort::NormValues, SpeedProbe::Values, 0.315},
    {Effort::RaggedPositions, SpeedProbe::Values, 12.3},
    {Effort::CostlyValues, SpeedProbe::Values, 0.473},
    {Effort::CheapValues, SpeedProbe::Values, 0.131},
    {Effort::LossValues, SpeedProbe::Values, 3.96},
    {Effort::OutputValues, SpeedProbe::Values, 12.8},
    {Effort::RegionValues, SpeedProbe::Values, 5.12},
    {Effort::Updates, SpeedProbe::Weights, 0.768},
    {Effort::Operators, SpeedProbe::Operators, 2.86e3},
    {Effort::Examples, SpeedProbe::Images, 1.91e3},
    {Effort::AugmentedValues, SpeedProbe::Images, 1.88},
    {Effort::Pastes, SpeedProbe::Images, 5.02e5},
    {Effort::FlowPixels, SpeedProbe::Images, 444},
    {Effort::JpegPixels, SpeedProbe::Images, 1.03},
    {Effort::LosslessPixels, SpeedProbe::Images, 10.7},
    {Effort::ScoredPixels, SpeedProbe::Images, 12.9},
    {Effort::ScoredImages, SpeedProbe::Images, 1.63e6},
    {Effort::StoredValues, SpeedProbe::Images, 13.6},
    {Effort::Starts, SpeedProbe::Images, 6.55e8},
}};

constexpr std::array loaderEfforts{Effort::AugmentedValues, Effort::Pastes, Effort::JpegPixels,
                                   Effort::LosslessPixels};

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
        if (std::ranges::count(loaderEfforts, effort) > 0)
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
