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
constexpr ProbeTimes referenceProbes{0.00836, 0.00122, 0.00372, 0.00626, 0.00465, 0.00302, 0.00171, 7.03e-05};
constexpr std::array<Rate, effortCount> rates{{
    {Effort::WinogradMacs, SpeedProbe::Winograd, 0.00671},
    {Effort::NarrowMacs, SpeedProbe::Convolution, 0.0327},
    {Effort::ConvolutionMacs, SpeedProbe::Convolution, 0.0123},
    {Effort::MatrixMacs, SpeedProbe::Matrix, 0.0119},
    {Effort::DepthwiseMacs, SpeedProbe::Depthwise, 0.0123},
    {Effort::ConvolutionValues, SpeedProbe::Values, 0.338},
    {Effort::BatchNormValues, SpeedProbe::Values, 0.651},
    {Effort::CostlyValues, SpeedProbe::Values, 0.402},
    {Effort::InPlaceValues, SpeedProbe::Values, 0.0817},
    {Effort::CopiedValues, SpeedProbe::Values, 0.754},
    {Effort::LossValues, SpeedProbe::Values, 18.6},
    {Effort::RegionValues, SpeedProbe::Values, 14.6},
    {Effort::WeightReads, SpeedProbe::Weights, 0.316},
    {Effort::Updates, SpeedProbe::Weights, 0.874},
    {Effort::Operators, SpeedProbe::Operators, 1.46e4},
    {Effort::AugmentedValues, SpeedProbe::Images, 0.46},
    {Effort::DecodedPixels, SpeedProbe::Images, 1.95},
    {Effort::ScoredPixels, SpeedProbe::Images, 29},
    {Effort::StoredValues, SpeedProbe::Images, 23},
    {Effort::Starts, SpeedProbe::Images, 7.83e8},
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
    return m_slowness.at(static_cast<std::size_t>(SpeedProbe::Winograd));
}

} // namespace headroom
