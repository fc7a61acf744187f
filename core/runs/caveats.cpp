#include "core/runs/caveats.h"

#include "core/datasets/problem_notices.h"

namespace headroom {

Notices caveatsOf(const Dataset& dataset, const Settings& settings)
{
    std::vector<Problem> problems;
    std::ranges::copy_if(dataset.problems, std::back_inserter(problems), [](const Problem& problem) {
        const bool concernsLabels =
            problem.kind == Problem::Kind::Leak || problem.kind == Problem::Kind::BadLabel;
        return problem.severity == Problem::Severity::Error ||
               (problem.severity == Problem::Severity::Warning && concernsLabels);
    });
    Notices caveats = summaryOf(problems);

    std::ranges::move((*settings.task)->caveats(settings, dataset), std::back_inserter(caveats));
    return caveats;
}

bool addCaveat(Notices& caveats, const Notice& caveat)
{
    const bool isNew = std::ranges::count(caveats, caveat) == 0;
    if (isNew)
        caveats.push_back(caveat);
    return isNew;
}

} // namespace headroom
