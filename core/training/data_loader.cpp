#include "core/training/data_loader.h"

#include "core/base/text.h"
#include "core/pipeline/copy_paste.h"
#include "core/pipeline/mosaic.h"

#include <QDeadlineTimer>

#include <numeric>

namespace headroom {
namespace {

Sampler::Options samplingOf(const Recipe& recipe, bool includesValidation)
{
    return {static_cast<std::uint64_t>(recipe.settings.seed), includesValidation, recipe.settings.balance};
}

} // namespace

DataLoader::DataLoader(const Recipe& recipe, const Dataset& dataset, const Plan& plan, Warn warn, int rank)
    : m_recipe(recipe), m_dataset(dataset), m_plan(plan), m_share(recipe.shareOf(rank, plan.ranks)),
      m_sampler(dataset, recipe.framing, samplingOf(recipe, false)),
      m_cache(dataset, recipe.framing, imageCacheBytes()), m_unreadable(dataset, std::move(warn)),
      m_lastFitStart(firstPositionOf(*recipe.settings.lastFit + 1))
{
    if (*recipe.settings.lastFit > 0)
        m_lastFitSampler.emplace(dataset, recipe.framing, samplingOf(recipe, true));
}

void DataLoader::follow(const Plan& plan)
{
    m_plan = plan;
    m_prefetchQueue.reset();
    m_nextQueuedStep = 0;
    m_cache.shrinkTo(imageCacheBytes());
    m_features.shrinkTo(plan.cache);
}

void DataLoader::warmUp(const ProgressMonitor& monitor)
{
    const QDeadlineTimer deadline(std::chrono::seconds(15));
    std::vector<int> samples = m_dataset.indicesIn(m_dataset.validationSplit());
    std::ranges::copy(m_dataset.indicesIn(Split::Train), std::back_inserter(samples));
    const std::int64_t count = imageCacheBytes() > 0 ? std::ssize(samples) : 0;
    const auto bytes = [&](std::int64_t index) {
        return exampleBytes(m_dataset, samples[index],
                            m_recipe.framing.scaledSize(m_dataset.samples[samples[index]].image.size));
    };
    PrefetchQueue queue(
        {0, count,
         [&](std::int64_t index) { return m_unreadable.read(m_cache, samples[index]).value_or(Example()); },
         bytes},
        m_plan.workers, m_plan.queue);
    for (std::int64_t done = 0, freeBytes = m_plan.cache;
         done < count && freeBytes > 0 && !deadline.hasExpired(); freeBytes -= bytes(done++)) {
        monitor.report(done, count);
        queue.take(1, monitor.stop);
    }
}

std::vector<Example> DataLoader::examplesOf(std::int64_t step, const std::stop_token& stop)
{
    const bool isQueued = m_prefetchQueue && m_nextQueuedStep == step;
    m_nextQueuedStep = 0; // An exception below leaves the queue unusable.
    if (!isQueued)
        m_prefetchQueue.emplace(examplesFrom(step), m_plan.workers, m_plan.queue);
    std::vector<Example> examples = m_prefetchQueue->take(m_share.count, stop);
    m_nextQueuedStep = step + 1;
    return examples;
}

std::vector<Example> DataLoader::featuresOf(std::int64_t step, const FeatureExtractor& extract,
                                            const std::stop_token& stop)
{
    std::vector<Example> examples;
    for (const std::int64_t position : positionsOf(step)) {
        const Sampler& sampler = samplerAt(position);
        const auto view = static_cast<int>(position / sampler.epochLength() % m_recipe.cachedViews());
        if (const Example* const cached = m_features.find(sampler.sampleAt(position), view)) {
            examples.push_back(*cached);
            continue;
        }
        throwIfStopped(stop);
        const Example whole = readAt(position);
        Example& example =
            examples.emplace_back(view == 0 ? whole
                                            : augment(whole, m_recipe.framing.canvas, m_recipe.augmentation(),
                                                      sampler.augmentationOfViewAt(position, view)));
        example.image = extract(example);
        if (whole.sample == sampler.sampleAt(position)) // A substitute has had another sample's augmentation.
            m_features.add(example, view, m_plan.cache);
    }
    return examples;
}

PrefetchQueue::Source DataLoader::examplesFrom(std::int64_t step)
{
    // Mosaics end before the last score, so that the model finishes on images like those that it will see.
    // Their other pieces come from the same stretch of the stream, which has no validation images.
    const std::int64_t mosaicsEnd = firstPositionOf(m_recipe.lastValidatedStep() + 1) * 85 / 100;
    const auto another = [this, mosaicsEnd](Random random) {
        return readAt(static_cast<std::int64_t>(random.bits() % mosaicsEnd));
    };
    const cv::Size canvas = m_recipe.framing.canvas;
    // The queue counts only this rank's examples.
    const auto make = [=, this, limits = m_recipe.augmentation(),
                       batch = *m_recipe.settings.batch](std::int64_t own) {
        const std::int64_t position = own / m_share.count * batch + m_share.first + own % m_share.count;
        const Random random = m_sampler.augmentationAt(position);
        if (limits.copyPaste > 0) { // Only the last fit has validation images among those before it.
            const auto earlier = [&](Random choice) {
                return readAt(static_cast<std::int64_t>(choice.bits() % (position + 1)));
            };
            return augmentAndPaste(readAt(position), earlier, canvas, limits, random);
        }
        return position < mosaicsEnd
                   ? augmentOrPieceTogether(readAt(position), another, canvas, limits, random)
                   : augment(readAt(position), canvas, limits, random);
    };
    const auto bytes = [each = exampleBytes(m_dataset, 0, canvas)](std::int64_t) { return each; };
    return {(step - 1) * m_share.count, m_recipe.totalSteps() * m_share.count, make, bytes};
}

std::vector<std::int64_t> DataLoader::positionsOf(std::int64_t step) const
{
    std::vector<std::int64_t> positions(m_share.count);
    std::iota(positions.begin(), positions.end(), firstPositionOf(step) + m_share.first);
    return positions;
}

const Sampler& DataLoader::samplerAt(std::int64_t position) const
{
    return m_lastFitSampler && position >= m_lastFitStart ? *m_lastFitSampler : m_sampler;
}

Example DataLoader::readAt(std::int64_t position)
{
    std::optional<Example> example = m_unreadable.read(m_cache, samplerAt(position).sampleAt(position));
    for (int attempt = 0; !example && attempt < std::ssize(m_dataset.samples); ++attempt)
        example = m_unreadable.read(m_cache, samplerAt(position).substituteAt(position, attempt));
    if (!example)
        throw DataUnreadable(fill(Tr::tr("%1: none of the training images can be read."), m_dataset.root));
    return *std::move(example);
}

std::vector<Random> DataLoader::dropoutRngsOf(std::int64_t step) const
{
    std::vector<Random> rng;
    for (const std::int64_t position : positionsOf(step))
        rng.push_back(m_sampler.dropoutRngAt(position));
    return rng;
}

} // namespace headroom
