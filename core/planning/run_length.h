#pragma once

#include "core/planning/time_plan.h"

namespace headroom {

/// The settings that make a run last a given time.
struct RunLength {
    std::int64_t steps = 0; ///< It is 0 if the time does not suffice for anything.
    std::vector<Suggestion> choices;
};

struct TimeBudget {
    double seconds = 0;
    Speed speed;
    std::int64_t maxSteps = 1'000'000'000;
    bool mayAddLastFit = false;
};

/// `given` are the settings from which `recipe` was made. What they set stays as it is.
RunLength fitRunLength(const Settings& given, Recipe recipe, const Dataset& dataset, const Plan& plan,
                       const TimeBudget& budget);

/// The seconds on the reference machine that a run gets if the user has not said how long it may take.
double defaultSecondsFor(const Dataset& dataset);

} // namespace headroom
