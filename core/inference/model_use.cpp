#include "core/inference/model_use.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {

namespace {

/// Takes what the validation has chosen for a checkpoint. One without a validation of its own, such as the
/// result of a last fit, goes by the best before it.
void adoptFittedSettings(Run& run, CheckpointChoice choice)
{
    Settings& settings = run.recipe.settings;
    QStringList keys = run.recipe.task().traits().fittedKeys;
    keys.removeIf([&](const QString& key) { return parameter(key).text(settings) != "auto"; });
    if (keys.isEmpty())
        return;
    const Progress progress =
        run.checkpoints().open(run.resolved(choice), [](const Checkpoint&) {}, ignoreWarning).progress;
    Metrics fitted =
        (progress.isValidated() ? progress.latest : progress.best).value_or(Validation()).metrics;
    for (const QString& key : std::as_const(keys))
        parameter(key).assign(settings, QString::number(fitted.overall[key], 'g', 10));
}

} // namespace

bool ModelChoice::sets(const QString& key) const
{
    return std::ranges::any_of(overrides, [&](const QString& each) { return each.startsWith(key + '='); });
}

Run openForUse(const ModelChoice& choice)
{
    Run run = Run::open(choice.runFolder, choice.warn);
    Settings& settings = run.recipe.settings;
    settings.device = {}; // The machine that trained it may not be this one.
    const Settings trained = settings;
    for (const QString& assignment : choice.overrides) {
        const Parameter& changed = applyOverride(settings, assignment);
        const bool isTile = changed.key == "tile" && run.recipe.labels().isSpatial;
        if (changed.section != &sections::machine && !changed.mayDifferInUse && !isTile)
            throw InputError(fill(Tr::tr("%1 was fixed when the model was trained."), changed.key));
        if (changed.task != nullptr && changed.text(settings) == "auto") // Training has resolved it for good.
            changed.assign(settings, changed.text(trained));
    }
    const int tile = settings.tile.valueOr(*trained.tile);
    if (tile != *trained.tile && tile > 0 && tile < Framing::minTile)
        throw InputError(fill(Tr::tr("A tile must have at least %1 pixels a side."), Framing::minTile));
    run.recipe.setTile(tile);
    adoptFittedSettings(run, choice.checkpoint);
    return run;
}

} // namespace headroom
