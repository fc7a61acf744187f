#pragma once

#include "core/base/progress_monitor.h"
#include "core/pipeline/example_cache.h"
#include "core/pipeline/feature_cache.h"
#include "core/pipeline/prefetch_queue.h"
#include "core/pipeline/sampler.h"
#include "core/pipeline/unreadable_samples.h"
#include "core/planning/plan.h"
#include "core/tasks/recipe.h"

namespace headroom {

/// The examples of each step, made ahead of time within what the plan allows.
class DataLoader {
public:
    using FeatureExtractor = std::function<cv::Mat(const Example&)>;

    /// Of each batch it makes only the share of `rank`, among the plan's ranks.
    DataLoader(const Recipe& recipe, const Dataset& dataset, const Plan& plan, Warn warn, int rank = 0);

    void follow(const Plan& plan);
    /// Fills the cache for a few seconds at most, so that memory is level from the first step on.
    void warmUp(const ProgressMonitor& monitor);

    /// Returns the same batch however often it is asked. `step` counts from 1. A sample that cannot be read
    /// is replaced by another. Throws DataUnreadable and Cancelled.
    std::vector<Example> examplesOf(std::int64_t step, const std::stop_token& stop);
    /// The same for a recipe with cached views, with the features from `extract` in place of each image.
    std::vector<Example> featuresOf(std::int64_t step, const FeatureExtractor& extract,
                                    const std::stop_token& stop);
    /// Call it when the extractor would give other values than before.
    void forgetFeatures() { m_features.shrinkTo(0); }
    std::vector<Random> dropoutRngsOf(std::int64_t step) const;

    nn::BatchShare share() const { return m_share; }
    ExampleCache& cache() { return m_cache; }
    UnreadableSamples& unreadable() { return m_unreadable; }

private:
    PrefetchQueue::Source examplesFrom(std::int64_t step);
    Example readAt(std::int64_t position);
    const Sampler& samplerAt(std::int64_t position) const;
    /// With cached views, the plan's cache holds features in place of images.
    Bytes imageCacheBytes() const { return m_recipe.cachedViews() > 0 ? 0 : m_plan.cache; }
    std::int64_t firstPositionOf(std::int64_t step) const { return (step - 1) * *m_recipe.settings.batch; }
    /// The positions of this rank's share of a step, in the stream of all ranks.
    std::vector<std::int64_t> positionsOf(std::int64_t step) const;

    const Recipe& m_recipe;
    const Dataset& m_dataset;
    Plan m_plan;
    nn::BatchShare m_share;
    Sampler m_sampler;
    std::optional<Sampler> m_lastFitSampler;
    ExampleCache m_cache;
    FeatureCache m_features;
    UnreadableSamples m_unreadable;
    std::int64_t m_lastFitStart; // A position. Loader threads read it, while the recipe may be changing.
    std::optional<PrefetchQueue> m_prefetchQueue;
    std::int64_t m_nextQueuedStep = 0; // The step whose examples the queue has next, or 0.
};

} // namespace headroom
