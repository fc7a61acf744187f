#include "core/inference/trained_model.h"

#include "core/inference/threads.h"

namespace headroom {
namespace {

DeviceProfile openDeviceFor(Settings& settings, const Warn& warn)
{
    DeviceProfile deviceProfile = openDevice(settings.device);
    if (!deviceProfile.fallbackReason.isEmpty())
        warn({Notice::Kind::Device, deviceProfile.fallbackReason});
    useThreads(settings.threads);
    if (!deviceProfile.accelerator->isUsableInHalf() || settings.precision.isAuto())
        settings.precision = nn::Precision::Fp32;
    return deviceProfile;
}

} // namespace

TrainedModel::TrainedModel(const ModelChoice& choice, Run run)
    : TrainedModel(choice, run, openDeviceFor(run.recipe.settings, choice.warn))
{
}

TrainedModel::TrainedModel(const ModelChoice& choice, Run& run, const DeviceProfile& opened)
    : m_run(std::move(run)),
      m_governor(m_run.recipe, opened, Sensors::local(),
                 choice.sets("memory") || choice.sets("gpu_memory") ? InferenceGovernor::Limits::Given
                                                                    : InferenceGovernor::Limits::Inherited,
                 choice.warn),
      m_model(m_governor.retryOnOom(Phase::Loading, {},
                                    [this](const std::stop_token&) {
                                        return std::make_unique<Model>(m_run.recipe, deviceProfile(),
                                                                       Model::Use::Predicting);
                                    })),
      m_step(m_run.checkpoints()
                 .open(
                     m_run.resolved(choice.checkpoint),
                     [this](const Checkpoint& checkpoint) { m_model->load(checkpoint); }, choice.warn)
                 .progress.step)
{
}

std::vector<Prediction> TrainedModel::predict(std::span<const InferenceInput> inputs,
                                              const std::stop_token& stop)
{
    return m_governor.retryOnOom(Phase::Validating, stop, [&](const std::stop_token& interrupt) {
        return m_model->predict(inputs, m_governor.plan().inferenceBatch, interrupt);
    });
}

} // namespace headroom
