#pragma once

#include "core/planning/advice.h"
#include "core/planning/speed.h"

namespace headroom {

/// The user's settings, with what `auto` has made of the data, the time and the machine. Plain defaults are
/// left to makeRecipe().
struct AutoSettings {
    Settings settings;
    std::vector<Suggestion> choices; ///< Each change, and its reason.
    Notices warnings;                ///< Why a better model was passed over.
    /// The changes that chose the network or its framing. An edit that builds on that network must come with
    /// them, since `auto` would otherwise choose anew.
    Changes network;

    bool hasChosenModel() const { return network.contains("model"); }
    /// The reasons and the warnings, to show before a run.
    Notices notices() const;
    /// Adds `network` to each piece of advice that would make `auto` choose anew.
    std::vector<Advice> keepingNetwork(std::vector<Advice> advice) const;
};

struct Circumstances {
    const DeviceProfile& deviceProfile;
    /// It is asked only if the settings have a time to turn into steps.
    std::function<Speed(nn::Precision)> speed;
    bool mayDownload = true; ///< Otherwise only weights in the cache are chosen.
    std::stop_token stop;

    Speed speedOf(const Recipe& recipe) const { return speed(*recipe.settings.precision); }

    /// Those of a device of this machine, or of a preset, which counts as the reference machine for speed.
    static Circumstances of(const Settings& settings, const DeviceProfile& deviceProfile,
                            const std::stop_token& stop);
};

/// Takes the first of the task's candidates that has its weights, fits, and gets enough steps, and turns the
/// time into steps. A network that the user has named or shaped stays as it is, but gets the framing of the
/// lightest candidate if its own would lose small objects. Throws InputError, Error and Cancelled.
AutoSettings chooseSettings(const Settings& given, const Dataset& dataset,
                            const Circumstances& circumstances);

/// Whether setting this key keeps `auto` from choosing the network.
bool shapesNetwork(const QString& key);

} // namespace headroom
