#include "core/training/model.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/data/loader.h"
#include "core/weights/safetensors.h"

namespace headroom {

namespace {

nn::Graph graphOf(const Recipe& recipe, Model::Use use)
{
    nn::Graph graph = recipe.graph();
    if (use == Model::Use::Predicting)
        graph.freeze();
    return graph;
}

at::Device deviceOf(const Target& target)
{
    if (!target.gpu)
        return at::kCPU;
    return {at::kCUDA, static_cast<at::DeviceIndex>(target.gpu->cudaIndex.value_or(0))};
}

} // namespace

Model::Model(const Recipe& recipe, const Target& target, Use use)
    : m_recipe(recipe), m_task(recipe.traits().create(recipe)),
      m_network(graphOf(recipe, use), deviceOf(target), recipe.settings.seed, *recipe.settings.precision)
{
}

void Model::load(const Checkpoint& checkpoint)
{
    SafetensorsFile(checkpoint.checked(run_file::weights)).readInto(m_network.state());
}

Validation Model::validate(const Dataset& dataset, const std::vector<int>& samples, ExampleCache& cache,
                           const Plan& plan, const Monitor& monitor, const Warn& warn,
                           const AnswerObserver& observe)
{
    const auto sizeOf = [&](int sample) { return dataset.samples[sample].image.size; };
    const auto bytes = [&](std::int64_t index) {
        return exampleBytes(dataset, samples[index], m_recipe.framing.scaledSize(sizeOf(samples[index])));
    };
    // An image that is tiled is too large to wait in a queue, and takes far longer to predict than to decode.
    const int workers = m_recipe.framing.tile > 0 ? 0 : plan.workers;
    Loader loader(
        {0, std::ssize(samples), [&](std::int64_t index) { return cache.get(samples[index]); }, bytes},
        workers, plan.questionsAtOnce * bytes(0));

    const std::unique_ptr<Scorer> scorer = m_task->createScorer();
    double lossSum = 0;
    int scored = 0;
    for (std::int64_t done = 0; done < std::ssize(samples); done += plan.questionsAtOnce) {
        monitor.report(done, std::ssize(samples));
        std::vector<Question> questions;
        for (const Example& example : loader.take(plan.questionsAtOnce, monitor.stop)) {
            if (example.failure.isEmpty())
                questions.push_back(
                    {example, sizeOf(example.sample), observe && !example.labels.mask.empty()});
            else
                warn(fill(Tr::tr("%1. It is left out."), example.failure));
        }
        const auto predictions = questions.empty() ? std::vector<Prediction>()
                                                   : m_task->predict(m_network, questions, monitor.stop);
        for (std::size_t index = 0; index < questions.size(); ++index) {
            const Example& example = questions[index].example;
            const cv::Size size = questions[index].answerSize;
            try {
                const Labels truth = example.image.size() == size
                                         ? example.labels
                                         : readLabels(dataset.samples[example.sample], dataset.profile, size);
                scorer->add(truth, predictions[index]);
                if (observe)
                    observe(example.sample, truth, predictions[index]);
                lossSum += predictions[index].loss;
                ++scored;
            } catch (const InputError& error) {
                warn(fill(Tr::tr("%1. It is left out."), messageOf(error)));
            }
        }
    }
    if (scored == 0)
        throw Error(fill(Tr::tr("%1: none of the validation images can be read any more"), dataset.root));
    const Metrics metrics = scorer->metrics();
    const ScoreRule& rule = m_recipe.traits().score;
    return {.loss = lossSum / scored,
            .score = metrics.overall.at(rule.key),
            .metrics = metrics,
            .scoreIsError = rule.isError};
}

Prediction Model::predict(const Question& question, const std::stop_token& stop)
{
    return m_task->predict(m_network, {&question, 1}, stop).front();
}

} // namespace headroom
