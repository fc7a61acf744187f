#include "core/inference/trained_model.h"

#include "core/training/device.h"

namespace headroom {
namespace {

Target openDeviceFor(Settings& settings, const Warn& warn)
{
    Target target = openDevice(settings, Sensors::local());
    if (!target.fallbackReason.isEmpty())
        warn(target.fallbackReason);
    useThreads(settings.threads);
    // Half precision is slow on most CPUs.
    if (!target.gpu || settings.precision.isAuto())
        settings.precision = nn::Precision::Fp32;
    return target;
}

} // namespace

TrainedModel::TrainedModel(const ModelChoice& choice, Run run)
    : m_run(std::move(run)), m_target(openDeviceFor(m_run.recipe.settings, choice.warn)),
      m_room(m_run.recipe, m_target,
             choice.sets("memory") || choice.sets("gpu_memory") ? PredictionRoom::Limits::Given
                                                                : PredictionRoom::Limits::Inherited,
             choice.warn),
      m_model(m_run.recipe, m_target, Model::Use::Predicting),
      m_step(m_run.checkpoints()
                 .open(
                     choice.checkpoint, [this](const Checkpoint& checkpoint) { m_model.load(checkpoint); },
                     choice.warn)
                 .progress.step)
{
}

void TrainedModel::makeRoomFor(cv::Size original, Bytes beside, const QString& path, Tiles tiles)
{
    const int earlier = m_run.recipe.framing.tile;
    const int tile = m_room.tileFor(original, beside, path);
    if (tile == earlier || (tiles == Tiles::OnlyShrink && earlier > 0 && (tile == 0 || tile > earlier)))
        return;
    m_run.recipe.setTile(tile);
    m_model.followRecipe();
}

} // namespace headroom
