#pragma once

#include "widgets/sweep/sweep_controller.h"
#include "widgets/theme/theme.h"

#include <QPen>

namespace headroom {

/// Which trials stand out, which all views of a sweep share.
struct TrialLook {
    QString selected;
    std::set<QString> filteredOut;

    /// The best trial is green, and another that is selected orange. Finished ones are blue, and the others
    /// grey.
    QPen penOf(const Sweep& sweep, const SweepTrial& trial) const
    {
        const bool isFinished = trial.status == SweepTrial::Status::Finished;
        const bool isBest = isFinished && &trial == sweep.best();
        if (trial.name == selected)
            return {isBest ? ink::green : ink::orange, 3};
        if (filteredOut.contains(trial.name))
            return {mix(colourOf(Role::Surface), ink::grey, 0.15F), 1};
        if (isBest)
            return {ink::green, 2};
        return isFinished ? QPen(ink::blue, 1.5) : QPen(mix(colourOf(Role::Surface), ink::grey, 0.7F), 1);
    }

    /// The competing trials in the order in which to paint them: the weakest first, and the selected one
    /// last.
    std::vector<const SweepTrial*> paintOrderOf(const Sweep& sweep) const
    {
        std::vector<const SweepTrial*> trials = sweep.ranking();
        for (const SweepTrial& trial : sweep.trials) {
            if (trial.competes() && trial.scores.empty())
                trials.push_back(&trial);
        }
        std::ranges::reverse(trials);
        std::ranges::stable_partition(trials,
                                      [this](const SweepTrial* each) { return each->name != selected; });
        return trials;
    }
};

} // namespace headroom
