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

} // namespace

Sampler::Sampler(const Dataset& dataset, const Framing& framing, std::uint64_t seed, From from)
    : m_random(seed), m_samples(dataset.indicesIn(Split::Train))
{
    if (from == From::TrainingAndValidation)
        std::ranges::copy(dataset.indicesIn(Split::Val), std::back_inserter(m_samples));
    m_ends.reserve(m_samples.size());
    for (const int index : m_samples)
        m_ends.push_back(epochLength() + framing.examplesPerEpoch(dataset.samples[index].image.size));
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
