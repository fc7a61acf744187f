#include "core/pipeline/example_cache.h"

#include "core/annotations/region.h"

namespace headroom {

Example readExample(const Dataset& dataset, int sample, const Framing& framing)
{
    const Sample& source = dataset.samples[sample];
    const cv::Size size = framing.scaledSize(source.image.size);
    return {readImage(source.image, dataset.profile.pixels, size),
            readAnnotations(source, dataset.profile, size), sample};
}

Bytes exampleBytes(const Dataset& dataset, int sample, cv::Size size)
{
    constexpr Bytes bookkeeping = 512;
    const Sample& source = dataset.samples[sample];
    Bytes bytes =
        pixelCount(size) * (dataset.profile.pixels.bytesPerPixel() + (source.mask ? 1 : 0)) + bookkeeping;
    const double scale = 1.0 * size.height / source.image.size.height;
    for (const Instance& instance : source.annotations.instances) {
        bytes += Bytes{sizeof(Instance)} + std::ssize(instance.keypoints()) * Bytes{sizeof(Keypoint)};
        if (!instance.region().empty())
            bytes += bytesOfRegion(scale * instance.bounds.height());
    }
    return bytes;
}

Bytes decodingBytes(const Sample& sample, cv::Size size)
{
    return std::max(imageDecodingBytes(sample.image, size), sample.mask ? sample.mask->decodingBytes : 0);
}

ExampleCache::ExampleCache(const Dataset& dataset, const Framing& framing, Bytes capacity)
    : m_dataset(dataset), m_framing(framing), m_capacity(capacity)
{
}

Example ExampleCache::get(int sample)
{
    if (m_dataset.samples[sample].image.isInMemory())
        return readExample(m_dataset, sample, m_framing);

    std::unique_lock lock(m_mutex);
    if (const auto found = m_examples.find(sample); found != m_examples.end())
        return found->second;
    lock.unlock();
    Example example = readExample(m_dataset, sample, m_framing);
    const Bytes bytes = exampleBytes(m_dataset, sample, example.image.size());
    lock.lock();
    if (m_ledgerEntry.bytes() + bytes <= m_capacity) {
        const bool isNew = m_examples.emplace(sample, example).second;
        if (isNew)
            m_ledgerEntry.add(bytes);
    }
    return example;
}

void ExampleCache::shrinkTo(Bytes capacity)
{
    const std::scoped_lock lock(m_mutex);
    m_capacity = capacity;
    while (m_ledgerEntry.bytes() > capacity && !m_examples.empty()) {
        const auto entry = m_examples.extract(m_examples.begin());
        m_ledgerEntry.add(-exampleBytes(m_dataset, entry.key(), entry.mapped().image.size()));
    }
}

Bytes ExampleCache::bytesForAll(const Dataset& dataset, const Framing& framing)
{
    Bytes total = 0;
    for (const Split split : {Split::Train, dataset.validationSplit()}) {
        for (const int index : dataset.indicesIn(split)) {
            const ImageRef& image = dataset.samples[index].image;
            total += image.isInMemory() ? 0 : exampleBytes(dataset, index, framing.scaledSize(image.size));
        }
    }
    return total;
}

} // namespace headroom
