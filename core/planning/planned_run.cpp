#include "core/planning/planned_run.h"

namespace headroom {

PlannedRun planRun(const Settings& settings, const Dataset& dataset, const DeviceProfile& machine,
                   const std::stop_token& stop)
{
    const int ranks = settings.device.valueOr({}).count();
    const DeviceProfile deviceProfile = machine.dividedAmong(ranks, ranks);
    const AutoSettings chosen =
        chooseSettings(settings, dataset, Circumstances::of(settings, deviceProfile, stop));
    const Recipe recipe = makeRecipe(chosen.settings, dataset, deviceProfile.fastestPrecision());
    return {deviceProfile, chosen, recipe, makePlan(recipe, dataset, deviceProfile, {}, stop)};
}

} // namespace headroom
