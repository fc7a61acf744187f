#include "core/training/learner.h"

#include "core/tasks/weights_origin.h"
#include "core/training/data_loader.h"
#include "core/training/initial_weights.h"
#include "core/weights/safetensors.h"

namespace headroom {

Learner::Learner(const Recipe& recipe, const DeviceProfile& deviceProfile)
    : m_model(recipe, deviceProfile), m_optimizer(recipe.settings.optimizer, m_model.network().parameters(),
                                                  *recipe.settings.weightDecay, m_model.network().lrFactors())
{
}

std::optional<Notice> Learner::initialize(const Dataset& dataset)
{
    if (!(*m_model.recipe().settings.weights).isEmpty())
        return Notice::info(loadStartingWeights(m_model.recipe(), m_model.network()));
    m_model.head().initialize(m_model.network(), dataset);
    return std::nullopt;
}

std::vector<Example> Learner::examplesOf(std::int64_t step, DataLoader& dataLoader,
                                         const std::stop_token& stop)
{
    return m_model.recipe().cachedViews() > 0
               ? dataLoader.featuresOf(step, std::bind_front(&Learner::frozenFeaturesOf, this), stop)
               : dataLoader.examplesOf(step, stop);
}

nn::Batch Learner::collate(std::span<const Example> examples, std::vector<Random> dropoutRngs)
{
    nn::Batch batch = m_model.head().collate(examples);
    if (m_model.recipe().cachedViews() > 0)
        batch.pixels = batch.pixels.flatten(1);
    batch.rng = std::move(dropoutRngs);
    return batch;
}

cv::Mat Learner::frozenFeaturesOf(const Example& example)
{
    nn::Network& network = m_model.network();
    const at::Tensor pixels = m_model.head().collate({&example, 1}).pixels;
    const at::Tensor features = network.frozenFeaturesOf(network.toInput(pixels)).cpu().contiguous();
    return cv::Mat(1, static_cast<int>(features.numel()), CV_32F, features.data_ptr()).clone();
}

void Learner::update(const nn::StepResult& stepResult, double learningRate, std::int64_t count)
{
    stepResult.apply(m_model.network(), m_optimizer, learningRate, count);
}

void Learner::load(const Checkpoint& checkpoint)
{
    m_model.load(checkpoint);
    SafetensorsFile(checkpoint.checked(run_file::optimizer)).readInto(m_optimizer.state());
}

QString Learner::save(const QString& folder)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    writeSafetensors(folder + run_file::weights, m_model.network().state(), &hash,
                     {{pretrainedMetadataKey, m_model.recipe().isPretrained() ? "on" : "off"}});
    writeSafetensors(folder + run_file::optimizer, m_optimizer.state());
    return hash.result().toHex();
}

std::vector<at::Tensor> Learner::state()
{
    std::vector<at::Tensor> state;
    for (const nn::NamedTensors& tensors : {m_model.network().state(), m_optimizer.state()}) {
        for (const auto& [name, tensor] : tensors)
            state.push_back(tensor);
    }
    return state;
}

Bytes Learner::bytesOnDisk()
{
    constexpr Bytes headerEntry = 200;
    Bytes bytes = 0;
    for (const at::Tensor& tensor : state())
        bytes += static_cast<Bytes>(tensor.nbytes()) + headerEntry;
    return bytes;
}

} // namespace headroom
