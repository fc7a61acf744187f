#include "core/inference/trained_model.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/config/parameter.h"
#include "core/training/device.h"

namespace headroom {

namespace {

std::pair<Run, Target> openForUse(const ModelChoice& choice)
{
    Run run = Run::open(choice.runFolder, choice.warn);
    Settings& settings = run.recipe.settings;
    settings.device = {}; // The machine that trained it may not be this one.
    const Settings trained = settings;
    static const QStringList forUse{"data",   "val",           "videos",      "encoding",  "labels",
                                    "rename", "hidden_points", "label_frame", "max_boxes", "proposals"};
    for (const QString& assignment : choice.overrides) {
        const Parameter& changed = applyOverride(settings, assignment);
        if (changed.section != Section::Machine && !forUse.contains(changed.key))
            throw InputError(fill(Tr::tr("%1 was fixed when the model was trained."), changed.key));
    }
    settings.maxBoxes.resolve(trained.maxBoxes.valueOr(0));
    settings.proposals.resolve(trained.proposals.valueOr(0));
    const Target target = openDevice(settings, Sensors::local());
    if (!target.fallbackReason.isEmpty())
        choice.warn(target.fallbackReason);
    useThreads(settings.threads);

    // Half precision is slow on most CPUs.
    if (!target.gpu || settings.precision.isAuto())
        settings.precision = nn::Precision::Fp32;
    return {run, target};
}

} // namespace

TrainedModel::TrainedModel(const ModelChoice& choice) : TrainedModel(choice, openForUse(choice)) {}

TrainedModel::TrainedModel(const ModelChoice& choice, const std::pair<Run, Target>& opened)
    : m_run(opened.first), m_model(m_run.recipe, opened.second, Model::Use::Predicting),
      m_step(m_run.checkpoints()
                 .open(
                     choice.checkpoint, [this](const Checkpoint& checkpoint) { m_model.load(checkpoint); },
                     choice.warn)
                 .progress.step)
{
}

} // namespace headroom
