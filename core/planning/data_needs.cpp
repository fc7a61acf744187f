#include "core/planning/data_needs.h"

#include "core/formats/open_dataset.h"
#include "core/pipeline/example_cache.h"
#include "core/pipeline/feature_cache.h"

#include <set>

namespace headroom {

DataNeeds::DataNeeds(const Recipe& recipe, const Dataset& dataset,
                     const std::function<Bytes(cv::Size)>& predictionBytes)
    : held(LedgerEntry::total(MemoryCategory::Dataset) +
           std::min(LedgerEntry::total(MemoryCategory::Pictures), maxThumbnailBytesWhileTraining)),
      opening(dataset.readingBytes), example(exampleBytes(dataset, 0, recipe.framing.canvas))
{
    const Framing& framing = recipe.framing;
    for (const Sample& sample : dataset.samples) {
        if (sample.mask)
            opening = std::max(opening, sample.mask->decodingBytes +
                                            pixelCount(sample.image.size) * Bytes{sizeof(MaskValue)});
    }
    std::vector<int> learned = dataset.indicesIn(Split::Train);
    if (recipe.hasLastFit())
        std::ranges::copy(dataset.indicesIn(Split::Val), std::back_inserter(learned));
    Bytes largestImage = 0;
    for (const int index : learned) {
        const Sample& sample = dataset.samples[index];
        const cv::Size scaled = framing.scaledSize(sample.image.size);
        decoding = std::max(decoding, exampleBytes(dataset, index, scaled) + decodingBytes(sample, scaled));
        largestImage = std::max(largestImage, exampleBytes(dataset, index, scaled));
        isDecodingBound = isDecodingBound || pixelCount(sample.image.size) > 64 * pixelCount(scaled);
    }

    // A mosaic, or an example that gets pasted animals, holds its first image and one view while it reads
    // another.
    if (const Augmentation limits = recipe.augmentation(); limits.mosaic > 0 || limits.copyPaste > 0)
        decoding += largestImage + example;

    std::set<std::pair<int, int>> shapes;
    for (const int index : samplesToScore(dataset)) {
        const Sample& sample = dataset.samples[index];
        const cv::Size size = sample.image.size;
        const bool rereadsLabels = sample.mask && framing.scaledSize(size) != size;
        validationImage = std::max(validationImage, exampleBytes(dataset, index, framing.scaledSize(size)));
        validationDecoding = std::max(validationDecoding, decodingBytes(sample, framing.scaledSize(size)));
        scoring = std::max(scoring, predictionBytes(size) +
                                        (rereadsLabels ? sample.mask->decodingBytes + pixelCount(size) : 0));
        const cv::Size window = framing.windowFor(size);
        largestWindow = pixelCount(window) > pixelCount(largestWindow) ? window : largestWindow;
        shapes.emplace(window.width, window.height);
        ++validationImages;
    }
    windowShapes = static_cast<int>(shapes.size());

    const std::int64_t examples = recipe.totalSteps() * *recipe.settings.batch;
    if (const int views = recipe.cachedViews(); views > 0) {
        const int features = recipe.graph().frozenFeatures().value_or(nn::Value()).channels;
        fullCache = std::min<std::int64_t>(examples, views * std::ssize(learned)) *
                    FeatureCache::entryBytes(features);
    } else {
        examplesAtOnce = *recipe.settings.batch;
        fullCache = examples >= 2 * std::ssize(learned) ? ExampleCache::bytesForAll(dataset, framing) : 0;
    }
}

} // namespace headroom
