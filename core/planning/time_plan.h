#pragma once

#include "core/planning/plan.h"
#include "core/planning/speed.h"
#include "core/tasks/recipe.h"

namespace headroom {

/// The work of a run, in the parts that repeat.
struct TimePlan {
    TimePlan(const Recipe& recipe, const Dataset& dataset, const Plan& plan);

    /// The duration from the command to the last checkpoint. `recipe` may differ from the constructor's in
    /// its steps, validations, last fit and number of views.
    double secondsFor(const Recipe& recipe, const Speed& speed) const;
    QJsonObject toJson() const;

    Work start; ///< Starting the program, reading the images for the first time, and loading the model.
    Work step;
    Work validation;
    Work save;
    Work view; ///< The frozen features of one view of one image.

private:
    std::int64_t m_validationImages;
};

} // namespace headroom
