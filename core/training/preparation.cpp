#include "core/training/preparation.h"

#include "core/base/text.h"
#include "core/training/launch_steps.h"
#include "core/weights/hub.h"

namespace headroom {
namespace {

/// Chooses the settings and fetches their weights. If that fails for weights that `auto` chose, it chooses
/// again among those that are here.
AutoSettings chooseAndFetch(const Settings& settings, const Dataset& dataset,
                            const DeviceProfile& deviceProfile, const RunControl& control,
                            const EventSink& sink)
{
    Circumstances circumstances = Circumstances::of(settings, deviceProfile, control.pause.get_token());
    for (;; circumstances.mayDownload = false) {
        AutoSettings chosen = chooseSettings(settings, dataset, circumstances);
        try {
            prepareStartingWeights(makeRecipe(chosen.settings, dataset), control, sink);
            return chosen;
        } catch (const WeightsUnavailable& lack) {
            if (!chosen.hasChosenModel() || !circumstances.mayDownload)
                throw WeightsUnavailable(
                    messageOf(lack) + ' ' +
                    Tr::tr("Set weights=none to start from random weights, which takes more "
                           "images and steps, or name a local file with weights=FILE."));
            sink(Notice::info(messageOf(lack)));
        }
    }
}

} // namespace

Preparation prepare(Settings settings, const std::optional<Settings>& overridden, const Dataset& dataset,
                    const Sensors& sensors, const Collective& collective, const RunControl& control,
                    const EventSink& sink)
{
    Notices notices;
    const QString followed = followChanges(overridden.value_or(settings), settings, dataset);
    if (!followed.isEmpty())
        notices.push_back(Notice::info(followed));
    // A time depends on whether the GPU works. The device is read again after the download, whose libraries
    // stay in memory.
    const AutoSettings chosen = chooseAndFetch(
        settings, dataset,
        collective.ownPartOf(settings.time.count() > 0 ? openDevice(settings.device, sensors)
                                                       : localDevice(settings.device, sensors)),
        control, sink);
    std::ranges::copy(chosen.notices(), std::back_inserter(notices));

    const DeviceProfile deviceProfile = collective.openOwnDevice(settings.device, sensors);
    Recipe recipe = makeRecipe(chosen.settings, dataset, deviceProfile.fastestPrecision());
    recipe.mayRaisePrecision = settings.precision.isAuto(); // Also where chooseSettings() has chosen one.
    for (const Advice& concern : chosen.keepingNetwork(concernsAbout(chosen.settings, recipe, dataset)))
        notices.push_back(concern.toNotice());
    return {chosen, deviceProfile, recipe, makePlan(recipe, dataset, deviceProfile), notices};
}

} // namespace headroom
