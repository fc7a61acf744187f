#include "core/data/open_dataset.h"
#include "core/inference/trained_model.h"
#include "core/runs/membership.h"

namespace headroom {

Evaluation evaluate(const ModelChoice& choice, const Monitor& monitor)
{
    TrainedModel trained(choice);
    const Recipe& recipe = trained.run().recipe;
    const auto names = [&](const char* key) {
        return std::ranges::any_of(choice.overrides,
                                   [&](const QString& each) { return each.startsWith(key); });
    };
    const auto [dataset, changes] =
        names("data=") || names("val=")
            ? ReopenedDataset{openDatasetFor(recipe.profile,
                                             names("val=") ? recipe.settings.val : recipe.settings.data,
                                             DataSource::of(recipe.settings), monitor)}
            : reopenDataset(recipe, trained.run().membership, monitor);
    if (!changes.isEmpty())
        choice.warn(changes);
    for (const Problem& problem : dataset.problems) {
        if (problem.severity != Problem::Severity::Info)
            choice.warn(problem.file + ": " + problem.message);
    }

    const std::vector<int> samples = samplesToScore(dataset);
    ExampleCache noCache(dataset, recipe.framing, 0);
    const Plan plan{.questionsAtOnce = trained.model().task().questionsAtOnce(), .workers = 1};
    Validation validation = trained.model().validate(dataset, samples, noCache, plan, monitor, choice.warn);
    validation.step = trained.step();
    return {validation, std::ssize(samples)};
}

} // namespace headroom
