#include "core/sweeps/prediction_time.h"

#include "core/formats/open_dataset.h"
#include "core/inference/trained_model.h"
#include "core/pipeline/example_cache.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace headroom {

double measurePredictionSeconds(const ModelChoice& choice, const Dataset& dataset,
                                const std::stop_token& stop)
{
    TrainedModel trained(choice, openForUse(choice));
    const int index = samplesToScore(dataset).front();
    const Sample& sample = dataset.samples[index];
    const Framing& framing = trained.run().recipe.framing;
    const cv::Size scaled = framing.scaledSize(sample.image.size);
    trained.planFor(
        {{sample.image.size, exampleBytes(dataset, index, scaled), decodingBytes(sample, scaled)}});
    const std::array input{InferenceInput{readExample(dataset, index, framing), sample.image.size}};

    // The first try also prepares the kernels.
    constexpr int minTries = 2;
    constexpr int maxTries = 10;
    const QDeadlineTimer deadline(std::chrono::milliseconds(200));
    std::chrono::duration<double> fastest = std::chrono::hours(24);
    for (int tries = 0; tries < minTries || (tries < maxTries && !deadline.hasExpired()); ++tries) {
        QElapsedTimer timer;
        timer.start();
        trained.predict(input, stop);
        fastest =
            std::min<std::chrono::duration<double>>(fastest, std::chrono::nanoseconds(timer.nsecsElapsed()));
    }
    return fastest.count();
}

} // namespace headroom
