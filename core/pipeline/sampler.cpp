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

constexpr int maxRepeatFactor = 10;

/// How often to draw something that is `rarity` times rarer than the commonest of its kind.
int repeatFactorFor(double rarity)
{
    return std::min(cvRound(std::sqrt(rarity)), maxRepeatFactor);
}

/// Crops go where the objects are. By their area alone, a few large and empty images would take most of them.
/// Each object counts `weight` times.
std::int64_t examplesOf(const Sample& sample, const Framing& framing, double weight)
{
    constexpr double objectsPerCrop = 8;
    const std::int64_t byArea = framing.examplesPerEpoch(sample.image.size);
    if (framing.crop == 0)
        return byArea;
    const auto objects = static_cast<double>(sample.annotations.instances.size());
    return std::clamp<std::int64_t>(cvCeil(weight * objects / objectsPerCrop),
                                    divideUp<std::int64_t>(byArea, 16), cvCeil(4 * weight) * byArea);
}

/// The weight of an image's objects by how few its camera has, which the image's size stands for. Without it,
/// a few bright-field images among many of fluorescence are hardly learned.
class CameraWeights {
public:
    CameraWeights(const Dataset& dataset, const std::vector<int>& samples)
    {
        for (const int index : samples) {
            const Sample& sample = dataset.samples[index];
            m_most = std::max(m_most, m_objects[cameraOf(sample)] += sample.annotations.instances.size());
        }
    }

    double of(const Sample& sample) const
    {
        const auto own = m_objects.find(cameraOf(sample));
        if (own == m_objects.end() || own->second == 0)
            return 1;
        return std::min<double>(std::sqrt(static_cast<double>(m_most) / static_cast<double>(own->second)),
                                maxRepeatFactor);
    }

private:
    using Camera = std::pair<int, int>;
    static Camera cameraOf(const Sample& sample)
    {
        return std::minmax(sample.image.size.width, sample.image.size.height);
    }

    std::map<Camera, std::size_t> m_objects;
    std::size_t m_most = 0;
};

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
        int fewest = m_most;
        for (const int each : classesOf(sample))
            fewest = std::min(fewest, m_images[each]);
        return repeatFactorFor(1.0 * m_most / fewest);
    }

private:
    std::vector<int> m_images; // by class
    int m_most = 1;
};

/// Whether no animal has moved between two frames with keypoints.
bool showSameScene(const Sample& one, const Sample& other)
{
    constexpr float minIou = 0.9F;
    const auto boxOf = [](const Instance& animal) {
        return boundsOf(Poses{animal.keypoints()}).value_or(Bounds());
    };
    const std::vector<Instance>& animals = one.annotations.instances;
    return animals.size() == other.annotations.instances.size() &&
           std::ranges::all_of(animals, [&](const Instance& animal) {
               return std::ranges::any_of(other.annotations.instances, [&](const Instance& each) {
                   return iou(boxOf(animal), boxOf(each)) > minIou;
               });
           });
}

/// Repeat factors for frames that are labelled at even intervals. Where the animals rest, many show one
/// scene, and would take most of the steps from the few in which they move.
std::vector<int> sceneFactorsOf(const Dataset& dataset, const std::vector<int>& samples)
{
    std::vector<int> lengths; // for each sample, that of the series which shows its scene
    for (auto first = samples.begin(); first != samples.end();) {
        const auto end = std::find_if_not(first + 1, samples.end(), [&](int index) {
            return showSameScene(dataset.samples[*first], dataset.samples[index]);
        });
        lengths.insert(lengths.end(), end - first, static_cast<int>(end - first));
        first = end;
    }
    const double longest = lengths.empty() ? 1 : std::ranges::max(lengths);
    for (int& length : lengths)
        length = repeatFactorFor(longest / length);
    return lengths;
}

} // namespace

Sampler::Sampler(const Dataset& dataset, const Framing& framing, Options options)
    : m_random(options.seed), m_samples(dataset.indicesIn(Split::Train))
{
    if (options.includesValidation)
        std::ranges::copy(dataset.indicesIn(Split::Val), std::back_inserter(m_samples));
    const RepeatFactors repeats(dataset, options.balances ? m_samples : std::vector<int>());
    const CameraWeights cameras(dataset,
                                options.balances && framing.crop > 0 ? m_samples : std::vector<int>());
    const bool balancesScenes =
        options.balances && framing.crop > 0 && dataset.profile.labelKind == LabelKind::Keypoints;
    const std::vector<int> scenes =
        balancesScenes ? sceneFactorsOf(dataset, m_samples) : std::vector(m_samples.size(), 1);
    m_ends.reserve(m_samples.size());
    for (const int index : m_samples) {
        const Sample& sample = dataset.samples[index];
        m_ends.push_back(epochLength() + examplesOf(sample, framing, cameras.of(sample)) *
                                             scenes[m_ends.size()] *
                                             (options.balances ? repeats.of(sample) : 1));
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
