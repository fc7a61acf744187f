#include "core/pipeline/sampler.h"

#include <bit>

namespace headroom {
namespace {

/// A permutation of [0, count) that needs no table: a Feistel network on the next even power of two,
/// applied again until it lands in range.
std::uint64_t permute(std::uint64_t index, std::uint64_t count, const Random& key)
{
    constexpr std::uint64_t rounds = 8;
    const std::uint64_t halfBits = (std::bit_width(count) + 1) / 2;
    const std::uint64_t half = (std::uint64_t{1} << halfBits) - 1;
    do {
        std::uint64_t left = index >> halfBits;
        std::uint64_t right = index & half;
        for (std::uint64_t round = 0; round < rounds; ++round)
            left = std::exchange(right, left ^ (key.fork(round).fork(right).bits() & half));
        index = left << halfBits | right;
    } while (index >= count);
    return index;
}

std::vector<int> classesOf(const Sample& sample)
{
    std::vector<int> classes(sample.annotations.tags.begin(), sample.annotations.tags.end());
    for (int index = 0; sample.mask && index < std::ssize(sample.mask->classPixels); ++index) {
        if (sample.mask->classPixels[index] > 0)
            classes.push_back(index);
    }
    return classes;
}

/// Crops go where the objects are. By their area alone, a few large and empty images would take most of them.
std::int64_t examplesOf(const Sample& sample, const Framing& framing)
{
    constexpr std::int64_t objectsPerCrop = 8;
    const std::int64_t byArea = framing.examplesPerEpoch(sample.image.size);
    if (framing.crop == 0)
        return byArea;
    return std::clamp(divideUp<std::int64_t>(std::ssize(sample.annotations.instances), objectsPerCrop),
                      divideUp<std::int64_t>(byArea, 16), 4 * byArea);
}

/// Repeat factor sampling (Gupta et al. 2019): an image counts by how rare its rarest class is. The square
/// root and the cap keep a few images, which may be mislabelled, from filling the batches.
class RepeatFactors {
public:
    RepeatFactors(const Dataset& dataset, const std::vector<int>& samples)
        : m_images(dataset.profile.classes.size())
    {
        for (const int index : samples) {
            for (const int each : classesOf(dataset.samples[index]))
                m_most = std::max(m_most, ++m_images[each]);
        }
    }

    int of(const Sample& sample) const
    {
        constexpr int maxFactor = 10;
        int fewest = m_most;
        for (const int each : classesOf(sample))
            fewest = std::min(fewest, m_images[each]);
        return std::min(cvRound(std::sqrt(1.0 * m_most / fewest)), maxFactor);
    }

private:
    std::vector<int> m_images; // by class
    int m_most = 1;
};

} // namespace

Sampler::Sampler(const Dataset& dataset, const Framing& framing, Options options)
    : m_random(options.seed), m_samples(dataset.indicesIn(Split::Train))
{
    if (options.includesValidation)
        std::ranges::copy(dataset.indicesIn(Split::Val), std::back_inserter(m_samples));
    const RepeatFactors repeats(dataset, options.balances ? m_samples : std::vector<int>());
    m_ends.reserve(m_samples.size());
    for (const int index : m_samples) {
        const Sample& sample = dataset.samples[index];
        m_ends.push_back(epochLength() +
                         examplesOf(sample, framing) * (options.balances ? repeats.of(sample) : 1));
    }
}

int Sampler::sampleAt(std::int64_t position) const
{
    return m_samples[placeAt(position)];
}

std::int64_t Sampler::placeAt(std::int64_t position) const
{
    const std::int64_t length = epochLength();
    const Random key = m_random.fork("order").fork(position / length);
    const auto slot = static_cast<std::int64_t>(permute(position % length, length, key));
    return std::ranges::upper_bound(m_ends, slot) - m_ends.begin();
}

int Sampler::substituteAt(std::int64_t position, int attempt) const
{
    const std::uint64_t first = m_random.fork("substitute").fork(position).bits() % m_samples.size();
    return m_samples[(first + attempt) % m_samples.size()];
}

} // namespace headroom
