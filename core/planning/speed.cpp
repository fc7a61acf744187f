#include "core/planning/speed.h"

#include <algorithm>

namespace headroom {
namespace {

struct Rate {
    Effort effort;
    Probe follows;
    double nanoseconds; ///< For one unit, on the reference machine.
};

// `./run bench duration-rates` prints both tables. These are of two cores of an AMD EPYC (Zen 3).
constexpr ProbeTimes referenceProbes{1.93e-3, 1.22e-3, 3.3e-3, 1.3e-3, 4.7e-3, 8.8e-4, 1.64e-3, 7e-5};
constexpr std::array<Rate, effortCount> rates{{
    {Effort::WinogradMacs, Probe::Winograd, 0.00705},
    {Effort::NarrowMacs, Probe::Convolution, 0.0259},
    {Effort::ConvolutionMacs, Probe::Convolution, 0.0116},
    {Effort::MatrixMacs, Probe::Matrix, 0.0124},
    {Effort::DepthwiseMacs, Probe::Depthwise, 0.0116},
    {Effort::ConvolutionValues, Probe::Values, 0.12},
    {Effort::BatchNormValues, Probe::Values, 0.847},
    {Effort::CostlyValues, Probe::Values, 0.742},
    {Effort::PlainValues, Probe::Values, 0.448},
    {Effort::LossValues, Probe::Values, 20.2},
    {Effort::RegionValues, Probe::Values, 15.8},
    {Effort::WeightReads, Probe::Weights, 0.386},
    {Effort::Updates, Probe::Weights, 0.687},
    {Effort::Operators, Probe::Operators, 14900},
    {Effort::AugmentedValues, Probe::Images, 1.81},
    {Effort::DecodedPixels, Probe::Images, 1.95},
    {Effort::ScoredPixels, Probe::Images, 33.4},
    {Effort::StoredValues, Probe::Images, 23},
    {Effort::Starts, Probe::Images, 7.83e8},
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
            (effort == Effort::Operators ? launching : computing) += seconds;
    }
    const double network = m_isAsynchronous ? std::max(computing, launching) : computing + launching;
    return m_loaderThreads > 0 ? std::max(network, loading / m_loaderThreads) : network + loading;
}

double Speed::slowness() const
{
    return m_slowness.at(static_cast<std::size_t>(Probe::Winograd));
}

} // namespace headroom
